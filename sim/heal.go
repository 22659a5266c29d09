package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/internal/cardrule"
)

func checkHealing(m *Model, n int) error {
	switch {
	case !m.CanHeal():
		return refuse("%v took a penalty, and cannot be healed: the ban ends with its turn in round %d", m.Recruit, m.banRound)
	case n < 1:
		return refuse("heal at least 1 box, not %d", n)
	}
	return nil
}

// heals reports whether the caster m can pay to heal a model: itself, a warlock's
// warbeast or a master's horror.
func (m *Model) heals(patient *Model) bool {
	serves := m.leadsWith(Fury) && patient.is(Warbeast) || m.leadsWith(Essence) && patient.is(Horror)
	return patient.ID == m.ID || serves && patient.Controller == m.ID
}

// mend has a caster pay a point a box.
func (g *Game) mend(a *Action) error {
	s := &g.state
	m, err := s.actor(a)
	if err != nil {
		return err
	}
	patient, err := s.onTable(cmp.Or(a.Target, a.Model))
	switch {
	case err != nil:
		return err
	case !m.Profile.Type.Leads():
		return refuse("%v is a %v: only casters can heal", m.Recruit, m.Profile.Type)
	case patient.Damage == 0:
		return refuse("%v has no damage to heal", patient.Recruit)
	case s.under(patient, cardrule.Unhealable):
		return refuse("a card rule keeps %v from being healed", patient.Recruit)
	case !m.heals(patient):
		return refuse("%v can heal only itself, or its own warbeasts or horrors", m.Recruit)
	}
	n := min(a.N, patient.Damage)
	inRange := checkWithin(s.ControlOrigin(m), patient, s.controlRange(m), "control range")
	err = cmp.Or(checkHealing(patient, a.N), inRange, s.checkPay(m, n, "healing"))
	if err != nil {
		return err
	}
	g.activate(m)
	g.pay(m, n, ByMending)
	g.restore(patient, n, m.Seat, ByMending)
	return nil
}

// restore clears n of m's boxes.
func (g *Game) restore(m *Model, n int, seat Seat, cause Cause) {
	e := Event{Kind: Healed, Cause: cause, Seat: seat, Model: m.ID, N: min(n, m.Damage)}
	if grid := m.Profile.Grid; grid != nil {
		e.Boxes = grid.mend(m.Marked, e.N)
	}
	g.emit(e)
}
