package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// Setup is all that a game starts from.
type Setup struct {
	Rules   Settings
	Players [SeatCount]Entrant // only those in [Settings.Seats] play
	Models  []Recruit          // of all players, in list order
	// Terrain, if there is any, is fixed by the organiser: the players place none.
	Terrain []Terrain
	// Seated skips the roll-off: the players sit in the order given.
	Seated bool
	// Position, if set, skips set-up and starts from a game in progress.
	Position *Position
}

// Entrant is someone who comes to play.
type Entrant struct {
	Name string
	Army string // the army's name
	Bot  string // empty for a person
}

// Army is a list with its stats, ready for the table.
type Army struct {
	Name   string
	Models []Recruit
}

// Recruit is a model as it joins a game.
type Recruit struct {
	// Name is the id by which typed actions call it: one word, unique in the game.
	Name    string
	Seat    Seat
	Profile *Profile
	Unit    string // shared by the troopers of a unit; the first listed leads
	// Controller names its caster or marshal. By default that is the seat's first caster.
	Controller string
	Cost       int // its share of what its entry in the list cost
	// Start is how it stands in a position. Without one it waits to be placed.
	Start *Start
}

func (r *Recruit) String() string { return r.Name }

// Enlist gives a seat an army. Names that are taken get a number.
func (u *Setup) Enlist(seat Seat, army Army) {
	u.Players[seat].Army = army.Name
	taken := make(map[string]bool, len(u.Models)+len(army.Models))
	for _, r := range u.Models {
		taken[strings.ToLower(r.Name)] = true
	}
	first, renamed := len(u.Models), make(map[string]string, len(army.Models))
	for _, r := range army.Models {
		name := r.Name
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = r.Name + "." + strconv.Itoa(n)
		}
		taken[strings.ToLower(name)], renamed[r.Name] = true, name
		r.Name, r.Seat = name, seat
		u.Models = append(u.Models, r)
	}
	for i := first; i < len(u.Models); i++ {
		if name, ok := renamed[u.Models[i].Controller]; ok {
			u.Models[i].Controller = name
		}
	}
}

// NewState checks a set-up and returns the state in which its game starts.
func NewState(u Setup) (*State, error) {
	err := cmp.Or(u.Rules.Check(), checkRange("the number of models", len(u.Models), 1, MaxModels),
		checkRange("the number of terrain pieces", len(u.Terrain), 0, MaxTerrain))
	s := &State{Rules: &u.Rules, LastRound: u.Rules.Rounds, order: seatOrder, house: houseRules(&u.Rules)}
	for i, p := range u.Players {
		s.Players[i] = Player{Entrant: p, Entry: i, Points: u.Rules.StartingPoints(Seat(i))}
		err = cmp.Or(err, checkName("player", p.Name), checkName("army", p.Army), checkName("bot", p.Bot))
	}
	for i, t := range u.Terrain {
		if problem := t.check(s.Rules); problem != nil && err == nil {
			err = fmt.Errorf("terrain %d: %w", i+1, problem)
		}
		t.Owner = NoSeat
		s.Terrain = append(s.Terrain, t)
	}
	if err != nil {
		return nil, err
	}
	if err := s.muster(slices.Clone(u.Models)); err != nil {
		return nil, err
	}
	s.indexModels()
	s.makeBook()
	s.noteSetUpTraits()
	s.indexTerrain(0)
	s.layOut()
	if u.Position != nil {
		err = s.arrange(u.Position)
	} else if err = s.checkRoomForArmies(); err == nil && u.Seated {
		s.Phase, s.Turn = s.setUpAfter(RollingOff, SE)
	}
	if err != nil {
		return nil, err
	}
	for i := range s.Models {
		if m := &s.Models[i]; m.Status == Waiting && !m.is(Caster) && s.under(m, cardrule.StartsInReserve) {
			m.Status = Gone
		}
	}
	if u.Position == nil {
		s.gatherFocus()
	}
	return s, nil
}

func (s *State) muster(recruits []Recruit) error {
	s.Models = make([]Model, 0, len(recruits))
	for i := range recruits {
		if err := s.checkRecruit(&recruits[i]); err != nil {
			return err
		}
		s.enrol(&recruits[i])
	}
	// A controller may be listed after its battlegroup.
	for i := range s.Models {
		m := &s.Models[i]
		if err := s.checkController(m.Recruit); err != nil {
			return err
		}
		s.assignController(m)
	}
	return nil
}

func (s *State) checkRecruit(r *Recruit) error {
	switch {
	case r == nil || r.Profile == nil:
		return errors.New("a model has no profile")
	case r.Name == "" || strings.ContainsFunc(r.Name, breaksWord):
		return fmt.Errorf("the id %.40q must be one word, with no #, quote, colon or comma", r.Name)
	case s.Named(r.Name) != nil:
		return fmt.Errorf("the id %q is used twice", r.Name)
	case !r.Seat.valid():
		return fmt.Errorf("model %q has no seat", r.Name)
	}
	err := cmp.Or(s.Rules.checkSeated(r.Seat), checkName("id", r.Name), checkName("unit", r.Unit), r.Profile.Check(),
		checkRange("cost", r.Cost, 0, MaxBoxes), checkRange("the number of models", len(s.Models)+1, 1, MaxModels))
	if err != nil {
		return fmt.Errorf("model %.40q: %w", r.Name, err)
	}
	return nil
}

func breaksWord(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`#":,`, c) }

func (s *State) checkController(r *Recruit) error {
	if r.Controller == "" {
		return nil
	}
	c := s.Named(r.Controller)
	switch {
	case c == nil || c.Seat != r.Seat || !c.Profile.Type.Leads() && !c.Traits.Has(JackMarshal):
		return fmt.Errorf("model %q: its controller %.40q is no caster, junior or marshal of %v", r.Name, r.Controller, r.Seat)
	case c.Profile.Type.Leads():
		return nil
	default:
		return s.checkMarshalling(c, r)
	}
}

// enrol adds a model, off the table.
func (s *State) enrol(r *Recruit) *Model {
	id, p := ModelID(len(s.Models)+1), r.Profile
	m := Model{
		ID: id, Group: id, Seat: r.Seat, Profile: p, Recruit: r, Base: geometry.Circle{Radius: p.Base / 2},
		Stats: p.Stats, Traits: p.Traits, reach: meleeRange(p, p.Traits),
	}
	if p.Type.Leads() {
		m.Pool = m.Stat(Power)
	}
	for i := range s.Models {
		if mate := &s.Models[i]; r.Unit != "" && mate.Seat == r.Seat && mate.Recruit.Unit == r.Unit {
			m.Group = mate.Group
			break
		}
	}
	s.Models = append(s.Models, m)
	s.Model(m.Group).groupEnd = id
	return s.Model(id)
}

func (s *State) assignController(m *Model) {
	if !m.Profile.Type.Serves() {
		return
	}
	for i := range s.Models {
		c := &s.Models[i]
		usual := m.Recruit.Controller == "" && c.Seat == m.Seat && c.is(Caster)
		if c.InPlay() && (usual || strings.EqualFold(c.Name(), m.Recruit.Controller)) {
			m.Controller = c.ID
			return
		}
	}
	m.Conditions = m.Conditions.With(Autonomous)
}
