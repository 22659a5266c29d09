package sim

import "github.com/kommandant/kommandant/geometry"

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
	why   Cause       // of an automatic miss, or of taking no damage
	named *[]Modifier // nil unless someone will read them
	notes *[]string   // likewise, for what card rules do

	state                    *State
	step                     *step
	attacker, origin, target *Model
	weapon                   *Weapon
	aimed                    bool

	// The weapon's, as card rules leave them.
	qualities Set[Quality]
	reach     geometry.Length
	template  bool
}

func (s *State) reckon(st *step) reckoning {
	r := reckoning{
		state: s, step: st, attacker: s.Model(st.model), origin: s.origin(st), target: s.Model(st.target), weapon: s.weapon(st),
	}
	r.aimed = r.attacker != nil && r.attacker.Act.Moved == ByAim
	r.arm()
	return r
}

func (r *reckoning) arm() {
	w := r.weapon
	if r.state.book != nil {
		var room Weapon
		sc := r.scope()
		w = r.state.wielded(&room, w, &sc)
	}
	r.qualities = r.step.damageTypes(w)
	r.reach = w.Range
	r.template = w.hasTemplate()
}

// addStat adds one of the attacker's stats to a figure.
func (r *reckoning) addStat(f Figure, name string, stat Stat) {
	r.add(f, name, int(r.attacker.Profile.Stats[stat]))
	r.addMarks(f, r.attacker, stat)
	if r.state.book != nil {
		r.addRuledStat(f, r.attacker, stat, int(r.attacker.Profile.Stats[stat]))
	}
}

// addMarks adds what the marks on m change of one of its stats, each under its own name.
func (r *reckoning) addMarks(f Figure, m *Model, stat Stat) {
	change := m.Stat(stat) - int(m.Profile.Stats[stat])
	for i := 0; r.named != nil && i < len(r.state.Marks); i++ {
		if k := &r.state.Marks[i]; r.state.Covers(k, m) {
			r.add(f, k.Name, int(k.Changes[stat]))
			change -= int(k.Changes[stat])
		}
	}
	r.add(f, "marks", change)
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

// source returns where the attack comes from, for arcs, walls and cover.
func (r *reckoning) source() geometry.Circle { return r.step.source(r.origin) }

func (r *reckoning) fromBehind() bool { return r.state.backArcHolds(r.target, r.source()) }

// addSpellsIgnored takes back what spells and animi add to a target's stat, for a blessed weapon.
func (r *reckoning) addSpellsIgnored(f Figure, stat Stat) {
	if !r.qualities.Has(Blessed) {
		return
	}
	added := 0
	for i := range r.state.Marks {
		if k := &r.state.Marks[i]; k.isMagic() && r.state.Covers(k, r.target) {
			added += max(0, int(k.Changes[stat]))
		}
	}
	r.add(f, "blessed", -added)
}
