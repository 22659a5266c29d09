package army

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Clone returns a list that can be edited without changing l. Profiles are
// shared: replace one rather than change it.
func (l *List) Clone() *List {
	c := *l
	c.Entries, c.Notes = make([]*Entry, len(l.Entries)), slices.Clone(l.Notes)
	twins := make(map[*Entry]*Entry, len(l.Entries))
	for i, e := range l.Entries {
		c.Entries[i] = new(*e)
		c.Entries[i].Members, twins[e] = slices.Clone(e.Members), c.Entries[i]
	}
	for _, e := range c.Entries {
		e.Under = twins[e.Under]
	}
	return &c
}

// Add puts a copy of an entry in l, and returns it. A warjack or an attachment
// goes under near if that can take it, and else under the last that can.
func (l *List) Add(entry, near *Entry) *Entry {
	e := new(*entry)
	e.Members = slices.Clone(e.Members)
	e.Under = nil
	e.line = 0
	if e.card != nil && len(l.Entries) == 0 {
		l.Faction = e.card.faction
	}
	if near != nil {
		near = cmp.Or(near.Under, near)
	}
	if near == nil || !near.takes(e) {
		near = nil
		for _, o := range l.Entries {
			if o.takes(e) && (near == nil || o.Type() != sim.Junior) {
				near = o
			}
		}
	}
	l.Entries = append(l.Entries, e)
	l.Move(e, near)
	l.Settle()
	return e
}

// Settle puts each warjack, warbeast and horror that is under nobody under the
// first caster. Call it after changing a model's type.
func (l *List) Settle() {
	for _, e := range slices.Clone(l.Entries) {
		if caster := l.commanderFor(0); caster != nil && e.Under == nil && e.Type().Serves() {
			l.Move(e, caster)
		}
	}
}

func (e *Entry) takes(o *Entry) bool {
	attaches := o.card != nil && o.card.attaches
	switch {
	case o.Type().Serves():
		return e.Type().Leads()
	case attaches && o.Type() == sim.Trooper:
		return e.hasTroopers() && e.Under == nil
	}
	return attaches && e.Type() == sim.Caster
}

// Move puts an entry under another, or with nil under none. It does nothing if
// that would put an entry under itself.
func (l *List) Move(e, under *Entry) {
	if under.within(e) {
		return
	}
	var moved, rest []*Entry
	for _, o := range l.Entries {
		if o.within(e) {
			moved = append(moved, o)
		} else {
			rest = append(rest, o)
		}
	}
	at := len(rest)
	for i, o := range rest {
		if under != nil && o.within(under) {
			at = i + 1
		}
	}
	if under == nil && e.Type() == sim.Caster && l.commanderFor(0) == e {
		at = 0
	}
	e.Under, l.Entries = under, slices.Insert(rest, at, moved...)
}

// Remove takes out an entry and its attachments. Its battlegroup stays, under
// another caster if there is one. The notes on their lines go with them.
func (l *List) Remove(e *Entry) {
	before := slices.Clone(l.Entries)
	l.Entries = slices.DeleteFunc(l.Entries, func(o *Entry) bool {
		return o.within(e) && (o == e || o.Under != e || !o.Type().Serves() || o.Points == 0)
	})
	for _, o := range l.Entries {
		if o.Under == e {
			o.Under = nil
		}
	}
	l.Notes = slices.DeleteFunc(l.Notes, func(n Note) bool {
		onLine := func(o *Entry) bool { return n.Line > 0 && o.line == n.Line }
		return slices.ContainsFunc(before, onLine) && !slices.ContainsFunc(l.Entries, onLine)
	})
	l.Settle()
}

// Resize gives e another number of models, and the cost that goes with it if
// that can be told: from its card, or because its models are bought one by one.
func (e *Entry) Resize(models int) {
	was, grows := e.Models(), len(e.Members)-1
	if e.card != nil {
		grows = min(grows, e.card.grunts)
	}
	e.Members[grows].Count = max(1, e.Members[grows].Count+min(models, maxModels)-was)
	e.hints.size, e.hints.models = counted, e.Models()
	e.confirmSize()
	switch {
	case e.card != nil && !e.card.unpriced && e.Points == e.card.cost(was):
		e.Points = e.card.cost(e.Models())
	case len(e.Members) == 1 && e.Type() != sim.Trooper:
		e.Points = min(e.Points*e.Models()/was, maxPoints)
	}
}

// CorrectSize puts a guessed number of models right. The cost stays as the list has it.
func (e *Entry) CorrectSize(models int) {
	points := e.Points
	e.Resize(models)
	e.Points = points
}

// confirmSize takes the mark off a size that was guessed.
func (e *Entry) confirmSize() {
	if e.Guessed().Has(sim.GuessedSize) {
		p := *e.Members[0].Profile
		p.Guessed = p.Guessed.Without(sim.GuessedSize)
		e.Members[0].Profile = &p
	}
}

// SetBase gives one of e's members a base that is no guess. A unit's other troopers,
// if they had the same guess, are put right with it.
func (e *Entry) SetBase(member int, base geometry.Length) {
	was := e.Members[member].Profile
	for i, m := range e.Members {
		bothTroopers := was.Type == sim.Trooper && m.Profile.Type == sim.Trooper
		sameGuess := was.Guessed.Has(sim.GuessedBase) && m.Profile.Guessed.Has(sim.GuessedBase) && m.Profile.Base == was.Base
		if i == member || bothTroopers && sameGuess {
			e.setBaseOf(i, base)
		}
	}
}

func (e *Entry) setBaseOf(member int, base geometry.Length) {
	p := *e.Members[member].Profile
	if p.StandIn && p.Base != base && (p.Type.Serves() || p.Type == sim.Solo) {
		p = restyled(p, standInOnBase(p.Type, base))
	}
	p.Base = base
	p.Guessed = p.Guessed.Without(sim.GuessedBase)
	e.Members[member].Profile = &p
}

// SetType gives one of an entry's members a type that is no guess. A stand-in gets
// the stats of that type, and the entry moves to where such a model belongs.
func (l *List) SetType(e *Entry, member int, t sim.Type) {
	p := *e.Members[member].Profile
	if p.StandIn && p.Type != t {
		fresh := standInProfile(p.Name, t, e.Points/e.Models())
		if !p.Guessed.Has(sim.GuessedBase) {
			fresh = standInOnBase(t, p.Base)
		}
		p = restyled(p, fresh)
		if t.Leads() {
			p.Resource = l.guessResource(e)
		}
	}
	p.Type = t
	p.Guessed = p.Guessed.Without(sim.GuessedType)
	e.Members[member].Profile = &p
	if member == 0 && e.Under != nil && (t.Leads() || t == sim.Trooper && !e.Under.hasTroopers() || t.Serves() && !e.Under.Type().Leads()) {
		l.Move(e, nil)
	}
	l.Settle()
}

// restyled returns a fresh stand-in with the name and the marks of an old one.
func restyled(old sim.Profile, fresh *sim.Profile) sim.Profile {
	p := *fresh
	p.Name = old.Name
	p.Abilities = old.Abilities
	p.Guessed = old.Guessed
	return p
}

// NewEntry returns one model of a type, with a stand-in's stats to start from.
func NewEntry(name string, t sim.Type, points int) *Entry {
	p := standInProfile(tidy(name), t, points)
	p.Guessed = p.Guessed.Without(sim.GuessedType)
	return &Entry{Name: p.Name, Points: points, Members: []Member{{1, p}}}
}

// within reports whether e is top, or under it at any depth.
func (e *Entry) within(top *Entry) bool {
	for ; e != nil; e = e.Under {
		if e == top {
			return true
		}
	}
	return false
}
