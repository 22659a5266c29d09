package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// Change is a change to who plays an entry, or with what.
type Change struct {
	Kind  ChangeKind `json:"kind"`
	Entry Entry      `json:"entry"`
	Text  string     `json:"text,omitempty"`
	Share Key        `json:"share,omitzero"`
	ListTerms
}

// ChangeKind is a kind of [Change].
type ChangeKind string

// The changes. Once a game has begun, only the first three can be made.
const (
	Sit     ChangeKind = "sit"     // Text is a name, if any
	SeatBot ChangeKind = "bot"     // Text is its name, if not the default
	Invite  ChangeKind = "invite"  // a newcomer, by a new link
	Vacate  ChangeKind = "vacate"  //
	Rename  ChangeKind = "name"    // to Text
	Enlist  ChangeKind = "list"    // Text is a list, or the name of a sample
	Ready   ChangeKind = "ready"   // with a Share of the dice
	Unready ChangeKind = "unready" //
	Fill    ChangeKind = "fill"    // every empty place with a bot
	Skip    ChangeKind = "skip"    // a place, so that the game has a player fewer
)

func defaultName(e Entry) string { return fmt.Sprintf("Player %d", e+1) }

func (t *Table) lobby() *Lobby {
	l := &Lobby{Commitment: Key(record.Commitment(sim.Seed(t.seating.Secret))), Chat: t.lobbyChatText()}
	if t.session != nil {
		l.Terms = "A saved game, not yet past its set-up."
		if round := t.session.State().Round; round > 0 {
			l.Terms = fmt.Sprintf("A saved game, in round %d.", round)
		}
		return l
	}
	l.Terms, l.Samples = fmt.Sprintf("Armies of %d points.", t.host.Rules.ArmyPoints), t.host.Samples
	l.Points = t.host.Rules.ArmyPoints
	l.Cards = t.host.Cards
	rules := t.rulesOfNewGame()
	if rules.Name != "" {
		l.Terms = rules.Name + ". " + l.Terms
	}
	if rules.Teams {
		l.Terms += " Players 1 and 3 against 2 and 4."
	}
	for _, setting := range scenario.Changes(&rules) {
		if setting.Name != "army_points" && setting.Name != "teams" {
			l.Terms += fmt.Sprintf(" %s = %s.", setting.Name, setting.Value)
		}
	}
	return l
}

func (t *Table) change(by Entry, c *Change) error {
	switch {
	case t.host == nil:
		return errors.New("players change places only at a hosted table")
	case by == Nobody:
		return errSpectator
	case !c.Entry.valid():
		return fmt.Errorf("there is no place %d", c.Entry)
	case t.begun:
		return t.replace(by, c)
	}
	before := t.seating
	err := t.changeInLobby(by, c)
	if err == nil {
		// On disk first: the save that beginIfReady makes is nothing without it.
		t.storeSeating()
		err = t.beginIfReady()
	}
	if err != nil && t.seating != before {
		t.seating = before
		t.storeSeating()
	}
	return err
}

// changeInLobby makes a change in the lobby. A player may change their own
// link's place, any that no other person has, and one whose holder is not connected.
func (t *Table) changeInLobby(by Entry, c *Change) error {
	chair := &t.seating.Chairs[c.Entry]
	held := chair.Holder == by
	free := c.Entry == by || held || chair.Holder == Nobody || !t.present(chair.Holder)
	switch {
	case c.Kind == Fill:
		return t.fill()
	case !free:
		return fmt.Errorf("that place is %s's", chair.Name)
	case c.Kind == Sit:
		return t.occupy(c.Entry, by, "", c.Text)
	case c.Kind == SeatBot:
		return t.occupy(c.Entry, Nobody, cmp.Or(c.Text, bot.Default), "")
	case c.Kind == Skip:
		return t.leaveUnused(c.Entry)
	case c.Kind == Vacate:
		chair.Holder = Nobody
		chair.Bot = ""
		chair.Ready = false
		return t.use(c.Entry)
	case c.Kind == Enlist && c.Text == "":
		return errors.New("the list is empty")
	case c.Kind == Enlist && (held || chair.Bot != ""):
		return t.enlist(c.Entry, List{c.Text, c.ListTerms})
	case !held:
		return errors.New("take that place first")
	case c.Kind == Rename:
		return chair.rename(c.Text)
	case c.Kind == Ready && c.Share == Key{}:
		return errors.New("ready needs a share of the dice: 64 random hexadecimal digits")
	case c.Kind == Ready:
		chair.Ready, chair.Share = true, c.Share
	case c.Kind == Unready:
		chair.Ready = false
	default:
		return fmt.Errorf("the lobby knows no change %.20q", c.Kind)
	}
	return nil
}

func (c *Chair) rename(name string) error {
	name = escape.Line(name)
	if n := utf8.RuneCountInString(name); n < 1 || n > sim.MaxNameLength {
		return fmt.Errorf("a name has 1 to %d characters, not %d", sim.MaxNameLength, n)
	}
	c.Name = name
	return nil
}

func checkBot(name string) error {
	if !slices.Contains(bot.Names(), name) {
		return fmt.Errorf("unknown bot %.40q: use %s", name, strings.Join(bot.Names(), ", "))
	}
	return nil
}

// occupy gives a place to a person or to a bot, with an army to start from.
func (t *Table) occupy(e, holder Entry, botName, name string) error {
	if err := t.use(e); err != nil {
		return err
	}
	chair := &t.seating.Chairs[e]
	switch {
	case botName != "":
		if err := checkBot(botName); err != nil {
			return err
		}
		name = fmt.Sprintf("Bot %d", e+1)
	case name == "" && chair.Bot == "":
		name = chair.Name
	}
	chair.Holder = holder
	chair.Bot = botName
	chair.Ready = botName != ""
	if err := chair.rename(cmp.Or(name, defaultName(e))); err != nil || t.session != nil || chair.Army != "" {
		return err
	}
	var usual List
	if int(e) < len(t.host.Usual) {
		usual.Text = t.host.Usual[e]
	}
	// If the sample does not fit the settings, the place waits for a list.
	if err := t.enlist(e, usual); err != nil {
		chair.Remarks = err.Error()
	}
	return nil
}

func (t *Table) fill() error {
	for i := range t.seating.Chairs {
		if t.seating.Chairs[i].Open() {
			if err := t.occupy(Entry(i), Nobody, bot.Default, ""); err != nil {
				return err
			}
		}
	}
	return nil
}

// beginIfReady starts the game once every place in use is ready, and one is a person's.
func (t *Table) beginIfReady() error {
	var shares []sim.Seed
	for _, c := range t.seating.Chairs {
		if !c.Ready && !c.Unused {
			return nil
		}
		if c.Holder != Nobody {
			shares = append(shares, sim.Seed(c.Share))
		}
	}
	if shares == nil {
		return nil
	}
	session, err := t.session, error(nil)
	if session == nil {
		if session, err = t.newGame(); err != nil {
			return err
		}
	}
	if err := session.Commit(sim.Seed(t.seating.Secret), shares); err != nil {
		return err
	}
	if t.session == nil {
		if err := t.host.Save(session); err != nil {
			return fmt.Errorf("the host cannot save the game: %w", t.withoutPaths(err))
		}
	}
	t.session = session
	t.open()
	return nil
}

func (t *Table) newGame() (*record.Session, error) {
	setup := sim.Setup{Rules: t.rulesOfNewGame()}
	seats := slices.Collect(setup.Rules.Seats().All())
	for nth, e := range placesInUse(t.seating.unused) {
		c, seat := &t.seating.Chairs[e], seats[nth]
		m, err := t.host.Muster(List{c.List, c.ListTerms}, e)
		if err != nil {
			return nil, fmt.Errorf("%s's army: %w", c.Name, err)
		}
		// At the table a bot goes by its seat's colour.
		setup.Players[seat].Bot = c.Bot
		if c.Bot == "" {
			setup.Players[seat].Name = c.Name
		}
		setup.Enlist(seat, m.Army)
	}
	// Until the pledge, the dice are those of a seed that nobody will see.
	return record.Start(record.Header{Setup: setup, Started: time.Now()})
}
