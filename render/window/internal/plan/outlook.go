package plan

import (
	"slices"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Outlook says what ending the turn now would do, by having the referee end it.
func Outlook(s *sim.State) []Remark {
	var r remarks
	if s.InControl && slices.ContainsFunc(Control(s), func(c Chore) bool { return c.Frenzy }) {
		r.add(Warning, "A warbeast may frenzy first")
		s = s.Clone()
		s.InControl = false // what follows must not hang on dice
	}
	events, err := s.Rerun(sim.Action{Verb: sim.End, Seat: s.Turn}, nil)
	if err != nil {
		return nil
	}
	if next := slices.IndexFunc(events, func(e sim.Event) bool { return e.Kind == sim.TurnBegan }); next >= 0 {
		events = events[:next]
	}
	if !slices.ContainsFunc(events, func(e sim.Event) bool { return e.Kind == sim.Scored }) {
		r.add(Neutral, "%s", whyNobodyScores(s))
	}
	harm := map[sim.ModelID]int{}
	for i := range events {
		r.consequence(s, &events[i], harm)
	}
	if caster := s.Caster(s.Turn); caster != nil && len(harm) == 0 && s.Round >= s.Rules.PenaltyFromRound {
		r.add(Good, "No penalty for %s", narrate.Model(s, caster))
	} else if caster != nil && s.Round+1 == s.Rules.PenaltyFromRound {
		r.add(Neutral, "Penalties begin next round")
	}
	for seat := range s.Rules.Seats().All() {
		if p := s.Players[seat]; p.Points == s.Rules.PointsToWin-1 && p.Points > 0 && !p.Conceded && events[len(events)-1].Kind != sim.GameEnded {
			r.add(Warning, "%s needs one more point to win", narrate.Player(s, seat))
		}
	}
	return r
}

func (r *remarks) consequence(s *sim.State, e *sim.Event, harm map[sim.ModelID]int) {
	tone := Bad
	if s.Team(s.Turn).Has(e.Seat) {
		tone = Good
	}
	m := s.Model(e.Model)
	switch {
	case s.ZoneOf(e) != nil:
		r.add(tone, "%s scores %s", narrate.Player(s, e.Seat), narrate.Zone(s, s.ZoneOf(e)))
	case s.FlagOf(e) != nil:
		r.add(tone, "%s takes %s", narrate.Player(s, e.Seat), narrate.Flag(s, s.FlagOf(e)))
	case e.Kind == sim.HealingBanned:
		why := map[sim.Cause]string{sim.ByKillbox: "in the killbox", sim.ByAbsence: "none of yours in " + narrate.AnyZone(s)}[e.Cause]
		r.add(Bad, "%s takes %d: %s", narrate.Model(s, m), s.Rules.PenaltyDamage, why)
		harm[m.ID] += s.Rules.PenaltyDamage
		if survival := m.Survival(harm[m.ID]); survival == 0 {
			r.add(Bad, "That destroys it")
		} else if survival < 1 {
			r.add(Bad, "That destroys it, but for a %s chance", Percent(survival))
		}
	case e.Kind == sim.Left && e.Cause == sim.ByTithe:
		r.add(Bad, "%s leaves: its tithe is unpaid", narrate.Model(s, m))
	case e.Kind == sim.Won:
		r.add(tone, "%s wins the game", narrate.Player(s, e.Seat))
	}
}

// whyNobodyScores gives the reason only if there is one zone, and so one reason.
func whyNobodyScores(s *sim.State) string {
	const nobody = "Nobody scores"
	if s.ScoredThisTurn() == 0 {
		return nobody + " until the round ends"
	}
	if len(s.Zones()) != 1 {
		return nobody
	}
	zone := &s.Zones()[0]
	_, held := s.ZoneHolder(zone)
	switch {
	case s.Round < zone.FromRound:
		return nobody + ": the zone is not yet live"
	case s.SeatsIn(zone) == 0:
		return nobody + ": the zone is empty"
	case !held:
		return nobody + ": the zone is contested"
	}
	return nobody
}
