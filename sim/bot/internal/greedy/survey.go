package greedy

import (
	"math"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// survey is what a bot makes of the game as its turn begins.
type survey struct {
	// seatWeight is how much it likes to hurt each seat.
	seatWeight [sim.SeatCount]intent.Percent
	// needs is how many points would put each seat in a winning position.
	needs     [sim.SeatCount]int
	lastRound bool
	hunting   bool // some caster may fall this turn

	stalks   bool     // there is a caster to walk toward
	quarryAt view.Vec // where that is

	raided sim.Set[sim.FlagID] // the far flags for which a model has set out
	// commanderRange is [sim.State.CommanderRange] in inches.
	commanderRange float64
}

// surveyTurn sizes up a turn, or what is left of one.
func (p *Planner) surveyTurn() {
	s := p.State
	p.surveyed = true
	p.fights = s.Rules.Referee == sim.FullReferee
	p.survey = survey{lastRound: s.Round >= s.LastRound, commanderRange: view.Inches(s.CommanderRange())}
	p.threats.to = sim.NoModel
	p.scores = append(p.scores[:0], make([]targetScore, 1+len(s.Models))...)
	p.repertoires = slices.Grow(p.repertoires[:0], 1+len(s.Models))[:1+len(s.Models)]
	for i := range p.repertoires {
		p.repertoires[i].edition = 0
	}
	p.weighSeats()
	if p.fights {
		p.pickCasters()
		p.markPrey()
	}
	p.queueGroups()
}

func (p *Planner) weighSeats() {
	s, style := p.State, &p.plan.Style
	for seat := range s.Rules.Seats().All() {
		points := s.Players[seat].Points
		p.needs[seat] = s.Rules.PointsToWin - points
		if p.lastRound {
			p.needs[seat] = min(p.needs[seat], p.pointsToLead(seat))
		}
		weight := 100 + style.LeaderBias*intent.Percent(points) + intent.Percent(p.promises.Grudge[seat])
		if p.needs[seat] == 1 {
			weight += style.LeaderBias
		}
		if style.Hunt.Has(seat) {
			weight += 100
		}
		p.seatWeight[seat] = weight
	}
}

// pointsToLead returns the points that a seat needs to draw level with the best of its
// enemies, or to pass them if it is level. A sole leader still wants one more.
func (p *Planner) pointsToLead(seat sim.Seat) int {
	best := 0
	for enemy := range p.State.Enemies(seat).All() {
		best = max(best, p.State.Players[enemy].Points)
	}
	return max(1, best-p.State.Players[seat].Points)
}

// pickCasters marks the casters that may fall this turn, and picks the one to walk toward.
func (p *Planner) pickCasters() {
	style := &p.plan.Style
	// Its own ground is between its corner and the centre.
	const homeward = 0.25
	base := p.Center.Step(p.Center.To(p.Home(p.Seat)), homeward)
	nearest := math.Inf(1)
	for foe := range p.Army(p.targetSeats()) {
		if !foe.Is(sim.Caster) {
			continue
		}
		if style.Hunt.Has(foe.Seat) || p.harmInReach(foe)*100 >= int(foe.Health)*view.Sure*int(style.KillThreshold) {
			p.score(foe).hunted = foe.Health
			p.hunting = true
		}
		// Two boxes count as an inch, so that the quarry is both near and weak.
		if far := foe.At.Distance(base) + float64(foe.Health/2); far < nearest {
			nearest = far
			p.stalks = true
			p.quarryAt = foe.At
		}
	}
}

// targetSeats returns the seats whose models it may attack.
func (p *Planner) targetSeats() sim.Set[sim.Seat] {
	return p.Enemies &^ (p.promises.Spare | p.plan.Style.Truce)
}

func (p *Planner) spares(foe *view.Model) bool {
	return (p.promises.Spare | p.plan.Style.Truce).Has(foe.Seat)
}

// wants reports whether a flag is there for it to take.
func (p *Planner) wants(f *view.Flag) bool {
	return p.State.Stands(f.ID) && p.State.MayTake(p.Seat, f.Flag) && !p.promises.Avoids(f.Flag)
}

// loneSide returns a seat of the one side that some seats are all on.
func (p *Planner) loneSide(seats sim.Set[sim.Seat]) (sim.Seat, bool) {
	for first := range seats.All() {
		return first, seats&^p.State.Team(first) == 0
	}
	return sim.NoSeat, false
}
