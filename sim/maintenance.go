package sim

import "github.com/kommandant/kommandant/internal/cardrule"

const (
	firePOW = 12
	// afflictionStays is the least d6 on which fire or corrosion strikes.
	afflictionStays = 3
)

// maintain is the maintenance phase of the player whose turn has begun.
func (g *Game) maintain() {
	s := &g.state
	g.endLapsedConditions()
	for m := range s.Army(s.Turn) {
		keeps := m.Pool > 0 && s.under(m, cardrule.KeepsPoints)
		if m.is(Warjack) && !keeps {
			g.changePool(m, -m.Pool, ByMaintenance, NoModel)
		}
		if m.Profile.Type.Leads() && !keeps {
			keeper := s.Keeper(m)
			g.changePool(keeper, min(0, s.StatOf(m, Power)-keeper.Pool), ByMaintenance, NoModel)
		}
		if m.Conditions.Has(OnFire) {
			g.then(step{kind: stepAfflict, cause: ByFire, model: m.afflictors[0], target: m.ID})
		}
		if m.Conditions.Has(Corroding) {
			g.then(step{kind: stepAfflict, cause: ByCorrosion, model: m.afflictors[1], target: m.ID})
		}
	}
}

func (g *Game) afflict(st *step) {
	m := g.state.Model(st.target)
	condition := OnFire
	harm := *st
	harm.kind = stepDamageRoll
	if st.cause == ByCorrosion {
		condition = Corroding
		harm.kind = stepHarm
		harm.n = 1
	}
	if !g.state.immuneTo(m, condition) && g.test(m, st.cause, 1, 0, afflictionStays) {
		g.then(harm)
	} else {
		g.setCondition(m, condition, false, ByMaintenance)
	}
}
