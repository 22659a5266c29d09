package plan

import (
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// Within returns the models of some seats that are within a distance of m, which may be among them.
func Within(s *sim.State, m *sim.Model, d geometry.Length, seats sim.Set[sim.Seat]) (near []*sim.Model) {
	for o := range s.Standing() {
		if seats.Has(o.Seat) && m.Base.Within(o.Base, d) {
			near = append(near, o)
		}
	}
	return near
}

// Marks returns the overrides by which a seat puts one mark on several models. A mark for
// whole units goes on each unit once. The seat's caster pays for an upkeep.
func Marks(s *sim.State, seat sim.Seat, mark sim.Mark, models []sim.ModelID) (actions []sim.Action) {
	mark.By = sim.NoModel
	if caster := s.Caster(seat); caster != nil && mark.Lasts == sim.WhileUpkept {
		mark.By = caster.ID
	}
	covered := map[sim.ModelID]bool{}
	for _, id := range models {
		m, k := s.Model(id), mark
		k.Model = id
		k.Unit = mark.Unit && m.Recruit.Unit != ""
		if !k.Unit || !covered[m.Group] {
			actions = append(actions, sim.Action{Verb: sim.PutMark, Seat: seat, Model: id, Mark: &k})
		}
		covered[m.Group] = true
	}
	return actions
}

// Unmarks returns the overrides by which a seat takes a mark of some name off every model.
func Unmarks(s *sim.State, seat sim.Seat, name string) (actions []sim.Action) {
	for {
		i := slices.IndexFunc(s.Marks, func(k sim.Mark) bool { return k.Name == name && s.Model(k.Model).OnTable() })
		if i < 0 {
			return actions
		}
		a := sim.Action{Verb: sim.Unmark, Seat: seat, Model: s.Marks[i].Model, Mark: &sim.Mark{Name: name}}
		trial, err := s.Try(a)
		if err != nil {
			return actions
		}
		actions, s = append(actions, a), trial.State
	}
}

// LibraryMark is one of the library's rules, as a mark to put on by hand.
type LibraryMark struct {
	sim.Mark
	About string
}

// LibraryMarks returns the first few of the library's rules that can be marks, and that a
// player who has typed some of a name could mean. Those that begin so come first.
func LibraryMarks(typed string) (found []LibraryMark) {
	const most = 5
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return nil
	}
	var begin, hold []string
	for _, e := range rules.Shipped().Entries() {
		name := strings.ReplaceAll(e.Name, "[X]", "["+e.Usual+"]")
		at := strings.Index(strings.ToLower(name), strings.ToLower(typed))
		switch {
		case strings.Contains(name, "[]"): // it is found once the player has typed what stands there
		case at == 0:
			begin = append(begin, name)
		case at > 0:
			hold = append(hold, name)
		}
	}
	slices.Sort(begin)
	for _, name := range slices.Concat(begin, []string{typed}, hold) {
		text, gives, err := rules.Shipped().AsMark(name)
		if err != nil || slices.ContainsFunc(found, func(k LibraryMark) bool { return cardrule.SameName(k.Name, name) }) {
			continue
		}
		rule := cardrule.First(text)
		k := LibraryMark{Mark: sim.Mark{Name: name, Gives: gives}, About: RuleWords(rule)}
		k.Rule = text
		if lasts, marks := rule.Lasts(); marks && !gives {
			k.Lasts = sim.Duration(lasts)
		}
		found = append(found, k)
		if len(found) == most {
			break
		}
	}
	return found
}
