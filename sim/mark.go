package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/support/enum"
)

// Effect is what a spell, a feat or any other card rule does while it lasts.
type Effect struct {
	Changes Stats
	Grants  Set[Trait]
	Lasts   Duration
	// Rule is the text of the card rule that says what else it does, if one does.
	Rule string
}

// Duration is how long a mark stays.
type Duration uint8

// The durations.
const (
	ForRound        Duration = iota // until the next turn of the seat that made it
	ForTurn                         // until this turn ends
	WhileUpkept                     // while its caster pays a point a turn
	ForGood                         // until it is taken off
	ForActivation                   // until an activation ends
	UntilActivation                 // until its model's next activation opens
	ThroughNextTurn                 // until the end of the next turn of its model's player
)

var durationNames = []string{"round", "turn", "upkeep", "game", "activation", "next_activation", "next_turn"}

func (d Duration) String() string { return enum.Name(d, durationNames) }

// Mark is an effect on a model. One that changes nothing is a token or a note.
type Mark struct {
	Name  string
	Model ModelID
	Unit  bool    // it covers the model's whole unit
	By    ModelID // who cast it, if anyone did
	Seat  Seat    // who made it
	Effect
	// Origin is what kind of thing made it. Rules look for their own marks by origin as well
	// as by name, so a player's note never sets one off.
	Origin Origin
	// Gives is set if its model has the Rule as if it were on its card. Otherwise the rule's
	// "while marked" clauses hold for it.
	Gives bool
	// Area is the terrain that is on the table while it lasts, if any. Its model made that.
	Area *Terrain
	// MadeIn holds the seat in whose turn it was made, if its round runs until that seat's next.
	MadeIn Set[Seat]
	// Weapon is the one of its maker's whose rule made it, if any.
	Weapon WeaponNumber

	rule   ruleID
	serial markSerial
}

// Origin is the kind of thing that made a [Mark].
type Origin uint8

// The origins.
const (
	FromPlayer Origin = iota // an override, a token or a note
	FromSpell
	FromHouseRule
	FromAnimus
	FromFeat
	FromCondition // it times the condition of its name
	FromRule      // on a card, and no spell
	FromLimit     // it says that the card rule of its name has been used
)

var originNames = []string{
	FromPlayer:    "player",
	FromSpell:     "spell",
	FromHouseRule: "house_rule",
	FromAnimus:    "animus",
	FromFeat:      "feat",
	FromCondition: "condition",
	FromRule:      "rule",
	FromLimit:     "limit",
}

func (o Origin) String() string { return enum.Name(o, originNames) }

// Covers reports whether k is on m.
func (s *State) Covers(k *Mark, m *Model) bool {
	return k.Model == m.ID || k.Unit && s.Model(k.Model).Group == m.Group
}

func (e *Effect) check() error {
	for stat, change := range e.Changes {
		if err := checkRange(Stat(stat).String(), int(change), -MaxStat, MaxStat); err != nil {
			return err
		}
	}
	return cmp.Or(checkRange("the duration", int(e.Lasts), 0, int(ThroughNextTurn)), checkRules(e.Rule))
}

func (s *State) checkMark(k *Mark) error {
	switch {
	case k == nil || k.Name == "" || s.Model(k.Model) == nil || !s.knows(k.By) || !k.Seat.valid():
		return errors.New("a mark needs a name, a model and a seat")
	case k.Lasts == WhileUpkept && k.By == NoModel:
		return fmt.Errorf("mark %.40q is an upkeep, so it needs a caster", k.Name)
	case k.Gives && k.Rule == "":
		return fmt.Errorf("mark %.40q gives a rule, and has none", k.Name)
	case k.Area != nil:
		if err := cmp.Or(k.Area.check(s.Rules), checkRange("the number of pieces", len(s.Terrain)+1, 1, MaxTerrain)); err != nil {
			return err
		}
	}
	return cmp.Or(checkName("mark", k.Name), k.check(), checkRange("the number of marks", len(s.Marks)+1, 1, MaxMarks))
}

func (s *State) addMark(k Mark) {
	s.enterMark(&k)
	s.Marks = append(s.Marks, k)
	s.refreshUnder(&k)
}

func (s *State) removeMark(i int) {
	old := s.Marks[i]
	s.Marks = slices.Delete(s.Marks, i, i+1)
	s.forgetMark(&old)
	s.refreshUnder(&old)
}

// refreshUnder refreshes the models that a mark is on, or was.
func (s *State) refreshUnder(k *Mark) {
	if k.Changes == (Stats{}) && k.Grants == 0 {
		return
	}
	if !k.Unit {
		s.refresh(s.Model(k.Model))
		return
	}
	// One pass for the whole unit: one for each member is slow when both are many.
	member := s.Model(k.Model)
	var shared influence
	own := map[ModelID]influence{}
	for i := range s.Marks {
		switch k := &s.Marks[i]; {
		case s.Model(k.Model).Group != member.Group:
		case k.Unit:
			shared.add(&k.Effect)
		default:
			sum := own[k.Model]
			sum.add(&k.Effect)
			own[k.Model] = sum
		}
	}
	for m := range s.Group(member) {
		sum := own[m.ID]
		sum.join(&shared)
		sum.settle(m)
	}
}

// refresh works out a model's stats and traits from its marks.
func (s *State) refresh(m *Model) {
	var sum influence
	for i := range s.Marks {
		if k := &s.Marks[i]; s.Covers(k, m) {
			sum.add(&k.Effect)
		}
	}
	sum.settle(m)
}

// influence is the sum of some effects.
type influence struct {
	changes [statCount]int
	grants  Set[Trait]
	marked  bool
}

func (f *influence) add(e *Effect) {
	f.grants, f.marked = f.grants|e.Grants, true
	for stat, change := range &e.Changes {
		f.changes[stat] += int(change)
	}
}

func (f *influence) join(o *influence) {
	f.grants, f.marked = f.grants|o.grants, f.marked || o.marked
	for stat, change := range &o.changes {
		f.changes[stat] += change
	}
}

// settle gives m the stats and traits of its card under this influence.
func (f *influence) settle(m *Model) {
	m.Stats, m.Traits = m.Profile.Stats, m.Profile.Traits|f.grants
	m.reach = meleeRange(m.Profile, m.Traits)
	for stat := Stat(0); stat < statCount && f.marked; stat++ {
		least := -MaxStat * oneIf(stat >= HitBonus)
		m.Stats[stat] = int8(min(MaxStat, max(least, int(m.Stats[stat])+f.changes[stat])))
	}
}

// putMark marks a model. A mark of the same name on it is replaced, not doubled, but
// the marks in which the referee keeps its own records are not replaced by others.
func (g *Game) putMark(k Mark, cause Cause) {
	s, m := &g.state, g.state.Model(k.Model)
	g.expire(func(old *Mark) bool {
		return old.Name == k.Name && s.Covers(old, m) && k.replaces(old)
	}, cause)
	if len(s.Marks) < MaxMarks {
		// One allocation for both.
		marked := &struct {
			detail Detail
			mark   Mark
		}{mark: k}
		marked.detail.Mark = &marked.mark
		g.emit(Event{Kind: Marked, Cause: cause, Seat: k.Seat, Model: k.Model, Other: k.By, Detail: &marked.detail})
	}
}

// replaces reports whether k ends an older mark of its name. What a card rule marks counts
// once anyway, and each maker's mark has its own time to run.
func (k *Mark) replaces(old *Mark) bool {
	if k.Area != nil || old.Area != nil || (old.Origin == FromLimit) != (k.Origin == FromLimit) {
		return false
	}
	if k.Rule != "" && k.Origin != FromPlayer {
		return old.Rule == k.Rule && old.By == k.By && old.Lasts == k.Lasts && old.Weapon == k.Weapon && (k.Unit || !old.Unit)
	}
	return old.isRecord() == k.isRecord()
}

func (k *Mark) isRecord() bool {
	return k.Origin == FromHouseRule || k.Origin == FromCondition || k.Origin == FromLimit
}

// expire takes off the marks that match.
func (g *Game) expire(matches func(*Mark) bool, cause Cause) {
	for i := len(g.state.Marks) - 1; i >= 0; i-- {
		if k := &g.state.Marks[i]; matches(k) {
			g.emit(Event{Kind: Unmarked, Cause: cause, Seat: k.Seat, Model: k.Model, N: i + 1})
		}
	}
}

// expireMarksOf takes off the marks that end when m leaves play: those on it, and its upkeeps.
func (g *Game) expireMarksOf(m *Model) {
	s := &g.state
	g.expire(func(k *Mark) bool {
		if k.Lasts == WhileUpkept && k.By == m.ID {
			return true
		}
		return k.Lasts != ForGood && (k.Area == nil || s.follows(k)) && s.Covers(k, m) && (!k.Unit || !s.groupInPlay(m)) && !s.outlastsItsModel(k)
	}, NoCause)
}

func (s *State) groupInPlay(m *Model) bool {
	for mate := range s.Group(m) {
		if mate.InPlay() {
			return true
		}
	}
	return false
}
