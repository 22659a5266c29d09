package sim

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// Benefit is what a marshal gives its warjack for one activation, in place of focus.
type Benefit uint8

// The benefits.
const (
	Crush      Benefit = iota // one more melee attack, and +2 to melee damage
	Hurry                     // a free run, charge or power attack, and +2 to hit with a charge attack or a slam
	StrikeTrue                // +2 to all attack rolls
	TakeAim                   // it aims, and has +2 to ranged damage
	ShakeOff                  // knockdown and stationary end
)

const benefitBonus = 2

var benefitNames = []string{Crush: "crush", Hurry: "hurry", StrikeTrue: "strike_true", TakeAim: "take_aim", ShakeOff: "shake"}

func (b Benefit) String() string { return enum.Name(b, benefitNames) }

// marshalled reports whether m belongs to a marshal and not to a battlegroup.
func (s *State) marshalled(m *Model) bool {
	c := s.Model(m.Controller)
	return c != nil && !c.Profile.Type.Leads()
}

// checkMarshalling refuses a model that a marshal cannot be given.
func (s *State) checkMarshalling(marshal *Model, r *Recruit) error {
	if r.Profile.Type != Warjack || r.Profile.Base == hugeBase {
		return fmt.Errorf("model %q: the marshal %q can control only a warjack that is no colossal", r.Name, marshal.Name())
	}
	for i := range s.Models {
		if o := &s.Models[i]; o.Recruit != r && o.InPlay() && strings.EqualFold(o.Recruit.Controller, r.Controller) {
			return fmt.Errorf("model %q: a marshal has one warjack, and %q has %q too", r.Name, marshal.Name(), o.Name())
		}
	}
	return nil
}

// benefitBar returns why m cannot take a benefit now.
func (s *State) benefitBar(m *Model, b Benefit) string {
	marshal := s.standing(m.Controller)
	switch {
	case marshal == nil || !s.marshalled(m) || m.Conditions.Has(Autonomous):
		return "it has no marshal"
	case m.Act.benefit != 0:
		return "it has taken one in this activation"
	case s.crippled(m).Has(Cortex):
		return "its cortex is crippled"
	case marshal.Down():
		return "its marshal is down"
	case !marshal.Base.Within(m.Base, s.commandRange(marshal)):
		return "it is beyond its marshal's command range"
	case s.under(m, cardrule.NoBenefit):
		return s.banBy(cardrule.NoBenefit, m, &scope{})
	case b == TakeAim:
		return s.moveBar(m, Aim)
	case b == ShakeOff && (!m.Down() || m.Act.floored):
		return "it has nothing that it can shake"
	}
	return ""
}

func (g *Game) takeBenefit(a *Action) error {
	m, err := g.state.actor(a)
	if err != nil {
		return err
	}
	if a.Benefit.String() == "" {
		return refuse("there is no such benefit")
	}
	if why := g.state.benefitBar(m, a.Benefit); why != "" {
		return refuse("%v cannot take the benefit %v: %s", m.Recruit, a.Benefit, why)
	}
	g.activate(m)
	e := m.event(BenefitTaken, ByMarshal)
	e.Other = m.Controller
	e.N = int(a.Benefit)
	g.emit(e)
	switch a.Benefit {
	case TakeAim:
		g.emit(m.event(MoveBegan, ByAim))
	case ShakeOff:
		g.setCondition(m, KnockedDown, false, ByMarshal)
		g.setCondition(m, Stationary, false, ByMarshal)
	case Crush, Hurry, StrikeTrue:
	}
	return nil
}
