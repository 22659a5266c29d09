package balance

import (
	"bytes"
	"errors"
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// origin is the position or the save from which every game starts.
type origin struct {
	rules    sim.Settings
	position string
	save     *record.Record
	// exact is set if games go on from the save's own state. To change its settings,
	// the state must be written as a position and read back, which ends any open activation.
	exact bool
}

func readOrigin(path string) (*origin, error) {
	data, err := readFile(path, record.MaxSize)
	if err != nil {
		return nil, files.Named(path, err)
	}
	o, err := parseOrigin(data)
	return o, files.Named(path, err)
}

func parseOrigin(data []byte) (*origin, error) {
	if record.IsSave(data) {
		save, err := record.Parse(data)
		if err != nil {
			return nil, err
		}
		if save.State().Phase == sim.Over {
			return nil, errors.New("that game is over: export an earlier moment of it as a position")
		}
		return &origin{rules: *save.State().Rules, save: save, exact: true}, nil
	}
	text, err := files.ReadTextFrom(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	setup, err := notation.ParsePosition(text, nil)
	return &origin{rules: setup.Rules, position: text}, err
}

func (p *plan) startFromOrigin(rules sim.Settings) (start, error) {
	if first := &p.study.RuleSets[0].Rules; rules.Seats() != first.Seats() {
		return start{}, errors.New("a position has its own players, so their number cannot be compared")
	}
	s, err := p.origin.start(rules, p.players)
	if err != nil {
		return s, files.Named(p.From, err)
	}
	if p.origin.save != nil && !p.origin.exact {
		p.note("To change its settings the save was read as a position, where a model that has begun its activation has finished it.")
	}
	p.study.RollOff = s.state.Phase == sim.RollingOff
	for player, seat := range slices.Collect(rules.Seats().All()) {
		was := &s.state.Players[seat]
		s.players[was.Entry] = player
		p.players[player].Army = escape.Line(was.Army)
		if !p.study.RollOff {
			p.players[player].Name = seat.String()
		}
	}
	return s, nil
}

func (o *origin) start(rules sim.Settings, players []sim.Entrant) (s start, err error) {
	if o.exact {
		return start{state: o.save.State()}, nil
	}
	text := o.position
	if o.save != nil {
		if text, err = notation.FormatPosition(o.save.State()); err != nil {
			return s, err
		}
	}
	s.setup, err = notation.ParsePosition(text, func(r *sim.Settings) error {
		*r = rules
		return nil
	})
	if err != nil {
		return s, err
	}
	for player, seat := range slices.Collect(rules.Seats().All()) {
		s.setup.Players[seat].Bot = players[player].Bot
	}
	s.state, err = sim.NewState(s.setup)
	return s, err
}
