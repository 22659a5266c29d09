package main

import (
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/sim"
)

type stateSummary struct {
	Phase    string                  `json:"phase"`
	Round    int                     `json:"round"`
	Turn     string                  `json:"turn"`
	Over     bool                    `json:"over"`
	Winners  []string                `json:"winners"`
	Killbox  float64                 `json:"killbox"`
	Points   map[string]int          `json:"points"`
	Flags    []string                `json:"flags"`
	Conceded []string                `json:"conceded"`
	Question *questionSummary        `json:"question,omitempty"`
	Offers   []offerSummary          `json:"offers,omitempty"`
	Hash     string                  `json:"hash"`
	Models   map[string]modelSummary `json:"models"`
	Terrain  []card.Terrain          `json:"terrain"`
}

type questionSummary struct {
	Seat   string `json:"seat"`
	Choice string `json:"choice"`
	Model  string `json:"model"`
	Damage int    `json:"damage,omitempty"`
	Rule   string `json:"rule,omitempty"`
}

type offerSummary struct {
	Model string `json:"model"`
	Rule  string `json:"rule"`
}

type modelSummary struct {
	Seat       string          `json:"seat"`
	Name       string          `json:"name"`
	Type       string          `json:"type"`
	Status     string          `json:"status"`
	At         []float64       `json:"at"`
	Facing     float64         `json:"facing"`
	Boxes      int             `json:"boxes"`
	Damage     int             `json:"damage"`
	Pool       int             `json:"pool"`
	Destroyed  bool            `json:"destroyed"`
	CanHeal    bool            `json:"can_heal"`
	Autonomous bool            `json:"autonomous"`
	Activated  bool            `json:"activated"`
	Conditions []string        `json:"conditions,omitempty"`
	Crippled   []string        `json:"crippled,omitempty"`
	Marks      []string        `json:"marks,omitempty"`
	Tokens     map[string]int8 `json:"tokens,omitempty"`
}

// stateJSON returns a state as the command line prints it.
func stateJSON(s *sim.State) stateSummary {
	summary := stateSummary{
		Phase: s.Phase.String(), Round: s.Round, Turn: s.Turn.String(), Over: s.Phase == sim.Over,
		Winners: seatList(s.Winners), Killbox: s.Rules.Killbox(s.Round).Inches(), Points: map[string]int{},
		Flags: card.FlagNames(s), Conceded: []string{}, Hash: s.Hash(),
		Models: map[string]modelSummary{}, Terrain: []card.Terrain{},
	}
	for seat := range sim.AllSeats.All() {
		summary.Points[seat.String()] = s.Players[seat].Points
		if s.Players[seat].Conceded {
			summary.Conceded = append(summary.Conceded, seat.String())
		}
	}
	if q := s.Question; q != nil {
		summary.Question = &questionSummary{q.Seat.String(), q.Choice.String(), s.Model(q.Model).Name(), q.Damage, q.Rule}
		if q.Rule != "" {
			summary.Question.Choice = "rule"
		}
	}
	for _, offer := range s.AppendOffers(nil) {
		summary.Offers = append(summary.Offers, offerSummary{s.Model(offer.Model).Name(), offer.Rule})
	}
	for i := range s.Models {
		summary.Models[s.Models[i].Name()] = summariseModel(s, &s.Models[i])
	}
	for i := range s.Terrain {
		summary.Terrain = append(summary.Terrain, card.TerrainOf(&s.Terrain[i]))
	}
	return summary
}

func summariseModel(s *sim.State, m *sim.Model) modelSummary {
	summary := modelSummary{
		Seat: m.Seat.String(), Name: m.Profile.Name, Type: m.Profile.Type.String(), Status: m.Status.String(),
		Facing: m.Facing.Degrees(), Boxes: m.Profile.Boxes, Damage: m.Damage, Pool: m.Pool,
		Destroyed: m.Status == sim.Destroyed, CanHeal: m.CanHeal(), Autonomous: m.Conditions.Has(sim.Autonomous),
		Activated: m.Act.Done, Conditions: card.Names(m.Conditions), Crippled: card.Names(m.Crippled),
		Tokens: card.TokensOf(m.Tokens),
	}
	if m.Base.Center.X > 0 {
		summary.At = card.Pair(m.Base.Center)
	}
	for i := range s.Marks {
		if s.Covers(&s.Marks[i], m) {
			summary.Marks = append(summary.Marks, s.Marks[i].Name)
		}
	}
	return summary
}

func seatList(seats sim.Set[sim.Seat]) []string { return append([]string{}, card.Names(seats)...) }
