package notation

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

func readPowerAttack(r *reader, a *sim.Action) {
	a.Model, a.Target = r.model(), r.model()
	if a.Verb == sim.Throw {
		a.Toward = r.modelAfter("at")
	}
	readOptions(r, a)
}

func writePowerAttack(w *writer, a *sim.Action) {
	w.add(w.model(a.Model), w.model(a.Target))
	if a.Verb == sim.Throw {
		w.add(w.modelAfter("at", a.Toward))
	}
	writeOptions(w, a)
}

func readTrample(r *reader, a *sim.Action) {
	a.Model, a.Path = r.model(), []geometry.Point{r.point()}
	readOptions(r, a)
}

func writeTrample(w *writer, a *sim.Action) {
	w.add(w.model(a.Model))
	w.path(a.Path...)
	writeOptions(w, a)
}

func readSweep(r *reader, a *sim.Action) {
	a.Model = r.model()
	name := r.phrase()
	readOptions(r, a)
	if r.err == nil && !findWeapon(r.state, a, name) {
		r.fail(notOnCard(r.state.Model(a.Model), name))
	}
}

func writeSweep(w *writer, a *sim.Action) {
	w.add(w.model(a.Model), nameOrNumber(weaponNames(w.state.Model(a.Model).Profile), int(a.Weapon)))
	writeOptions(w, &sim.Action{Options: a.Options, BoostHits: a.BoostHits, BoostDamages: a.BoostDamages})
}

func readPush(r *reader, a *sim.Action) {
	a.Model = r.model()
	a.Length = r.length("the distance")
	a.Yes = r.either("toward", "from")
	a.Target = r.model()
}

func writePush(w *writer, a *sim.Action) {
	w.add(w.model(a.Model), a.Length.Decimal(), either(a.Yes, "toward", "from"), w.model(a.Target))
}

func readShake(r *reader, a *sim.Action) {
	a.Model = r.model()
	a.Yes = r.more()
	if a.Yes {
		a.Condition = named[sim.Condition](r, "condition")
	}
}

func writeShake(w *writer, a *sim.Action) {
	w.add(w.model(a.Model), either(a.Yes, a.Condition.String(), ""))
}
