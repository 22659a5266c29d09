package notation

import (
	"errors"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// ParsePosition reads a game in progress from TOML, and checks it. If change is
// not nil, it may change the position's settings first. Errors name the line.
func ParsePosition(text string, change func(*sim.Settings) error) (sim.Setup, error) {
	text, err := files.Clean(text)
	if err != nil {
		return sim.Setup{}, err
	}
	var table card.Table
	if err := files.DecodeTOML(text, &table); err != nil {
		return sim.Setup{}, err
	}
	if len(table.Models) == 0 {
		return sim.Setup{}, errors.New("the position has no [[model]]")
	}
	setup, err := table.Read(true)
	if err == nil {
		err = rules.Shipped().EquipAll(setup.Models)
	}
	if err == nil && change != nil {
		if err := change(&setup.Rules); err != nil {
			return setup, err
		}
	}
	if err == nil {
		_, err = sim.NewState(setup)
	}
	return setup, locate(text, err)
}

// FormatPosition writes a game in play as a position. A position has no open
// activation, so a model that has moved or attacked counts as activated.
func FormatPosition(s *sim.State) (string, error) {
	if s.Phase != sim.Playing {
		return "", errors.New("a position is a game in play: choose a moment after set-up and before the end")
	}
	p := &sim.Position{Round: s.Round, Turn: s.Turn, Flags: s.Flags, Marks: slices.Clone(s.Marks)}
	p.FlagNames = card.FlagNames(s)
	setup := sim.Setup{Rules: *s.Rules, Terrain: s.Scenery(), Position: p}
	setup.Rules.Rounds = s.LastRound
	for seat := range sim.AllSeats.All() {
		player := s.Players[seat]
		setup.Players[seat] = player.Entrant
		p.Points[seat] = player.Points
		p.Orders[seat] = player.Orders
		if player.Conceded {
			p.Conceded = p.Conceded.With(seat)
		}
	}
	for i := range s.Models {
		m := &s.Models[i]
		r := *m.Recruit
		r.Profile = m.Profile
		r.Seat, r.Start = m.Seat, &sim.Start{
			Status: m.Status, At: m.Base.Center, Facing: m.Facing, Damage: m.Damage, Marked: m.Marked, Pool: m.Pool,
			Conditions: m.Conditions, HealingBan: m.HealingBan(), Tokens: m.Tokens,
			Activated: m.Act.Done || m.Act.Moved != sim.NoCause || m.Act.Fought || m.Act.Shot,
		}
		setup.Models = append(setup.Models, r)
	}
	text, err := toml.Marshal(card.TableOf(&setup, setup.Rules.Changed()))
	return string(text), err
}
