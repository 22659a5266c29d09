package group

import (
	"iter"
	"math/bits"
)

// modelSet is a set of models of one side, with a bit for each index. In the group,
// the warriors come first and the commander last.
type modelSet uint64

func firstN(n int) modelSet { return 1<<n - 1 }

func only(i int) modelSet { return 1 << i }

func (s modelSet) len() int { return bits.OnesCount64(uint64(s)) }

func (s modelSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint64(s); rest != 0 && yield(bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}

// pick returns the last of s among those preferred or, if there is none, of all s.
func (s modelSet) pick(preferred modelSet) modelSet {
	if s&preferred != 0 {
		s &= preferred
	}
	return only(bits.Len64(uint64(s)) - 1)
}

// links holds, for each model of one side, the models of the other that it can touch, or shoot.
type links []modelSet

// having returns the models in among that are linked to any in others.
func (l links) having(among, others modelSet) modelSet {
	var found modelSet
	for i := range among.all() {
		if l[i]&others != 0 {
			found |= only(i)
		}
	}
	return found
}

// layout is a round with all its measuring done, ready to be fought many times.
type layout struct {
	*Round
	values                 [partyCount]Values
	commander, warriors    modelSet
	nearCommander          modelSet // the warriors that it can support
	atGroup                modelSet // the enemies who will not single it out
	groupTouch, enemyTouch links
	groupShot, enemyShot   links
}

func (r *Round) measure() *layout {
	members, enemies := len(r.Warriors)+1, len(r.Enemies)
	l := &layout{
		Round: r, commander: only(members - 1), warriors: firstN(members - 1),
		groupTouch: make(links, members), groupShot: make(links, members),
		enemyTouch: make(links, enemies), enemyShot: make(links, enemies),
	}
	for p := range partyCount {
		l.values[p] = r.values(p)
	}
	for i := range members {
		m, party := r.Commander, Commander
		if i < len(r.Warriors) {
			m, party = r.Warriors[i], Warriors
			if r.Commander.Base.Within(m.Base, SupportRange) {
				l.nearCommander |= only(i)
			}
		}
		for j, enemy := range r.Enemies {
			if Touching(m.Base, enemy.Base) {
				l.groupTouch[i] |= only(j)
				l.enemyTouch[j] |= only(i)
			}
			if r.inShot(m, party, enemy) {
				l.groupShot[i] |= only(j)
			}
			if r.inShot(enemy, Enemies, m) {
				l.enemyShot[j] |= only(i)
			}
			if enemy.AtGroup {
				l.atGroup |= only(j)
			}
		}
	}
	return l
}
