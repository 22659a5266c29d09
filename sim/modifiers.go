package sim

import "github.com/kommandant/kommandant/geometry"

const (
	helplessDEF  = 5
	stealthRange = 5 * geometry.Inch
	coverRange   = geometry.Inch
)

// Figure is one of the numbers of an attack.
type Figure uint8

// The figures that a [Modifier] can add to.
const (
	ToHit Figure = iota
	ToDEF
	ToHitDice
	ToPOW
	ToARM
	ToDamageDice
)

// Modifier is a named part of one figure of an attack.
type Modifier struct {
	Figure Figure
	Name   string
	Value  int
}

// reckoning works out an attack's numbers. Rulings, odds and the named
// modifiers all come from here, so they cannot disagree.
type reckoning struct {
	Odds
	why   Cause       // of an automatic miss
	named *[]Modifier // nil unless someone will read them

	state                    *State
	step                     *step
	attacker, origin, target *Model
	weapon                   *Weapon
	aimed, charging          bool
}

func (s *State) reckon(st *step) reckoning {
	r := reckoning{
		state: s, step: st, attacker: s.Model(st.model), origin: s.origin(st), target: s.Model(st.target), weapon: s.weapon(st),
	}
	if m := r.attacker; m != nil {
		r.aimed = m.Act.Moved == ByAim
		r.charging = m.charging(r.weapon, r.target, st.cause)
	}
	return r
}

func (r *reckoning) add(f Figure, name string, value int) {
	if value == 0 {
		return
	}
	switch f {
	case ToHit:
		r.Skill += value
	case ToDEF:
		r.DEF += value
	case ToHitDice:
		r.HitDice += value
	case ToPOW:
		r.POW += value
	case ToARM:
		r.ARM += value
	case ToDamageDice:
		r.DamageDice += value
	}
	if r.named != nil {
		*r.named = append(*r.named, Modifier{f, name, value})
	}
}

func (r *reckoning) addIf(holds bool, f Figure, name string, value int) {
	if holds {
		r.add(f, name, value)
	}
}

func (w *Weapon) cannotMiss(target *Model) bool { return w.Kind == Melee && target.Down() }

func (r *reckoning) toHit(boosted bool) {
	m := r.attacker
	w := r.weapon
	target := r.target
	st := r.step
	switch w.Kind {
	case Melee:
		r.add(ToHit, "MAT", m.Stat(MAT))
	case Ranged:
		r.add(ToHit, "RAT", m.Stat(RAT))
		r.addIf(r.aimed, ToHit, "aiming", 2)
	case Magic:
		r.add(ToHit, m.Resource().String(), m.Stat(Power))
	}
	r.add(ToHit, "marks", m.Stat(HitBonus))
	r.addIf(st.cause == ByAttack, ToHit, "combined attack", st.n)
	if st.cause == ByFreeStrike {
		r.add(ToHit, "free strike", 2)
	} else {
		r.addIf(target.Base.Behind(target.Facing, r.origin.Base), ToHit, "back strike", 2)
	}

	r.HitDice = 2
	r.addIf(boosted || st.cause == ByFrenzy, ToHitDice, "boost", 1)
	r.addIf(st.options.Has(ExtraHitDie), ToHitDice, "extra die", 1)
	r.addIf(m.Crippled.Has(Mind), ToHitDice, "crippled mind", -1)
	r.addIf(m.Crippled.Has(w.Mount), ToHitDice, "crippled weapon", -1)
	r.HitDice = max(1, r.HitDice)

	switch {
	case target.Down():
		r.add(ToDEF, "DEF while down", helplessDEF)
	case target.Crippled.Has(Movement):
		r.add(ToDEF, "DEF with crippled movement", helplessDEF)
	default:
		r.add(ToDEF, "DEF", target.Stat(DEF))
	}
	r.Certain = w.cannotMiss(target)
	if w.Kind != Melee {
		r.atRange()
	}
}

// atRange adds what protects a target from ranged and magic attacks.
func (r *reckoning) atRange() {
	w := r.weapon
	from := r.origin.Base
	target := r.target
	spray := w.Qualities.Has(Spray)
	if w.Blast > 0 && !r.step.options.Has(WaiveRange) && !from.Within(target.Base, w.Range) {
		r.Hopeless, r.why = true, ByRange
	} else if target.Traits.Has(Stealth) && !spray && !from.Within(target.Base, stealthRange) {
		r.Hopeless, r.why = true, ByStealth
	}
	if target.huge() {
		return
	}
	concealed, covered, raised := r.state.shelter(from, target.Base)
	r.addIf(raised, ToDEF, "hill", 2)
	if !spray {
		r.addIf(covered, ToDEF, "cover", 4)
		r.addIf(concealed && !covered, ToDEF, "concealment", 2)
		r.addIf(r.state.meleeWith(target, r.attacker.ID) != nil, ToDEF, "target in melee", 4)
	}
}

// shelter returns what the terrain gives a base that is attacked from another.
func (s *State) shelter(from, target geometry.Circle) (concealed, covered, raised bool) {
	for t := range s.terrainNear(s.around(target, coverRange), sheltering) {
		switch t.Kind {
		case Forest, Cloud:
			concealed = concealed || t.Shape.Contains(target)
		case Rubble, Trench:
			covered = covered || t.Shape.Contains(target)
		case Hill:
			raised = raised || t.Shape.Contains(target) && !t.Shape.Contains(from)
		case Wall, Obstruction:
			covered = covered || t.Shape.Within(target, coverRange) && liesBetween(&t.Shape, from, target)
		case Water:
		}
	}
	return concealed, covered, raised
}

// liesBetween reports whether a shape crosses some line from one base to another.
func liesBetween(shape *geometry.Shape, a, b geometry.Circle) bool {
	// A hair narrower than the bases, so that a wall which only flanks one is left out.
	lane := geometry.Wedge(a.Center, a.Center.BearingTo(b.Center), a.Center.Distance(b.Center),
		2*(a.Radius-geometry.Grid), 2*(b.Radius-geometry.Grid))
	return shape.WithinShape(&lane, 0)
}

// boostsFree reports whether m's damage roll is boosted without a point.
func (m *Model) boostsFree(w *Weapon, target *Model, cause Cause) bool {
	return cause == ByFreeStrike || cause == ByFrenzy || m.charging(w, target, cause)
}

func (m *Model) charging(w *Weapon, target *Model, cause Cause) bool {
	return w.Kind == Melee && m.Act.Charged == target.ID && (cause == ByAttack || cause == ByBuying || cause == ByGrant)
}

func (r *reckoning) toDamage(boosted bool) {
	m := r.attacker
	w := r.weapon
	target := r.target
	st := r.step
	r.DamageDice, r.Boxes = 2, target.BoxesLeft()
	r.add(ToARM, "ARM", target.Stat(ARM))
	switch st.cause {
	case ByFire:
		r.add(ToPOW, "fire", firePOW)
		return
	case ByCollision:
		r.add(ToPOW, "STR", m.Stat(STR))
		return
	case BySlam, ByThrow:
		r.add(ToPOW, "STR", m.Stat(STR))
		r.add(ToDamageDice, "stopped short", st.n)
	case ByBlast:
		r.add(ToPOW, "half POW", (w.POW+1)/2)
	default:
		r.add(ToPOW, "POW", w.POW)
		r.addIf(w.Kind == Melee, ToPOW, "changed STR", m.Stat(STR)-int(m.Profile.Stats[STR]))
		r.addIf(st.cause == ByAttack, ToPOW, "combined attack", st.n)
		r.addIf(w.Qualities.Has(WeaponMaster), ToDamageDice, "Weapon Master", 1)
	}
	r.add(ToPOW, "marks", m.Stat(DamageBonus))
	if r.charging {
		r.add(ToDamageDice, "charge", 1)
	} else {
		r.addIf(boosted || m.boostsFree(w, target, st.cause), ToDamageDice, "boost", 1)
	}
	r.addIf(st.options.Has(ExtraDamageDie), ToDamageDice, "extra die", 1)
	r.addIf(m.Crippled.Has(Body), ToDamageDice, "crippled body", -1)
	r.addIf(m.Crippled.Has(w.Mount), ToDamageDice, "crippled weapon", -1)
	r.DamageDice = max(1, r.DamageDice)
	if target.Traits&(1<<Shield|1<<Buckler) != 0 && !target.Base.Behind(target.Facing, r.origin.Base) {
		r.addIf(target.Traits.Has(Shield), ToARM, "shield", 2)
		r.addIf(target.Traits.Has(Buckler), ToARM, "buckler", 1)
	}
}
