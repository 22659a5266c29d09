package view

import (
	"iter"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

// Table is the table as the seat whose turn it is sees it, laid out for quick
// reading. It follows from the state alone, so the bots of a game can share one.
type Table struct {
	State   *sim.State
	Stale   bool // it must be drawn again
	Seat    sim.Seat
	Enemies sim.Set[sim.Seat]

	baseIndex
	Friends []*Model // on the table
	Longest float64  // no model threatens more than this beyond its base
	ground

	Size, ZoneRadius, FlagRadius, ContestRange float64
	Center                                     Vec
	Flags                                      [sim.SeatCount]Vec

	// What the foes hold. The era changes whenever that may have.
	Version  int
	InZone   int
	NearFlag [sim.SeatCount]struct {
		Seats  sim.Set[sim.Seat]
		Effort int // roughly, the attacks that it takes to clear them
	}
	Held [sim.SeatCount]holdings
}

func (f *Table) Draw(s *sim.State) {
	r := s.Rules
	f.State = s
	f.Stale = false
	f.Longest = 0
	f.Held = [sim.SeatCount]holdings{}
	f.Size = Inches(r.TableSize)
	f.Center = VecOf(r.Center())
	f.ZoneRadius = Inches(r.Zone().Radius)
	f.FlagRadius, f.ContestRange = Inches(r.Flag(sim.SW).Radius), Inches(r.FlagContestRange)
	for owner := range f.Flags {
		f.Flags[owner] = VecOf(r.Flag(sim.Seat(owner)).Center)
	}
	f.ground.draw(s.Terrain)
	f.reset(s)
	for i := range s.Models {
		b := &f.models[i]
		b.Model = &s.Models[i]
		if b.Card != b.Profile {
			b.weaponSummary, b.R = summarise(b.Profile), Inches(b.Base.Radius)
		}
		b.Holding = Holding{}
		f.assess(b)
		f.locate(b)
	}
	f.turnTo(s.Turn)
}

func (f *Table) turnTo(seat sim.Seat) {
	f.Seat = seat
	f.Enemies = sim.AllSeats.Without(seat)
	f.Friends = f.Friends[:0]
	for m := range f.State.Army(seat) {
		f.Friends = append(f.Friends, f.Model(m.ID))
	}
	f.count()
}

// locate notes where b stands now, or that it has gone.
func (f *Table) locate(b *Model) {
	held := &f.Held[b.Seat]
	held.add(b, -1)
	b.At = VecOf(b.Base.Center)
	b.Holding = Holding{}
	b.Touches = 0
	b.cover = Unknown
	f.put(b)
	if !b.OnTable() {
		return
	}
	b.Holding = f.HoldingAt(b.At, b.R)
	for owner := range b.Contests.All() {
		if b.At.Within(f.Flags[owner], f.FlagRadius+b.R+0.01) {
			b.Touches = b.Touches.With(owner)
		}
	}
	held.add(b, 1)
}

// Follow keeps f up to date with an action, which is quicker than drawing it again.
func (f *Table) Follow(events []sim.Event) {
	for i := 0; i < len(events) && !f.Stale; i++ {
		switch e := &events[i]; e.Kind {
		case sim.Moved, sim.Killed, sim.Left:
			b := f.Model(e.Model)
			if e.Kind == sim.Moved && e.At != b.Base.Center {
				continue // it has gone on from there
			}
			f.locate(b)
			if b.Seat != f.Seat {
				f.count()
			} else if e.Kind != sim.Moved {
				f.Friends = slices.DeleteFunc(f.Friends, func(o *Model) bool { return o == b })
			}
		case sim.Placed:
			f.locate(f.Model(e.Model))
			f.turnTo(f.Seat)
		case sim.TurnBegan:
			f.turnTo(e.Seat)
		case sim.PoolChanged:
			if b := f.Model(e.Model); b.Leads {
				f.assess(b)
			}
		case sim.Damaged, sim.Healed, sim.ConditionGained, sim.ConditionLost:
			f.assess(f.Model(e.Model))
		case sim.Marked, sim.Unmarked:
			f.assessUnder(f.Model(e.Model))
		case sim.Seated, sim.Added, sim.TerrainPlaced, sim.TerrainRemoved, sim.GameEnded:
			f.Stale = true
		default:
		}
	}
}

func (f *Table) assess(b *Model) {
	b.assess()
	if far := b.Speed() + b.ThreatRange; far > f.Longest {
		f.Longest = far
	}
}

// assessUnder assesses the models that a mark on b may cover.
func (f *Table) assessUnder(b *Model) {
	for m := range f.State.Group(b.Model) {
		f.assess(f.Model(m.ID))
	}
}

// Foes yields the other seats' bodies on the table, in list order.
func (f *Table) Foes() iter.Seq[*Model] {
	return spatial.Tagged(f.index, f.models, spatial.Tags(f.Enemies))
}

// Standing returns a model's body, if it is on the table.
func (f *Table) Standing(id sim.ModelID) *Model {
	if id == sim.NoModel || !f.Model(id).OnTable() {
		return nil
	}
	return f.Model(id)
}

func OneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
