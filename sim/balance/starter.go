package balance

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/sim"
)

// start is where a game begins.
type start struct {
	setup   sim.Setup
	state   *sim.State
	players balance.Seating // by entry
}

// starter makes the start of each game under one set of rules.
type starter struct {
	conditions
	plan     *plan
	layout   layout
	seatings []balance.Seating
	// ready holds every start there can be, if they are few enough to be built once.
	ready []start
}

// newStarter checks what can be checked without setting up an army.
func (p *plan) newStarter(c conditions) (*starter, error) {
	if err := c.rules.Check(); err != nil {
		return nil, err
	}
	s := &starter{conditions: c, plan: p}
	if p.origin != nil {
		if c.terrain != placedByBots {
			return nil, errors.New("a position has its own terrain, so it takes no layout")
		}
		only, err := p.startFromOrigin(c.rules)
		s.ready = []start{only}
		return s, err
	}
	var err error
	if s.layout, err = readLayout(c.terrain, c.rules.TableSize); err != nil {
		return nil, err
	}
	if s.layout.fixed() && len(s.layout.pieces) == 0 {
		s.rules.TerrainPieces = 0
	}
	s.seatings = balance.Seatings(&s.rules)
	return s, p.roster.checkPoints(p.limit(&s.rules))
}

// prepare builds the starts in advance, so that a game costs no more than playing it.
// A pool has too many.
func (s *starter) prepare() error {
	if s.ready != nil || s.plan.roster.pool {
		return nil
	}
	ready := make([]start, len(s.seatings))
	for seed := range ready {
		built, err := s.start(uint64(seed))
		if err != nil {
			return err
		}
		ready[seed] = *built
	}
	s.ready = ready
	return nil
}

// start returns where the game of a seed begins.
func (s *starter) start(seed uint64) (*start, error) {
	if s.ready != nil {
		return &s.ready[seed%uint64(len(s.ready))], nil
	}
	seating := s.seatings[seed%uint64(len(s.seatings))]
	armies := seating
	if r := &s.plan.roster; r.pool {
		drawn := draw(len(r.armies), len(s.plan.players), seed)
		for nth, seat := range slices.Collect(s.rules.Seats().All()) {
			armies[seat] = drawn[nth]
		}
	}
	return s.build(seating, armies)
}

// build seats players and armies, each given by its index.
func (s *starter) build(players balance.Seating, armies [sim.SeatCount]int) (*start, error) {
	built := &start{players: players, setup: sim.Setup{Rules: s.rules, Terrain: s.layout.pieces, Seated: true}}
	for seat := range s.rules.Seats().All() {
		army := s.plan.roster.armies[armies[seat]]
		built.setup.Players[seat] = s.plan.players[players[seat]]
		built.setup.Players[seat].Army = army.Name
		built.setup.Enlist(seat, army)
	}
	var err error
	built.state, err = sim.NewState(built.setup)
	if err != nil && s.layout.fixed() {
		return nil, fmt.Errorf("on the terrain %s: %w", s.terrain, err)
	}
	return built, err
}

// eachTable visits starts in which, between them, every army has every seat. So it finds
// any that does not fit the table, before a game is played.
func (s *starter) eachTable(visit func(*sim.State)) error {
	if s.plan.origin != nil {
		visit(s.ready[0].state)
		return nil
	}
	count := len(s.plan.roster.armies)
	for first := range count {
		var armies [sim.SeatCount]int
		for nth, seat := range slices.Collect(s.rules.Seats().All()) {
			armies[seat] = (first + nth) % count
		}
		built, err := s.build(s.seatings[0], armies)
		if err != nil {
			return err
		}
		visit(built.state)
	}
	return nil
}

func (s *starter) checkTables() error { return s.eachTable(func(*sim.State) {}) }

// describe fills in what a report says of a set of rules.
func (s *starter) describe(set *balance.RuleSet) {
	set.Rules = s.rules
	set.Layout = s.layout.name
	set.Terrain = balance.Pieces(s.layout.pieces)
	if s.plan.origin != nil {
		set.Terrain = balance.Pieces(s.ready[0].state.Terrain)
	}
}
