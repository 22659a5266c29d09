package sim

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
)

// houseRule is the one seam through which a house rule joins the referee. With
// its setting off a rule is not in the list, and costs nothing.
type houseRule interface {
	// forbids may refuse an action before the core rules see it.
	forbids(s *State, a *Action) error
	// bars answers for the queries, and for what no action asks, such as a free strike.
	bars(s *State, m *Model, d deed, target *Model) bool
	// follow may add events after one has been applied.
	follow(g *Game, e Event)
	// note says how the rule bears on a model, if it does.
	note(s *State, m *Model) (HouseNote, bool)
}

// houseRules returns the rules that are switched on.
func houseRules(r *Settings) []houseRule {
	var rules []houseRule
	add := func(on bool, rule houseRule) {
		if on {
			rules = append(rules, rule)
		}
	}
	add(r.KillCredit, killCredit{})
	add(r.Surrender, retreats{})
	add(r.CommandGroups, commandGroups{})
	add(r.ChainOfCommand, chainOfCommand{})
	return rules
}

// noRule is embedded by a rule for the parts of the seam that it leaves alone.
type noRule struct{}

func (noRule) forbids(*State, *Action) error          { return nil }
func (noRule) bars(*State, *Model, deed, *Model) bool { return false }
func (noRule) follow(*Game, Event)                    {}
func (noRule) note(*State, *Model) (HouseNote, bool)  { return HouseNote{}, false }

// deed is something that a house rule can bar a model from.
type deed uint8

const (
	anyAttack deed = iota
	meleeAttack
	fullMove // and so a charge
)

func (s *State) barred(m *Model, d deed, target *Model) bool {
	for _, rule := range s.house {
		if rule.bars(s, m, d, target) {
			return true
		}
	}
	return false
}

// HouseAllows reports whether no house rule forbids an action. It asks nothing of
// the core rules.
func (s *State) HouseAllows(a Action) bool {
	return len(s.house) == 0 || s.houseRefusal(a) == nil
}

// houseRefusal takes a copy, so that with no house rule no action reaches the heap.
func (s *State) houseRefusal(a Action) error {
	for _, rule := range s.house {
		if err := rule.forbids(s, &a); err != nil {
			return err
		}
	}
	return nil
}

// MoveLimit is [Model.Allowance] as the house rules leave it.
func (s *State) MoveLimit(m *Model, verb Verb) geometry.Length {
	if (verb == Move || verb == Run) && s.barred(m, fullMove, nil) {
		return s.hamperedAllowance(m, verb)
	}
	return s.allowance(m, verb)
}

// HouseNote is how a house rule bears on a model, for a player to read.
type HouseNote struct {
	Label string // such as "out of command"
	Why   string
	Via   ModelID // the model to which it was measured, if any
	// Hampered is set if the model can do less than usual.
	Hampered bool
}

// HouseNotes returns what the house rules that are on say about a model.
func (s *State) HouseNotes(m *Model) []HouseNote {
	var notes []HouseNote
	for _, rule := range s.house {
		if note, ok := rule.note(s, m); ok && m.InPlay() {
			notes = append(notes, note)
		}
	}
	return notes
}

// House rules keep what they must remember in marks, so the state has no field
// for any of them, and every front end shows it.

func (k *Mark) isHouseMark(name string) bool { return k.Origin == FromHouseRule && k.Name == name }

func (s *State) markOn(m *Model, name string) *Mark {
	i := slices.IndexFunc(s.Marks, func(k Mark) bool { return k.isHouseMark(name) && s.Covers(&k, m) })
	if i < 0 {
		return nil
	}
	return &s.Marks[i]
}

func (g *Game) dropMark(m *Model, name string, cause Cause) {
	g.expire(func(k *Mark) bool { return k.isHouseMark(name) && g.state.Covers(k, m) }, cause)
}

func (m *Model) mark(name string, lasts Duration) Mark {
	return Mark{Name: name, Model: m.ID, Seat: m.Seat, Effect: Effect{Lasts: lasts}, Origin: FromHouseRule}
}
