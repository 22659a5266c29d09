package record

import (
	"cmp"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// savedEvent is an event in a save, with names for its kind, seat and models.
type savedEvent struct {
	Event   string    `json:"event"`
	Cause   string    `json:"cause,omitempty"`
	Seat    string    `json:"seat,omitempty"`
	Model   string    `json:"model,omitempty"`
	Other   string    `json:"other,omitempty"`
	Lender  string    `json:"lender,omitempty"`
	Dice    []int     `json:"dice,omitempty"`
	Entered uint8     `json:"entered,omitempty"`
	Drops   bool      `json:"drops_lowest,omitempty"`
	N       int       `json:"n,omitempty"`
	Bonus   int       `json:"bonus,omitempty"`
	Against int       `json:"against,omitempty"`
	At      []float64 `json:"at,omitempty"`
	Facing  float64   `json:"facing,omitempty"`
	// Length is in units, as a measured length need not lie on the grid.
	Length   geometry.Length `json:"length,omitempty"`
	Boxes    card.Boxes      `json:"boxes,omitempty"`
	Terrain  *card.Terrain   `json:"terrain,omitempty"`
	Mark     *card.Mark      `json:"mark,omitempty"`
	Recruit  *card.Model     `json:"recruit,omitempty"`
	Question *savedQuestion  `json:"question,omitempty"`
	Rule     string          `json:"rule,omitempty"`
}

type savedQuestion struct {
	Choice string     `json:"choice"`
	Damage int        `json:"damage,omitempty"`
	Rest   sim.Agenda `json:"rest"`
	Rule   string     `json:"rule,omitempty"`
}

// saveEvent names models as s does, which must hold all that e mentions.
func saveEvent(s *sim.State, e *sim.Event) savedEvent {
	name := func(id sim.ModelID) string {
		if m := s.Model(id); m != nil {
			return m.Name()
		}
		return ""
	}
	saved := savedEvent{
		Event: e.Kind.String(), Seat: e.Seat.String(), Model: name(e.Model), Other: name(e.Other), Lender: name(e.Lender),
		Entered: e.Dice.Entered, Drops: e.Dice.DropsLowest, N: e.N, Bonus: e.Bonus, Against: e.Against, Facing: e.Facing.Degrees(),
		Length: e.Length, Boxes: card.BoxesOf(e.Boxes),
	}
	if e.Cause != sim.NoCause {
		saved.Cause = e.Cause.String()
	}
	if e.At != (geometry.Point{}) {
		saved.At = card.Pair(e.At)
	}
	for _, face := range e.Dice.All() {
		saved.Dice = append(saved.Dice, int(face))
	}
	switch d := e.Detail; {
	case d == nil:
	case d.Terrain != nil:
		saved.Terrain = new(card.TerrainOf(d.Terrain))
	case d.Mark != nil:
		saved.Mark = new(card.MarkOf(d.Mark, name))
	case d.Recruit != nil:
		saved.Recruit = new(card.ModelOf(d.Recruit))
	case d.Question != nil:
		saved.Question = &savedQuestion{d.Question.Choice.String(), d.Question.Damage, d.Question.Rest, d.Question.Rule}
	default:
		saved.Rule = d.Rule
	}
	return saved
}

// read returns the event that follows state s.
func (saved *savedEvent) read(s *sim.State) (sim.Event, error) {
	id := func(name string) (sim.ModelID, error) {
		if name == "" {
			return sim.NoModel, nil
		}
		if m := s.Named(name); m != nil {
			return m.ID, nil
		}
		return sim.NoModel, fmt.Errorf("there is no model %.40q", name)
	}
	var errs [11]error
	e := sim.Event{N: saved.N, Bonus: saved.Bonus, Against: saved.Against, Length: saved.Length}
	e.Kind, errs[0] = enum.Parse[sim.EventKind]("event", saved.Event)
	e.Cause, errs[1] = enum.Parse[sim.Cause]("cause", cmp.Or(saved.Cause, sim.NoCause.String()))
	e.Seat, errs[2] = parseSeat(saved.Seat)
	e.Model, errs[3] = id(saved.Model)
	e.Other, errs[4] = id(saved.Other)
	e.Lender, errs[5] = id(saved.Lender)
	e.Facing, errs[6] = geometry.CheckedDegrees(saved.Facing)
	e.Boxes, errs[7] = saved.Boxes.Read()
	e.Dice, errs[8] = saved.dice()
	if saved.At != nil {
		e.At, errs[9] = card.Point("at", saved.At)
	}
	e.Detail, errs[10] = saved.detail(&e, id)
	return e, cmp.Or(errs[:]...)
}

func (saved *savedEvent) dice() (sim.Dice, error) {
	d := sim.Dice{Count: uint8(len(saved.Dice)), Entered: saved.Entered, DropsLowest: saved.Drops}
	for i, face := range saved.Dice {
		if i == sim.MaxDice || face < 1 || face > 6 {
			return sim.Dice{}, fmt.Errorf("a roll is up to %d dice, from 1 to 6", sim.MaxDice)
		}
		d.Faces[i] = sim.Face(face)
	}
	return d, nil
}

func (saved *savedEvent) detail(e *sim.Event, id func(string) (sim.ModelID, error)) (*sim.Detail, error) {
	switch {
	case saved.Terrain != nil:
		t, err := saved.Terrain.Read()
		t.Owner = e.Seat
		return &sim.Detail{Terrain: &t}, err
	case saved.Mark != nil:
		k, err := saved.Mark.Read(e.Seat, id)
		if e.Cause == sim.ByOverride {
			k.Origin = sim.FromPlayer // An old save does not say so.
		}
		return &sim.Detail{Mark: &k}, err
	case saved.Recruit != nil:
		r, err := saved.Recruit.Read(false)
		return &sim.Detail{Recruit: &r}, err
	case saved.Question != nil:
		q := &sim.Question{Seat: e.Seat, Model: e.Model, Other: e.Other, Damage: saved.Question.Damage, Rest: saved.Question.Rest}
		q.Rule = saved.Question.Rule
		var err error
		q.Choice, err = enum.Parse[sim.Choice]("choice", saved.Question.Choice)
		return &sim.Detail{Question: q}, err
	case saved.Rule != "":
		return &sim.Detail{Rule: saved.Rule}, nil
	default:
		return nil, nil
	}
}
