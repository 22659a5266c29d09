package plan

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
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
