package bot

import (
	"iter"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

// field is the table as the seat whose turn it is sees it, laid out for quick
// reading. It follows from the state alone, so the bots of a game can share one.
type field struct {
	state   *sim.State
	stale   bool // it must be drawn again
	seat    sim.Seat
	enemies sim.Set[sim.Seat]

	crowd
	friends []*body // on the table
	longest float64 // no model threatens more than this beyond its base
	ground

	size, zoneRadius, flagRadius, contestRange float64
	center                                     vec
	flags                                      [sim.SeatCount]vec

	// What the foes hold. The era changes whenever that may have.
	era      int
	inZone   int
	nearFlag [sim.SeatCount]struct {
		seats  sim.Set[sim.Seat]
		effort int // roughly, the attacks that it takes to clear them
	}
	held [sim.SeatCount]holdings
}

func (f *field) draw(s *sim.State) {
	r := s.Rules
	f.state = s
	f.stale = false
	f.longest = 0
	f.held = [sim.SeatCount]holdings{}
	f.size = inchesOf(r.TableSize)
	f.center = vecOf(r.Center())
	f.zoneRadius = inchesOf(r.Zone().Radius)
	f.flagRadius, f.contestRange = inchesOf(r.Flag(sim.SW).Radius), inchesOf(r.FlagContestRange)
	for owner := range f.flags {
		f.flags[owner] = vecOf(r.Flag(sim.Seat(owner)).Center)
	}
	f.ground.draw(s.Terrain)
	f.reset(s)
	for i := range s.Models {
		b := &f.bodies[i]
		b.Model = &s.Models[i]
		if b.card != b.Profile {
			b.arms, b.r = armsOf(b.Profile), inchesOf(b.Base.Radius)
		}
		b.holding = holding{}
		f.assess(b)
		f.locate(b)
	}
	f.turnTo(s.Turn)
}

func (f *field) turnTo(seat sim.Seat) {
	f.seat = seat
	f.enemies = sim.AllSeats.Without(seat)
	f.friends = f.friends[:0]
	for m := range f.state.Army(seat) {
		f.friends = append(f.friends, f.body(m.ID))
	}
	f.count()
}

// locate notes where b stands now, or that it has gone.
func (f *field) locate(b *body) {
	held := &f.held[b.Seat]
	held.add(b, -1)
	b.at = vecOf(b.Base.Center)
	b.holding = holding{}
	b.touches = 0
	b.cover = unknown
	f.put(b)
	if !b.OnTable() {
		return
	}
	b.holding = f.holdingAt(b.at, b.r)
	for owner := range b.contests.All() {
		if b.at.within(f.flags[owner], f.flagRadius+b.r+0.01) {
			b.touches = b.touches.With(owner)
		}
	}
	held.add(b, 1)
}

// follow keeps f up to date with an action, which is quicker than drawing it again.
func (f *field) follow(events []sim.Event) {
	for i := 0; i < len(events) && !f.stale; i++ {
		switch e := &events[i]; e.Kind {
		case sim.Moved, sim.Killed, sim.Left:
			b := f.body(e.Model)
			if e.Kind == sim.Moved && e.At != b.Base.Center {
				continue // it has gone on from there
			}
			f.locate(b)
			if b.Seat != f.seat {
				f.count()
			} else if e.Kind != sim.Moved {
				f.friends = slices.DeleteFunc(f.friends, func(o *body) bool { return o == b })
			}
		case sim.Placed:
			f.locate(f.body(e.Model))
			f.turnTo(f.seat)
		case sim.TurnBegan:
			f.turnTo(e.Seat)
		case sim.PoolChanged:
			if b := f.body(e.Model); b.leads {
				f.assess(b)
			}
		case sim.Damaged, sim.Healed, sim.ConditionGained, sim.ConditionLost:
			f.assess(f.body(e.Model))
		case sim.Marked, sim.Unmarked:
			f.assessUnder(f.body(e.Model))
		case sim.Seated, sim.Added, sim.TerrainPlaced, sim.TerrainRemoved, sim.GameEnded:
			f.stale = true
		default:
		}
	}
}

func (f *field) assess(b *body) {
	b.assess()
	if far := b.speed() + b.threatRange; far > f.longest {
		f.longest = far
	}
}

// assessUnder assesses the models that a mark on b may cover.
func (f *field) assessUnder(b *body) {
	for m := range f.state.Group(b.Model) {
		f.assess(f.body(m.ID))
	}
}

// foes yields the other seats' bodies on the table, in list order.
func (f *field) foes() iter.Seq[*body] {
	return spatial.Tagged(f.sieve, f.bodies, spatial.Tags(f.enemies))
}

// standing returns a model's body, if it is on the table.
func (f *field) standing(id sim.ModelID) *body {
	if id == sim.NoModel || !f.body(id).OnTable() {
		return nil
	}
	return f.body(id)
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
