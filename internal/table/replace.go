package table

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim/bot"
)

// Newcomer is the name in a place whose new link has yet to be used.
const Newcomer = "A newcomer"

// replace changes who plays an entry in mid-game. Its own link and its holder
// may do so at once. The others may by a vote, if it is a bot's or its holder
// has gone.
func (t *Table) replace(by Entry, c *Change) error {
	chair := &t.seating.Chairs[c.Entry]
	if chair.Unused {
		return errors.New("the game has begun without that place")
	}
	what, apply, err := t.replacement(by, *c)
	switch {
	case err != nil:
		return err
	case t.revealed:
		return errors.New("the game is over")
	case c.Entry == by || chair.Holder == by:
		return apply()
	case t.seatsOf(by) == 0:
		return errSpectator
	case chair.Holder != Nobody && t.present(chair.Holder):
		return fmt.Errorf("%s is still at the table", chair.Name)
	}
	holder := chair.Holder
	asked := t.seatsWhere(func(c *Chair) bool { return c.Holder != Nobody && c.Holder != by && t.present(c.Holder) })
	return t.propose(&vote{
		Vote: Vote{By: first(t.seatsOf(by)), What: what, Waiting: asked},
		apply: func() error {
			if chair.Holder != holder || holder != Nobody && t.present(holder) {
				t.announce("%s is back, and stays.", chair.Name)
				return nil
			}
			return apply()
		},
	})
}

// replacement returns a change in words, and the function that makes it.
func (t *Table) replacement(by Entry, c Change) (what string, apply func() error, err error) {
	chair := &t.seating.Chairs[c.Entry]
	seat := first(t.seatsWhere(func(other *Chair) bool { return other == chair }))
	next, whose := *chair, narrate.Player(t.session.State(), seat)+"'s seat"
	var news string
	switch c.Kind {
	case Sit:
		next.Holder = by
		next.Bot = ""
		next.Inviter = Nobody
		err = next.rename(cmp.Or(c.Text, t.seating.Chairs[by].Name))
		what, news = "take over "+whose, fmt.Sprintf("%s now plays %s.", next.Name, whose)
	case SeatBot:
		next.Holder, next.Bot = Nobody, cmp.Or(c.Text, bot.Default)
		what = "give " + whose + " to a bot"
		news = "A bot now plays " + whose + "."
		err = checkBot(next.Bot)
	case Invite:
		if c.Entry == by {
			return "", nil, errors.New("to hand your own seat on, send the newcomer your link")
		}
		next.Holder = c.Entry
		next.Bot = ""
		next.Name = Newcomer
		next.Token = rand.Text()
		next.Inviter = by
		what, news = "give "+whose+" to a newcomer", "There is a new link to "+whose+", for a newcomer."
	default:
		err = errors.New("the game has begun")
	}
	return what, func() error {
		if next.Token != chair.Token {
			for p := range t.peers {
				if p.entry == c.Entry {
					t.dismiss(p, ErrReplaced)
				}
			}
		}
		*chair = next
		t.matchNames()
		t.storeSeating()
		t.announce("%s", news)
		return nil
	}, err
}
