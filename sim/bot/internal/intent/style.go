package intent

import "github.com/kommandant/kommandant/sim"

// Percent is a share of the usual, which is 100.
type Percent int

// Style is what a bot cares about, wherever its plan says nothing.
type Style struct {
	Zone       Percent // standing in a zone
	ZoneModels int     // how many models it wants in each
	StandOff   float64 // how many inches outside it the others may wait
	Clear      Percent // hurting the foes in it

	Flags   Percent // taking flags
	Guard   Percent // keeping others off flags
	Raiders int     // how many models may set out for a flag that is turns away
	// Rush holds the flags that it wants far more than the rest.
	Rush sim.Set[sim.FlagID]

	Stalk Percent // walking toward a caster
	Chip  Percent // hurting a caster that will survive
	// KillThreshold is how much of a caster's health must be in reach to go for the kill.
	KillThreshold Percent
	// Hunt holds the seats whose casters it goes for whatever the odds.
	Hunt    sim.Set[sim.Seat]
	Caution Percent // keeping its own caster safe

	// Truce holds the seats that it leaves alone, though it has promised them nothing.
	Truce sim.Set[sim.Seat]
	// SaveFeat keeps the feat for another turn.
	SaveFeat bool

	// LeaderBias is added to hurting a seat, for each point that the seat has.
	LeaderBias Percent
}

// With returns a style with some changes.
func (s Style) With(change func(*Style)) Style {
	change(&s)
	return s
}

// The named styles.
var (
	// Newcomer keeps a foot in the zone, and the rest of the army close enough to strike into it.
	Newcomer = Style{
		Zone: 100, ZoneModels: 1, StandOff: 3, Clear: 100, Flags: 100, Guard: 100, Raiders: 1,
		Chip: 100, KillThreshold: 70, Caution: 100, LeaderBias: 30,
	}
	// Holder packs the zone and fights for it.
	Holder = Newcomer.With(func(s *Style) {
		s.Zone = 200
		s.ZoneModels = 4
		s.Clear = 150
		s.Flags = 60
		s.Raiders = 0
		s.KillThreshold = 110
	})
	// Runner sends its fastest models after the flags.
	Runner = Newcomer.With(func(s *Style) {
		s.Flags = 300
		s.Raiders = 3
		s.Clear = 40
	})
	// Assassin hunts casters.
	Assassin = Newcomer.With(func(s *Style) {
		s.Stalk = 400
		s.Chip = 300
		s.KillThreshold = 40
		s.Clear = 40
		s.Flags = 60
	})
	// Patient lets the others wear each other down.
	Patient = Newcomer.With(func(s *Style) {
		s.StandOff = 6
		s.Clear = 60
		s.Flags = 150
		s.Chip = 150
	})
	// Veteran is the style from which an expert starts to plan.
	Veteran = Patient.With(func(s *Style) {
		s.Clear = 40
		s.Chip = 220
		s.KillThreshold = 60
		s.LeaderBias = 55
	})
)

// AppendStyles adds the styles that are worth trying in a turn, the likeliest first.
func AppendStyles(styles []Style, s *sim.State) []Style {
	vary := func(change func(*Style)) { styles = append(styles, Patient.With(change)) }
	styles = append(styles, Patient, Newcomer)
	vary(func(st *Style) { st.StandOff, st.Clear = 10, 20 })
	if s.Round == 1 {
		return styles
	}
	vary(func(st *Style) { st.ZoneModels, st.Guard = 2, 300 })
	vary(func(st *Style) { st.Caution = 10 })
	vary(func(st *Style) { st.Caution, st.Guard = 300, 30 })
	vary(func(st *Style) { st.KillThreshold, st.Chip = 1000, 30 })
	vary(func(st *Style) {
		st.ZoneModels = 3
		st.StandOff = 1
		st.Clear = 250
	})
	for seat := range s.Enemies(s.Turn).All() {
		if s.Caster(seat) != nil {
			vary(func(st *Style) {
				st.Hunt = sim.SetOf(seat)
				st.Stalk = 300
				st.Caution = 30
			})
		}
	}
	for flag := range s.StandingFlags() {
		if s.MayTake(s.Turn, flag) {
			vary(func(st *Style) {
				st.Rush = sim.SetOf(flag.ID)
				st.Flags = 50
				st.Raiders = 2
			})
		}
	}
	return styles
}
