package army

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/sim"
)

// A typed line can leave much open: whether a number is a cost or a size, whether a
// cost is for one copy or for all, and what the entry belongs to. This file settles
// those from the catalog, and failing that from the list's stated total.

// guessFaction gives a list that names no faction the one that its cards have.
func (d *draft) guessFaction(catalog *Catalog) {
	if d.Faction != "" {
		return
	}
	for _, e := range d.Entries {
		o := catalog.find(e.Name, e.hints.tag, "")
		if o != nil && (o.profile().Type == sim.Caster || !factionOf(o.faction).forHire) {
			d.Faction = o.faction
			return
		}
	}
}

// readNumbers decides what each bare number of an entry stands for.
func (d *draft) readNumbers(e *Entry, o *catalogCard) {
	h := &e.hints
	if n := h.numberBefore; n > 0 {
		isCost := o != nil && o.costs(n) && !isPlural(e.Name) || o == nil && !isPlural(e.Name)
		if h.unpriced && isCost {
			e.Points, h.unpriced = n, false
		} else {
			h.times = n
		}
	}
	if o == nil {
		// Nobody fields so many of one unit.
		const fewestGrunts = 4
		if h.size == unsized && h.times >= fewestGrunts && isPlural(e.Name) {
			h.size, h.models, h.times = counted, h.times, 0
		}
		return
	}
	if h.costMayBeSize && h.size == unsized && o.comesAs(e.Points) {
		if !o.costs(e.Points) {
			h.size, h.models = counted, e.Points
			e.Points, h.unpriced = 0, true
		} else if o.cost(e.Points) != e.Points {
			d.warn(e.line, "(%d) is read as the cost of %s: for so many models, write (%d models)", e.Points, e.Name, e.Points)
		}
	}
	// "Anvil (2)" is two of them, since no edition has it at so small a part of its price.
	const mostInBrackets, priceRatio = 4, 3
	if h.costMayBeSize && h.times == 0 && o.maxModels == 1 && !o.unpriced && e.Points > 1 && e.Points <= mostInBrackets && e.Points*priceRatio <= o.points {
		d.remark(e.line, "(%d) is read as so many of %s: for a cost, write (%d pts)", e.Points, e.Name, e.Points)
		h.times = e.Points
		e.Points, h.unpriced = 0, true
	}
	const mostCopies = 3
	if h.size == unsized && h.times >= mostCopies && o.comesAs(h.times) {
		if h.times == mostCopies {
			d.warn(e.line, "%s is read as one unit of %d models: for %d units, add (min) or (max)", e.Name, h.times, h.times)
		}
		h.size, h.models, h.times = counted, h.times, 0
	}
	// A unit's cost tells its size.
	if h.size == unsized && o.maxModels > o.models && o.maxPoints > o.points && e.Points >= o.maxPoints && e.Points != o.points*h.times {
		h.size = largest
	}
	if o.profile().Type == sim.Caster && e.Points > 0 && !h.cheap && o.points == 0 {
		e.BattlegroupPoints, e.Points = e.Points, 0
	}
}

// costs reports whether n is what o costs at either of its sizes.
func (o *catalogCard) costs(n int) bool {
	return !o.unpriced && (n == o.points || n == o.maxPoints)
}

// comesAs reports whether o is a unit that can have n models.
func (o *catalogCard) comesAs(n int) bool { return o.isUnit() && o.models <= n && n <= o.maxModels }

// expandCopies turns "2x Anvil" into two entries. It returns the sets of copies whose
// cost may be for each or for all, with the cost that was written.
func (d *draft) expandCopies(catalog *Catalog) (unsure []copiesOf) {
	var entries []*Entry
	for _, e := range d.Entries {
		o := catalog.cardFor(e, d.Faction)
		d.readNumbers(e, o)
		c := copiesOf{written: e.Points}
		for range e.hints.times - 1 {
			c.entries = append(c.entries, new(*e))
		}
		// The original comes last, so that what is under it follows it.
		c.entries = append(c.entries, e)
		entries = append(entries, c.entries...)
		n := len(c.entries)
		switch {
		case n == 1, c.written == 0, c.written%n != 0 && e.hints.timesAfterCost:
		case o != nil && o.costs(c.written/n) && c.written%n == 0 && !e.hints.timesAfterCost:
			c.share()
		case o != nil && o.costs(c.written), e.hints.timesAfterCost:
		default:
			c.share()
			unsure = append(unsure, c)
		}
	}
	d.Entries = entries
	return unsure
}

// copiesOf is the entries that one line stands for.
type copiesOf struct {
	entries []*Entry
	written int // the cost on the line
}

// share takes the written cost for that of all the copies together.
func (c copiesOf) share() {
	n := len(c.entries)
	for i, e := range c.entries {
		e.Points = c.written*(i+1)/n - c.written*i/n
	}
}

// settleCopies lets the stated total say whether a cost was for each copy, or else warns.
func (d *draft) settleCopies(unsure []copiesOf) {
	addsUp := func() bool { return d.stated != nil && d.sum() == d.stated.points }
	if len(unsure) == 0 || addsUp() {
		return
	}
	for _, c := range unsure {
		for _, e := range c.entries {
			e.Points = c.written
		}
	}
	if addsUp() {
		return
	}
	for _, c := range unsure {
		c.share()
		e := c.entries[0]
		d.warn(e.line, "%d is read as the cost of all %d of %s: if it is for each, write the cost and then x%d", c.written, len(c.entries), e.Name, len(c.entries))
	}
}

// guessCaster takes the first entry of a typed list for its caster, if no other is.
func (d *draft) guessCaster() {
	first := d.Entries[0]
	if d.casterUnmarked && !slices.ContainsFunc(d.Entries, isCasterEntry) && first.Members == nil && first.hints.size == unsized {
		first.hints.caster = true
		first.hints.casterGuessed = true
	}
}

// arrange puts entries under those that they belong to, where the list does not.
// That is all of them if it has lost its dashes. It returns those that it only guesses to be
// in a battlegroup.
func (d *draft) arrange() (guessed []*Entry) {
	dashesLost := !slices.ContainsFunc(d.Entries, func(e *Entry) bool { return e.Under != nil })
	for i, e := range d.Entries {
		above := d.Entries[:i]
		switch {
		case e.Under != nil || e.hints.caster || i == 0:
		case e.card != nil && e.card.attaches && e.Type() == sim.Trooper:
			e.Under = unitFor(e, above)
		case !dashesLost:
		case e.card != nil && e.card.attaches:
			e.Under = lastWhere(above, isCasterEntry)
		case e.Members != nil && e.Type().Serves():
			e.Under = juniorFor(above)
		case e.Members == nil && d.dashesMatter:
			e.Under = guessParent(e, above)
			if e.Under != nil && isCasterEntry(e.Under) {
				guessed = append(guessed, e)
			}
		}
	}
	return guessed
}

// settleBattlegroup takes guessed entries out of the battlegroup, the last first, until
// the list comes to its stated total. Without a total it warns, since the guess saves points.
func (d *draft) settleBattlegroup(guessed []*Entry) {
	for _, e := range slices.Backward(guessed) {
		switch {
		case d.stated == nil:
			d.warn(e.line, "%s is taken for part of the battlegroup of %s: to be sure, put a dash before each entry that is", e.Name, e.Under.Name)
		case d.sum() < d.stated.points:
			e.Under = nil
			d.standIn(e, d.guessType(e))
		}
	}
}

func isCasterEntry(e *Entry) bool {
	return e.hints.caster || e.Members != nil && e.Type() == sim.Caster
}

func isUnitEntry(e *Entry) bool {
	if e.Members != nil {
		return e.Under == nil && e.hasTroopers()
	}
	return e.Under == nil && (e.hints.size != unsized && e.hints.size != copies || isPlural(e.Name))
}

func lastWhere(entries []*Entry, is func(*Entry) bool) *Entry {
	for _, e := range slices.Backward(entries) {
		if is(e) {
			return e
		}
	}
	return nil
}

// unitFor returns the nearest unit above that shares a word with an attachment's
// name, or else the nearest of all.
func unitFor(attachment *Entry, above []*Entry) *Entry {
	nearest := lastWhere(above, isUnitEntry)
	if len(above) > 0 && nearest == topOf(above[len(above)-1]) {
		return nearest
	}
	return cmp.Or(lastWhere(above, func(e *Entry) bool { return isUnitEntry(e) && sharesWord(e, attachment) }), nearest)
}

func sharesWord(a, b *Entry) bool {
	theirs := stems(b.Name)
	return slices.ContainsFunc(stems(a.Name), func(word string) bool { return slices.Contains(theirs, word) })
}

func topOf(e *Entry) *Entry {
	for e.Under != nil {
		e = e.Under
	}
	return e
}

// juniorFor returns the junior that a warjack or warbeast follows, if the caster has
// had its own already. Otherwise it returns nil, which leaves it to the caster.
func juniorFor(above []*Entry) *Entry {
	top := topOf(above[len(above)-1])
	serves := func(e *Entry) bool { return e.Members != nil && e.Type().Serves() }
	if top.Members != nil && top.Type() == sim.Junior && slices.ContainsFunc(above, serves) {
		return top
	}
	return nil
}

// guessParent places an entry that no catalog has. What follows the caster at a
// warjack's price is one, and so on up to the first that is not. An officer joins the
// unit above.
func guessParent(e *Entry, above []*Entry) *Entry {
	previous := above[len(above)-1]
	top := topOf(previous)
	inBattlegroup := isCasterEntry(top) || previous.Members != nil && previous.Type().Serves()
	likeWarjack := e.hints.size == unsized && !isPlural(e.Name) && !strings.Contains(e.Name, "&") && !namesEngine(e.Name) &&
		(e.Points > dearestAttachment || e.hints.cheap && e.Points > dearestMk2Solo)
	namesAttachment := slices.ContainsFunc(stems(e.Name), func(word string) bool { return slices.Contains(attachmentWords, word) })
	switch {
	case inBattlegroup && likeWarjack:
		return lastWhere(above, isCasterEntry)
	case isUnitEntry(top) && namesAttachment && sharesWord(top, e):
		return top
	}
	return nil
}
