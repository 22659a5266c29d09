package gametest

import (
	"fmt"
	"math/rand/v2"

	"github.com/kommandant/kommandant/internal/scenario/piece"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Redesigned returns the rules with players, teams, turn order, zones and flags drawn at
// random. It draws until they make a game, which the given rules must do.
func Redesigned(rules sim.Settings, random *rand.Rand) sim.Settings {
	for {
		if design := redesign(rules, random); design.Check() == nil {
			return design
		}
	}
}

func redesign(r sim.Settings, random *rand.Rand) sim.Settings {
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	r.Teams = oneIn(3)
	if !r.Teams {
		r.EmptySeats = random.IntN(3)
	}
	r.TurnOrder = sim.TurnOrder(random.IntN(len(enum.All[sim.TurnOrder]())))
	r.Scoring = sim.Scoring(random.IntN(len(enum.All[sim.Scoring]())))
	for _, extra := range []*int{&r.ExtraZonePoints, &r.ExtraFlagPoints, &r.ExtraCasterPoints} {
		if oneIn(3) {
			*extra = random.IntN(3) - 1
		}
	}
	for seat := range sim.AllSeats.All() {
		if oneIn(4) {
			r.SeatDeployRange[seat] = r.DeployRange * 5 / 4
		}
		if oneIn(6) {
			r.HeadStart[seat] = 1
		}
	}
	side := r.TableSize.Inches()
	if !oneIn(3) {
		r.OwnZones = piece.Format(randomZones(side, random))
	}
	if !oneIn(3) {
		r.OwnFlags = piece.Format(randomFlags(side, random))
	}
	return r
}

func randomZones(side float64, random *rand.Rand) []piece.Zone {
	zones := make([]piece.Zone, random.IntN(4))
	for i := range zones {
		z := piece.Zone{Name: fmt.Sprint("z", i), At: randomPlace(side, random), Facing: float64(random.IntN(180))}
		for range 1 + random.IntN(2) {
			z.Size = append(z.Size, float64(2+random.IntN(10)))
		}
		if random.IntN(3) == 0 {
			z.Points = new(random.IntN(3))
			z.FromRound = new(1 + random.IntN(3))
		}
		zones[i] = z
	}
	return zones
}

func randomFlags(side float64, random *rand.Rand) []piece.Flag {
	flags := make([]piece.Flag, random.IntN(7))
	for i := range flags {
		owner := sim.Seat(random.IntN(sim.SeatCount+1) - 1)
		flags[i] = piece.Flag{Name: fmt.Sprint("f", i), At: randomPlace(side, random), Owner: owner.String(), Stays: random.IntN(3) == 0}
	}
	return flags
}

func randomPlace(side float64, random *rand.Rand) []float64 {
	return []float64{side * random.Float64(), side * random.Float64()}
}
