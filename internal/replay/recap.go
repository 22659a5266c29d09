package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// Recap is what a player should know of the turns since their last.
type Recap struct {
	From   int      // the moment at which those turns began
	Lost   []string // their models that were destroyed, and by whom
	Hurt   []string // those that were damaged, and live
	Scored []string // who scored, and for what
	Under  []string // enemies' marks and conditions that are on their models now
}

// RecapFor returns the recap for the seat whose turn it is. It reports false if no other
// player has had a turn since its last, or since the game began.
func RecapFor(r *record.Record, seat sim.Seat) (Recap, bool) {
	steps, now := r.Steps(), r.State()
	recap := Recap{From: len(steps)}
	begins := func(e sim.Event) bool { return e.Kind == sim.TurnBegan && e.Seat != seat }
	ends := func(e sim.Event) bool { return e.Kind == sim.TurnEnded && e.Seat == seat }
	var events []sim.Event
	for i, step := range slices.Backward(steps) {
		if slices.ContainsFunc(step.Events, begins) {
			recap.From = i + 1
		}
		if end := slices.IndexFunc(step.Events, ends); end >= 0 {
			// Points are scored as a turn ends, so those of the player's own last turn are news too.
			events = slices.DeleteFunc(slices.Clone(step.Events[:end]), func(e sim.Event) bool { return e.Kind != sim.Scored && e.Kind != sim.FlagTaken })
			events = append(events, step.Events[end:]...)
			break
		}
	}
	if recap.From == len(steps) {
		return recap, false
	}
	for _, step := range steps[recap.From:] {
		events = append(slices.Clip(events), step.Events...)
	}
	recap.Lost = losses(now, seat, events)
	recap.Hurt = wounds(now, seat, events)
	recap.Scored = scores(now, events)
	recap.Under = effects(now, seat)
	return recap, true
}

// groups collects things under headings, in the order in which they come.
type groups struct {
	headings []string
	members  map[string][]string
	troopers map[string]bool // the members that are counted even if there is one, since they name a whole unit
}

func (g *groups) addModel(heading string, m *sim.Model) {
	if g.troopers == nil {
		g.troopers = map[string]bool{}
	}
	g.troopers[cardOf(m)] = m.Recruit.Unit != "" && cardOf(m) == narrate.Unit(m)
	g.add(heading, cardOf(m))
}

func (g *groups) add(heading, member string) {
	if g.members == nil {
		g.members = map[string][]string{}
	}
	if g.members[heading] == nil {
		g.headings = append(g.headings, heading)
	}
	g.members[heading] = append(g.members[heading], member)
}

// lines writes each group by a format that takes its heading and then its members.
func (g *groups) lines(format string) (lines []string) {
	for _, heading := range g.headings {
		var counted groups
		for _, member := range g.members[heading] {
			counted.add(member, member)
		}
		var names []string
		for _, name := range counted.headings {
			if n := len(counted.members[name]); n > 1 || g.troopers[name] {
				name += fmt.Sprintf(" ×%d", n)
			}
			names = append(names, name)
		}
		lines = append(lines, fmt.Sprintf(format, heading, narrate.List(names)))
	}
	return lines
}

func cardOf(m *sim.Model) string { return escape.Line(photo.SubjectOf(m).Card) }

// culprit names who or what dealt some damage.
func culprit(s *sim.State, e *sim.Event) string {
	switch by := s.Model(e.Other); {
	case by != nil:
		return narrate.Player(s, by.Seat) + "’s " + cardOf(by)
	case e.Cause == sim.ByOverride:
		return narrate.Player(s, e.Seat)
	}
	return strings.ToLower(card.Word(e.Cause))
}

func losses(s *sim.State, seat sim.Seat, events []sim.Event) []string {
	var lost groups
	for _, e := range events {
		if m := s.Model(e.Model); (e.Kind == sim.Killed || e.Kind == sim.Left) && m.Seat == seat && !m.OnTable() {
			lost.addModel(culprit(s, &e), m)
		}
	}
	return lost.lines("Lost %[2]s to %[1]s")
}

func wounds(s *sim.State, seat sim.Seat, events []sim.Event) (lines []string) {
	for m := range s.Army(seat) {
		var culprits []string
		total := 0
		for _, e := range events {
			if e.Kind == sim.Damaged && e.Model == m.ID && e.N > 0 {
				total += e.N
				culprits = append(culprits, culprit(s, &e))
			}
		}
		if total > 0 && m.Damage > 0 {
			slices.Sort(culprits)
			lines = append(lines, fmt.Sprintf("%s took %d from %s", narrate.Model(s, m), total, narrate.List(slices.Compact(culprits))))
		}
	}
	return lines
}

func scores(s *sim.State, events []sim.Event) []string {
	var scored groups
	for _, e := range events {
		switch {
		case s.ZoneOf(&e) != nil:
			scored.add(narrate.Player(s, e.Seat), narrate.Zone(s, s.ZoneOf(&e)))
		case s.FlagOf(&e) != nil:
			scored.add(narrate.Player(s, e.Seat), narrate.Flag(s, s.FlagOf(&e)))
		case e.Kind == sim.Scored && e.Cause == sim.ByCaster:
			scored.add(narrate.Player(s, e.Seat), narrate.Model(s, s.Model(e.Model)))
		}
	}
	return scored.lines("%s scored for %s")
}

// troubling are the conditions that a player must deal with.
var troubling = sim.SetOf(sim.KnockedDown, sim.Stationary, sim.OnFire, sim.Corroding, sim.Disrupted)

func effects(s *sim.State, seat sim.Seat) []string {
	var under groups
	for m := range s.Army(seat) {
		for c := range (m.Conditions & troubling).All() {
			under.addModel(card.Word(c), m)
		}
		for i := range s.Marks {
			if k := &s.Marks[i]; s.Covers(k, m) && s.Opposes(k.Seat, seat) && k.Origin != sim.FromCondition && k.Origin != sim.FromLimit {
				under.addModel(escape.Line(k.Name), m)
			}
		}
	}
	lines := under.lines("%s: %s")
	for i := range lines {
		lines[i] = narrate.Capital(lines[i])
	}
	return lines
}
