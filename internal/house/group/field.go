package group

import (
	"iter"
	"math/bits"
)

// crowd is a set of the enemies, or of the group: its warriors, then its commander.
type crowd uint64

func everyone(n int) crowd { return 1<<n - 1 }

func one(i int) crowd { return 1 << i }

func (c crowd) len() int { return bits.OnesCount64(uint64(c)) }

func (c crowd) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint64(c); rest != 0 && yield(bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}

// pick returns the last of c among those preferred or, if there is none, of all c.
func (c crowd) pick(preferred crowd) crowd {
	if c&preferred != 0 {
		c &= preferred
	}
	return one(bits.Len64(uint64(c)) - 1)
}

// links says, for each model of one side, which of the other it has some way to.
type links []crowd

// having returns those among some models that are linked to any of the others.
func (l links) having(among, others crowd) crowd {
	var found crowd
	for i := range among.all() {
		if l[i]&others != 0 {
			found |= one(i)
		}
	}
	return found
}

// field is a round with all its measuring done, ready to be fought many times.
type field struct {
	*Round
	values               [partyCount]Values
	commander, warriors  crowd
	nearCommander        crowd // the warriors that it can support
	atGroup              crowd // the enemies who will not single it out
	groupTouch, foeTouch links
	groupShot, foeShot   links
}

func (r *Round) survey() *field {
	members, enemies := len(r.Warriors)+1, len(r.Enemies)
	f := &field{
		Round: r, commander: one(members - 1), warriors: everyone(members - 1),
		groupTouch: make(links, members), groupShot: make(links, members),
		foeTouch: make(links, enemies), foeShot: make(links, enemies),
	}
	for p := range partyCount {
		f.values[p] = r.values(p)
	}
	for i := range members {
		m, party := r.Commander, Commander
		if i < len(r.Warriors) {
			m, party = r.Warriors[i], Warriors
			if r.Commander.Base.Within(m.Base, SupportRange) {
				f.nearCommander |= one(i)
			}
		}
		for j, enemy := range r.Enemies {
			if Touching(m.Base, enemy.Base) {
				f.groupTouch[i], f.foeTouch[j] = f.groupTouch[i]|one(j), f.foeTouch[j]|one(i)
			}
			if r.inShot(m, party, enemy) {
				f.groupShot[i] |= one(j)
			}
			if r.inShot(enemy, Enemies, m) {
				f.foeShot[j] |= one(i)
			}
			if enemy.AtGroup {
				f.atGroup |= one(j)
			}
		}
	}
	return f
}
