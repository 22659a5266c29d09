package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Play opens a match at the table, saved at path: where it was left, or else new,
// with the cards' Honours and Scars as rules on the models' cards. For a new one, bots names
// the bot that plays for a player, if one does, and a nil seed is a fresh one.
func (c *Campaign) Play(m *Match, path string, bots map[string]string, seed *sim.Seed) (*record.Session, error) {
	if err := c.checkOpen(m); err != nil {
		return nil, err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		game, err := c.start(m, bots, seed)
		if err == nil {
			err = game.SaveAs(path)
		}
		return game, err
	}
	game, err := record.Open(path)
	if err != nil {
		return nil, err
	}
	if b, err := match.BriefingOf(game.Record); b == nil || b.Campaign != c.id() || b.Match != m.ID {
		return nil, errors.Join(cmp.Or(err, fmt.Errorf("%s is the save of another game: move it away, or choose another name", path)), game.Close())
	}
	return game, nil
}

func (c *Campaign) start(m *Match, bots map[string]string, seed *sim.Seed) (*record.Session, error) {
	settings, _ := c.Rules.settings()
	settings.EmptySeats = sim.SeatCount - len(m.Sides)
	settings.Teams = settings.Teams && settings.EmptySeats == 0
	seats := slices.Collect(settings.Seats().All())
	setup := sim.Setup{Rules: settings}
	briefing := c.briefing(m)
	for i, side := range m.Sides {
		p, _ := c.Player(side.Player)
		force := c.Force(side)
		if len(force.Units) == 0 {
			return nil, fmt.Errorf("%s has no unit to field: enlist an army first", p.Name)
		}
		if force.Points > force.Limit {
			return nil, fmt.Errorf("%s would field %d points, and the limit is %d: choose which units to field", p.Name, force.Points, force.Limit)
		}
		setup.Players[seats[i]] = sim.Entrant{Name: p.Name, Army: p.Army, Bot: bots[p.Name]}
		briefing.Forces[i].Units = c.addToSetup(&setup, seats[i], &force)
	}
	note, err := briefing.Note()
	if err != nil {
		return nil, err
	}
	session, err := record.Start(record.Header{Setup: setup, Seed: seed, Started: time.Now()})
	if err == nil {
		_, err = session.Note(note)
	}
	return session, err
}

func (c *Campaign) briefing(m *Match) *match.Briefing {
	b := &match.Briefing{
		Campaign: c.id(), Match: m.ID, Title: fmt.Sprintf("%s, match %d at %s", c.Name, m.ID, m.Hex),
		CommandPoints: c.Rules.CommandPoints, Stratagems: c.Rules.Stratagems,
	}
	for _, side := range m.Sides {
		b.Forces = append(b.Forces, match.Force{Player: side.Player, Agendas: side.Agendas})
	}
	return b
}
