package view

import (
	"iter"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

// Table is the table as the seat whose turn it is sees it. It follows from the state
// alone, so the bots of a game can share one.
//
// There is one rule for keeping it true: pass every event to [Table.Follow], call
// [Table.Forget] if the state changed in any other way, and call [Table.Show] before reading.
type Table struct {
	State         *sim.State
	Seat          sim.Seat
	Team, Enemies sim.Set[sim.Seat]
	Friends       []*Model // the seat's own models on the table

	// Ruled is set if the game has card rules.
	Ruled bool

	Size   float64
	Center Vec
	// LongestThreat is no less than any model's [Numbers.Threat].
	LongestThreat float64

	Zones        []Zone
	Flags        []Flag // by id, standing or not
	ContestRange float64
	InZones      [sim.SeatCount]int // each seat's models in any zone
	// Version changes whenever who is at an objective does.
	Version int
	// Edition changes whenever every model's repertoire may have.
	Edition int

	baseIndex
	ground
	flagBounds [2]Vec
	current    bool
	cards      map[*sim.Profile]*Card
	numbers    map[look]*Numbers
	rules      sim.Settings // for which those two hold
}

// Forget has the next Show read the state afresh.
func (t *Table) Forget() { t.current = false }

// Show makes t a view of s.
func (t *Table) Show(s *sim.State) {
	if t.current && t.State == s {
		return
	}
	t.current = true
	t.State = s
	t.Ruled = s.HasCardRules()
	t.Version++
	t.Edition++
	t.Size = Inches(s.Rules.TableSize)
	t.Center = VecOf(s.Rules.Center())
	t.LongestThreat = 0
	if t.cards == nil || t.rules != *s.Rules || len(t.cards) > mostCards {
		t.forgetCards()
	}
	t.layOut()
	t.draw(s.Terrain)
	t.reset(s)
	for i := range s.Models {
		t.enter(&t.models[i], &s.Models[i])
	}
	t.turnTo(s.Turn)
}

// mostCards bounds the memory that a run with many armies gives to their cards.
const mostCards = 1 << 10

// forgetCards drops what was learnt of the models of other games. It otherwise lasts for a whole run.
func (t *Table) forgetCards() {
	t.rules = *t.State.Rules
	t.cards = map[*sim.Profile]*Card{}
	t.numbers = nil
	clear(t.models)
}

func (t *Table) enter(m *Model, source *sim.Model) {
	m.Model = source
	if m.Numbers == nil || m.look.profile != m.Profile {
		if t.cards[m.Profile] == nil {
			t.cards[m.Profile] = t.cardOf(source)
		}
		m.Card = t.cards[m.Profile]
	}
	m.R = Inches(m.Base.Radius)
	m.Holding = Holding{}
	m.Touches = 0
	t.refresh(m)
	t.locate(m)
}

func (t *Table) turnTo(seat sim.Seat) {
	t.Edition++
	t.Seat = seat
	t.Team = t.State.Team(seat)
	t.Enemies = t.State.Enemies(seat)
	t.Friends = t.Friends[:0]
	for m := range t.State.Army(seat) {
		t.Friends = append(t.Friends, t.Model(m.ID))
	}
}

// locate notes where m stands now, or that it has gone.
func (t *Table) locate(m *Model) {
	m.At = VecOf(m.Base.Center)
	t.put(m)
	t.hold(m)
}

// Follow keeps t up to date with an action, which is quicker than reading the state again.
func (t *Table) Follow(events []sim.Event) {
	for i := 0; i < len(events) && t.current; i++ {
		if len(t.State.Models) != t.known || t.Ruled != t.State.HasCardRules() {
			t.Forget()
			return
		}
		switch e := &events[i]; e.Kind {
		case sim.Moved:
			// A move is an event for each leg, and only the last matters.
			if m := t.Model(e.Model); e.At == m.Base.Center {
				t.locate(m)
			}
		case sim.Killed, sim.Left:
			m := t.Model(e.Model)
			t.locate(m)
			if m.Seat == t.Seat && !m.OnTable() {
				t.Edition++
				t.Friends = slices.DeleteFunc(t.Friends, func(o *Model) bool { return o == m })
			}
		case sim.Placed:
			t.assess(t.Model(e.Model))
			t.locate(t.Model(e.Model))
			t.turnTo(t.Seat)
		case sim.TurnBegan:
			t.turnTo(e.Seat)
		case sim.PoolChanged:
			if m := t.Model(e.Model); m.Leads {
				t.assess(m)
			}
		case sim.Damaged, sim.Healed, sim.ConditionGained, sim.ConditionLost:
			t.assess(t.Model(e.Model))
		case sim.Marked, sim.Unmarked:
			if !isMarkedAgain(t.State, events[i+1:], e.Model) {
				t.followMark(t.Model(e.Model))
			}
		case sim.TokensChanged:
			t.Model(e.Model).Edition++
		case sim.Seated, sim.BaseChanged, sim.TerrainPlaced, sim.TerrainRemoved, sim.GameEnded:
			t.Forget()
		default:
		}
	}
}

// isMarkedAgain reports whether some later events change the marks of a model's unit, as a feat does
// for each trooper. The state is already as they leave it, so it is enough to follow the last.
func isMarkedAgain(s *sim.State, later []sim.Event, id sim.ModelID) bool {
	for i := range later {
		if e := &later[i]; (e.Kind == sim.Marked || e.Kind == sim.Unmarked) && s.Model(e.Model).Group == s.Model(id).Group {
			return true
		}
	}
	return false
}

// followMark notes that a model, and so perhaps its unit, has gained or lost a mark.
func (t *Table) followMark(marked *Model) {
	for mate := range t.State.Group(marked.Model) {
		m := t.Model(mate.ID)
		if t.Ruled || m.Stats != m.look.stats || m.Traits != m.look.traits {
			t.refresh(m)
			m.Edition++
		}
	}
	if !t.Ruled {
		return
	}
	if marked.Leads {
		t.Edition++ // Its marks are mostly auras.
	}
	t.draw(t.State.Terrain) // The mark may be an area's.
}

// Army yields some seats' models on the table, in list order.
func (t *Table) Army(seats sim.Set[sim.Seat]) iter.Seq[*Model] {
	return spatial.Tagged(t.index, t.models, spatial.Tags(seats))
}

// Standing returns the model of that id if it is on the table, or nil.
func (t *Table) Standing(id sim.ModelID) *Model {
	if id == sim.NoModel || !t.Model(id).OnTable() {
		return nil
	}
	return t.Model(id)
}

// Caster returns a seat's first caster on the table, or nil.
func (t *Table) Caster(seat sim.Seat) *Model {
	if caster := t.State.Caster(seat); caster != nil {
		return t.Model(caster.ID)
	}
	return nil
}

// Home returns the corner from which a seat sets out.
func (t *Table) Home(seat sim.Seat) Vec {
	return VecOf(t.State.Rules.DeployArea(seat, sim.Deploying).Corner)
}

// KillboxDepth returns how far a base at p is inside a round's killbox. Outside it, that is negative.
func (t *Table) KillboxDepth(p Vec, radius float64, round int) float64 {
	toEdge := min(p.X, p.Y, t.Size-p.X, t.Size-p.Y)
	return Inches(t.State.Rules.Killbox(round)) + Margin - toEdge - radius
}
