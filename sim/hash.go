package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"

	"github.com/kommandant/kommandant/geometry"
)

// Hash returns a fingerprint of the state, the same on every machine.
//
// It covers a versioned encoding of numbered fields that leaves out zeros, so a
// field added at the end of a list leaves the hashes of older games alone.
func (s *State) Hash() string {
	c := make(coder, 0, 64*len(s.Models)+256)
	c.text("kommandant state 1")
	for _, setting := range s.Rules.Changed() {
		c.text(setting.Name + "=" + setting.Value)
	}
	c.fields('g', int(s.Phase), s.Round, s.LastRound, int(s.Turn), int(s.standingFlags), int(s.Winners),
		oneIf(s.InControl), int(s.Active))
	if s.order != seatOrder {
		c.fields('o', int(s.order[0]), int(s.order[1]), int(s.order[2]), int(s.order[3]))
	}
	for i := range s.Players {
		p := &s.Players[i]
		c.fields('p', p.Entry, p.Points, oneIf(p.Conceded), p.Destroyed,
			int(p.Orders[FreeStrikes]), int(p.Orders[Reducing]), int(p.Orders[Transferring]))
	}
	for i := range s.Models {
		c.model(&s.Models[i])
	}
	for i := range s.Terrain {
		c.terrain(&s.Terrain[i])
	}
	for i := range s.Marks {
		c.mark(&s.Marks[i])
	}
	for _, face := range s.Queue {
		c.fields('d', int(face))
	}
	c.question(s.Question)
	for _, q := range s.offers {
		c.question(q)
	}
	for _, o := range s.ruleOrders {
		c.text(o.rule)
		c.fields('u', o.entry, int(o.order))
	}
	sum := sha256.Sum256(c)
	return hex.EncodeToString(sum[:16])
}

type coder []byte

// fields adds a record of the values that are not zero, each with its place.
func (c *coder) fields(tag byte, values ...int) {
	*c = append(*c, tag)
	for i, v := range values {
		if v != 0 {
			*c = binary.AppendVarint(append(*c, byte(i+1)), int64(v))
		}
	}
	*c = append(*c, 0)
}

func (c *coder) text(s string) {
	c.fields('s', len(s))
	*c = append(*c, s...)
}

func (c *coder) textIfAny(s string) {
	if s != "" {
		c.text(s)
	}
}

func (c *coder) stats(stats Stats) {
	var values [statCount]int
	for i, v := range stats {
		values[i] = int(v)
	}
	c.fields('n', values[:]...)
}

func (c *coder) place(p geometry.Point, facing geometry.Bearing) {
	c.fields('a', int(p.X), int(p.Y), int(facing))
}

func (c *coder) model(m *Model) {
	c.text(m.Name())
	c.fields('m', int(m.Status), int(m.Seat), int(m.Group), int(m.Controller), int(m.Base.Radius), m.Profile.Boxes,
		m.Damage, m.Pool, int(m.Conditions), int(m.Traits), int(m.LastAttacker), m.banRound,
		int(m.afflictors[0]), int(m.afflictors[1]), int(m.attackedBy),
		int(m.Tokens[Soul]), int(m.Tokens[Corpse]), int(m.Tokens[PowerToken]), int(m.Tokens[Rage]))
	c.place(m.Base.Center, m.Facing)
	c.stats(m.Stats)
	*c = binary.AppendUvarint(binary.AppendUvarint(*c, m.Marked[0]), m.Marked[1])
	a := &m.Act
	c.fields('v', oneIf(a.Done), oneIf(a.Spent), int(a.Moved), oneIf(a.Fought), oneIf(a.Shot), oneIf(a.Cast),
		oneIf(a.Overpowered), int(a.Charged), int(a.Granted), int(a.Allocated), int(a.Leeched), oneIf(a.stood),
		oneIf(a.tithed), oneIf(a.waived), oneIf(a.settled), oneIf(a.penalised),
		oneIf(a.straggler), int(a.assault), int(a.benefit), int(a.extras[Melee]), int(a.extras[Ranged]), oneIf(a.summoned), oneIf(a.hasSummoned),
		int(a.forfeits), int(a.specialActions), int(a.magicActions), oneIf(a.returned), oneIf(a.paidInTokens),
		int(a.shotsRolled), oneIf(a.actsAgain))
	for i, used := range a.used {
		if used != 0 {
			c.fields('w', i, int(used))
		}
	}
}

func (c *coder) terrain(t *Terrain) {
	if t != nil {
		width, depth := t.Shape.Size()
		c.fields('t', int(t.Kind), int(t.Owner), oneIf(t.Shape.Round()), int(width), int(depth))
		c.place(t.Shape.Center(), t.Shape.Facing())
	}
}

func (c *coder) mark(k *Mark) {
	if k != nil {
		c.text(k.Name)
		c.fields('k', int(k.Model), oneIf(k.Unit), int(k.By), int(k.Seat), int(k.Lasts), int(k.Grants), oneIf(k.Gives), int(k.MadeIn), int(k.Weapon))
		c.stats(k.Changes)
		c.textIfAny(k.Rule)
		c.terrain(k.Area)
	}
}

func (c *coder) question(q *Question) {
	if q == nil {
		return
	}
	c.fields('q', int(q.Seat), int(q.Choice), int(q.Model), int(q.Other), q.Damage)
	c.textIfAny(q.Rule)
	for _, st := range q.Rest.steps {
		c.text(st.kind.String() + " " + st.cause.String())
		c.fields('r', int(st.weapon), int(st.spell), int(st.model), int(st.target), int(st.via), int(st.lender),
			int(st.options), st.n, int(st.other), int(st.facts), int(st.length),
			int(st.qualities), int(st.pow), int(st.system), int(st.chain), int(st.hitBonus), int(st.damageBonus), int(st.rolled))
		c.place(st.at, st.facing)
		if st.using != nil {
			c.text(st.using.Text)
		}
		if st.call != nil {
			saved, _ := json.Marshal(st.call) // It holds only numbers and text.
			c.text(string(saved))
		}
	}
}

func (d *Detail) encoded() string {
	if d == nil {
		return ""
	}
	var c coder
	c.terrain(d.Terrain)
	c.mark(d.Mark)
	c.question(d.Question)
	c.textIfAny(d.Rule)
	if d.Recruit != nil {
		c.text(d.Recruit.Name)
		c.stats(d.Recruit.Profile.Stats)
	}
	return string(c)
}
