package army

import (
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/sim"
)

// What a cost or a size says of a model that no catalog has, in Mk3's terms.
const (
	dearestAttachment = 5
	cheapestMarshaled = 7 // a warjack under a unit
	cheapestHeavy     = 11
	cheapestColossal  = 30
	cheapestEngine    = 12
	usualEssence      = 3 // a horror's
	usualSmallest     = 6
	usualLargest      = 10
	usualSeveral      = 3
)

// The same in Mk2, where everything cost about half.
const (
	dearestMk2Solo    = 3
	cheapestMk2Engine = 9
)

// guessTheRest gives a stand-in to each entry that the catalog lacks.
func (d *draft) guessTheRest() {
	var doubtful []*Entry
	for _, e := range d.Entries {
		if e.Members != nil {
			continue
		}
		t := d.guessType(e)
		d.standIn(e, t)
		if t == sim.Solo && e.Points > 0 && e.Under != nil && e.Under.BattlegroupPoints > 0 {
			doubtful = append(doubtful, e)
		}
	}
	// A cheap model under a caster may be an attachment or a small warbeast. Only
	// the beast spends battlegroup points, so the stated total can tell.
	for _, e := range doubtful {
		if d.stated != nil && d.sum() > d.stated.points {
			d.standIn(e, battlegroupTypeOf(e.Under))
			if d.sum() < d.stated.points || d.BattlegroupSpent(e.Under) == 0 {
				d.standIn(e, sim.Solo)
			}
		}
	}
}

func (l *List) guessType(e *Entry) sim.Type {
	h, parent := e.hints, e.Under
	isUnit := h.size != unsized && h.size != copies
	switch {
	case h.caster:
		return sim.Caster
	case parent == nil && (isUnit || h.size == unsized && isPlural(e.Name) && e.Points > 0):
		return sim.Trooper
	case parent == nil:
		return l.guessByChildren(e)
	case parent.hasTroopers() && (e.Points < cheapestMarshaled || h.size != unsized):
		return sim.Trooper
	case h.serves || e.Points > dearestAttachment:
		return battlegroupTypeOf(parent)
	case e.Points > 0 && (h.cheap || parent.Type() != sim.Caster || l.hasTwin(e)):
		return battlegroupTypeOf(parent)
	}
	return sim.Solo
}

// guessByChildren tells a junior from a unit of fixed size, which both read as solos.
func (l *List) guessByChildren(e *Entry) sim.Type {
	for _, child := range l.Entries {
		switch {
		case child.Under != e:
		case child.Members != nil && child.Type() == sim.Trooper:
			return sim.Trooper
		case child.Members != nil && child.Type().Serves(), child.Points > dearestAttachment && child.hints.size == unsized:
			return sim.Junior
		case child.Points > 0 && child.hints.cheap && child.hints.size == unsized:
			return sim.Junior
		case child.Points > 0:
			return sim.Trooper
		}
	}
	return sim.Solo
}

func (l *List) hasTwin(e *Entry) bool {
	return slices.ContainsFunc(l.Entries, func(o *Entry) bool { return o != e && o.Under == e.Under && o.Name == e.Name })
}

func battlegroupTypeOf(leader *Entry) sim.Type {
	return [...]sim.Type{sim.Focus: sim.Warjack, sim.Fury: sim.Warbeast, sim.Essence: sim.Horror}[leader.Members[0].Profile.Resource]
}

func (l *List) guessResource(e *Entry) sim.Resource {
	for _, child := range l.Entries {
		if child.Under == e && child.Members != nil && child.Type().Serves() {
			return map[sim.Type]sim.Resource{sim.Warbeast: sim.Fury, sim.Horror: sim.Essence}[child.Type()]
		}
	}
	if e.hints.warlock {
		return sim.Fury
	}
	return max(factionOf(l.Faction).resource, factionOf(l.About).resource)
}

func (l *List) standIn(e *Entry, t sim.Type) {
	p := standInProfile(e.Name, t, e.Points/max(1, e.hints.models))
	if t.Leads() {
		p.Resource = l.guessResource(e)
	}
	if t == sim.Trooper && e.Under != nil && !e.Under.StandIn() {
		p = attachmentOf(e.Under, e.Name)
	}
	if t == sim.Solo && e.looksLikeEngine() {
		p = standInOnBase(t, card.HugeBase)
		p.Name = e.Name
	}
	for _, option := range e.hints.options[:min(len(e.hints.options), sim.MaxAbilities)] {
		p.Abilities = append(p.Abilities, sim.Ability{Name: tidy(option)})
	}
	p.Guessed = sim.SetOf(sim.GuessedType, sim.GuessedBase)
	if e.hints.caster && !e.hints.casterGuessed || t == sim.Trooper && e.hints.size != unsized && e.hints.size != several {
		p.Guessed = sim.SetOf(sim.GuessedBase)
	}
	models, certain := e.standInSize(t)
	if !certain {
		p.Guessed = p.Guessed.With(sim.GuessedSize)
	}
	e.Members = []Member{{models, p}}
}

func (e *Entry) standInSize(t sim.Type) (models int, certain bool) {
	switch h := e.hints; {
	case h.size == smallest:
		return usualSmallest, false
	case h.size == largest:
		return usualLargest, false
	case h.size == several, h.size == unsized && t == sim.Trooper && e.Under == nil && isPlural(e.Name):
		return usualSeveral, false
	case h.size == unsized && t == sim.Trooper:
		return 1 + strings.Count(e.Name, " & "), false
	case h.size == unsized:
		// What reads as a solo may be a unit of fixed size.
		return 1, t != sim.Solo
	}
	return max(1, e.hints.models), true
}

// engineWords are in the names of battle engines, which a list may have for free.
var engineWords = []string{"engine", "chariot", "carriage", "wagon", "blockhouse"}

// looksLikeEngine reports whether a lone model is too dear for a solo, or is named as a vehicle.
func (e *Entry) looksLikeEngine() bool {
	cheapest := cheapestEngine
	if e.hints.cheap {
		cheapest = cheapestMk2Engine
	}
	dear := e.Points/max(1, e.hints.models) >= cheapest && !strings.Contains(e.Name, " & ")
	return e.Under == nil && (dear || namesEngine(e.Name))
}

func namesEngine(name string) bool {
	return slices.ContainsFunc(words(name), func(word string) bool { return slices.Contains(engineWords, word) })
}

// standInOnBase returns a stand-in whose type and base are known.
func standInOnBase(t sim.Type, base geometry.Length) *sim.Profile {
	points := 0
	switch {
	case base == card.HugeBase:
		points = cheapestColossal
	case base >= heavy.base*geometry.Millimetre:
		points = cheapestHeavy
	}
	p := standInProfile("", t, points)
	if t == sim.Solo && base == card.HugeBase {
		engine.apply(p)
		p.Boxes = engineBoxes
	}
	p.Base = base
	p.Guessed = 0
	return p
}

// attachmentOf returns a stand-in that keeps pace with its unit: one more of its troopers.
func attachmentOf(unit *Entry, name string) *sim.Profile {
	p := *unit.Members[len(unit.Members)-1].Profile
	p.Name = name
	p.Type = sim.Trooper
	p.StandIn = true
	p.Outdated = false
	p.Abilities = nil
	p.Traits = p.Traits.Without(sim.Officer)
	if slices.Contains(words(name), "officer") {
		p.Traits = p.Traits.With(sim.Officer)
	}
	return &p
}

// standInProfile returns a middling model of its type and cost, fit to play with.
func standInProfile(name string, t sim.Type, points int) *sim.Profile {
	p := card.Default(t)
	p.Name, p.StandIn = name, true
	p.Guessed = sim.SetOf(sim.GuessedType, sim.GuessedBase)
	blade := sim.Weapon{Name: "Weapon", Range: geometry.Inch, POW: 11}
	switch {
	case t.Leads():
		p.Weapons = []sim.Weapon{blade, {Name: "Spell", Kind: sim.Magic, Range: 10 * geometry.Inch, POW: 12, Cost: 2}}
		if t == sim.Junior {
			p.Stats[sim.Power] = 3
		}
	case t.Serves():
		sizeByCost(&p, points)
		if t == sim.Horror {
			p.Stats[sim.Power] = usualEssence
		}
	case t == sim.Trooper:
		blade.POW = 10
		p.Boxes = 1
		p.Stats[sim.DEF] = 13
		p.Stats[sim.ARM] = 13
		p.Weapons = []sim.Weapon{blade}
	default:
		p.Weapons = []sim.Weapon{blade}
	}
	return &p
}

// weightClass is the middling stats of a kind of large model.
type weightClass struct {
	base               geometry.Length // in millimetres
	spd, str, def, arm int8
	rows               int // of its grid
}

var (
	light    = weightClass{base: 40, spd: 6, str: 8, def: 13, arm: 16, rows: 4}
	heavy    = weightClass{base: 50, spd: 5, str: 11, def: 12, arm: 18, rows: 5}
	colossal = weightClass{base: 120, spd: 5, str: 16, def: 9, arm: 19, rows: 9}
	engine   = weightClass{base: 120, spd: 5, str: 11, def: 10, arm: 19}
)

const engineBoxes = 30

func (c weightClass) apply(p *sim.Profile) {
	p.Base = c.base * geometry.Millimetre
	p.Stats[sim.SPD] = c.spd
	p.Stats[sim.STR] = c.str
	p.Stats[sim.DEF] = c.def
	p.Stats[sim.ARM] = c.arm
	p.Weapons = []sim.Weapon{
		{Name: "Left", Range: geometry.Inch, POW: int(c.str) + 3},
		{Name: "Right", Range: geometry.Inch, POW: int(c.str) + 5},
	}
}

// sizeByCost makes a warjack, warbeast or horror as large as its cost suggests.
func sizeByCost(p *sim.Profile, points int) {
	class := light
	switch {
	case points >= cheapestColossal:
		class = colossal
	case points >= cheapestHeavy:
		class = heavy
	}
	class.apply(p)
	if p.Type == sim.Warjack {
		p.Weapons[0].Mount, p.Weapons[1].Mount = sim.LeftArm, sim.RightArm
		p.Grid = must(sim.NewGrid(append(slices.Repeat([]string{"......"}, class.rows-3), ".L..R.", "LLMCRR", "xMMCCx")...))
	} else {
		p.Grid = must(sim.NewSpiral(2*class.rows-2, 2*class.rows, 2*class.rows-2))
	}
	p.Boxes = p.Grid.Count()
}

// isPlural guesses whether a name is a unit's. One with a comma or a rank is a character's.
func isPlural(name string) bool {
	all := words(name)
	if len(all) == 0 || strings.ContainsAny(name, ",.") {
		return false
	}
	// "Guardian of Souls" is one model, and "Daughters of the Flame" several.
	if of := slices.Index(all, "of"); of > 0 {
		all = all[:of]
	}
	last := all[len(all)-1]
	singular := strings.HasSuffix(last, "ss") || strings.HasSuffix(last, "us") || strings.HasSuffix(last, "is")
	return strings.HasSuffix(last, "s") && !singular || strings.HasSuffix(last, "men") || last == "infantry" || last == "crew"
}
