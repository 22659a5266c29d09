package sim

const (
	firePOW = 12
	// afflictionStays is the least d6 on which fire or corrosion strikes.
	afflictionStays = 3
)

// maintain is the maintenance phase of the player whose turn has begun.
func (g *Game) maintain() {
	for m := range g.state.Army(g.state.Turn) {
		if m.is(Warjack) {
			g.changePool(m, -m.Pool, ByMaintenance, NoModel)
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
	if g.test(m, st.cause, 1, 0, afflictionStays) {
		g.then(harm)
	} else {
		g.setCondition(m, condition, false, ByMaintenance)
	}
}

// afflictWith gives a model that was hit the weapon's lasting effects.
func (g *Game) afflictWith(w *Weapon, attacker, target *Model) {
	for i, quality := range [...]Quality{Ignites, Corrodes} {
		if w.Qualities.Has(quality) {
			g.emit(Event{Kind: ConditionGained, Cause: ByAttack, Seat: attacker.Seat,
				Model: target.ID, Other: attacker.ID, N: int(OnFire) + i})
		}
	}
}
