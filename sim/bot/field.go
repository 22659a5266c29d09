package bot

import (
	"iter"
	"math"
	"slices"

	"github.com/kommandant/kommandant/internal/sieve"
	"github.com/kommandant/kommandant/sim"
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

// holdings sums up what one seat's models hold.
type holdings struct {
	inZone           int
	effort, touching [sim.SeatCount]int // by flag
}

// add counts a body in, or out if n is -1.
func (h *holdings) add(b *body, n int) {
	h.inZone += n * oneIf(b.inZone)
	for owner := range b.contests.All() {
		h.effort[owner] += n * b.bulk
		h.touching[owner] += n * oneIf(b.touches.Has(owner))
	}
}

func (f *field) draw(s *sim.State) {
	r := s.Rules
	f.state, f.stale, f.longest, f.held = s, false, 0, [sim.SeatCount]holdings{}
	f.size, f.center, f.zoneRadius = inchesOf(r.TableSize), vecOf(r.Center()), inchesOf(r.Zone().Radius)
	f.flagRadius, f.contestRange = inchesOf(r.Flag(sim.SW).Radius), inchesOf(r.FlagContestRange)
	for owner := range f.flags {
		f.flags[owner] = vecOf(r.Flag(sim.Seat(owner)).Center)
	}
	f.ground.draw(s.Terrain)
	f.reset(s)
	for i := range s.Models {
		b := &f.bodies[i]
		if b.Model = &s.Models[i]; b.card != b.Profile {
			b.arms, b.r = armsOf(b.Profile), inchesOf(b.Base.Radius)
		}
		b.holding = holding{}
		f.assess(b)
		f.locate(b)
	}
	f.turnTo(s.Turn)
}

func (f *field) turnTo(seat sim.Seat) {
	f.seat, f.enemies, f.friends = seat, sim.AllSeats.Without(seat), f.friends[:0]
	for m := range f.state.Army(seat) {
		f.friends = append(f.friends, f.body(m.ID))
	}
	f.count()
}

// locate notes where b stands now, or that it has gone.
func (f *field) locate(b *body) {
	held := &f.held[b.Seat]
	held.add(b, -1)
	b.at, b.holding, b.touches, b.cover = vecOf(b.Base.Center), holding{}, 0, unknown
	if f.put(b); !b.OnTable() {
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

func (f *field) holdingAt(p vec, radius float64) holding {
	h, reach := holding{inZone: p.within(f.center, f.zoneRadius+radius)}, f.flagRadius+f.contestRange+radius
	if !f.byFlag(p, reach+margin) {
		return h
	}
	for owner := range f.flags {
		h.contests |= sim.Set[sim.Seat](oneIf(p.within(f.flags[owner], reach))) << owner
	}
	return h
}

// byFlag reports whether p is within d of where any flag stands or stood. They mirror each other.
func (f *field) byFlag(p vec, d float64) bool {
	return vec{f.center.x - math.Abs(p.x-f.center.x), f.center.y - math.Abs(p.y-f.center.y)}.within(f.flags[sim.SW], d)
}

// count sums up what the foes hold.
func (f *field) count() {
	f.era, f.inZone = f.era+1, 0
	clear(f.nearFlag[:])
	for seat := range f.enemies.All() {
		f.inZone += f.held[seat].inZone
		for owner, effort := range &f.held[seat].effort {
			if near := &f.nearFlag[owner]; effort > 0 {
				near.seats, near.effort = near.seats.With(seat), near.effort+effort
			}
		}
	}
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
			if f.locate(b); b.Seat != f.seat {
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
func (f *field) foes() iter.Seq[*body] { return sieve.Tagged(f.sieve, f.bodies, sieve.Tags(f.enemies)) }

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
