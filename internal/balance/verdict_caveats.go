package balance

// This file says what the games were not, so that a verdict is not trusted too far.

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Caveats says how the armies that were played fall short of those that were asked about.
func (r *Report) Caveats() []string {
	return slices.DeleteFunc([]string{r.rulesCaveat(), r.standInCaveat(), r.leftOutCaveat(), r.partnersCaveat(), r.fewArmiesCaveat()}, isBlank)
}

// nobodyFought reports whether bots played with the referee only keeping score. People
// who do so still fight, by hand.
func (r *Report) nobodyFought() bool {
	return r.Study.Saves == "" && r.Set.Rules.Referee != sim.FullReferee
}

func (r *Report) noFightingCaveat() string {
	if !r.nobodyFought() {
		return ""
	}
	return `Nobody attacked in these games: with referee = "scenario" the bots only move. They say nothing of the armies, or of a real game's seats.`
}

func (r *Report) incompleteCaveat() string {
	if !r.Study.Incomplete {
		return ""
	}
	return "An earlier Kommandant played these shards. It did not count sole wins, games won on points or with no score, " +
		"what decides games, or the gap's interval: disregard those figures."
}

// rulesCaveat says how much of each army was played.
func (r *Report) rulesCaveat() string {
	var armies []string
	for _, army := range r.Ignored {
		if len(army.Rules) > 0 {
			armies = append(armies, fmt.Sprintf("%d of %d for %s", len(army.Applied), len(army.Applied)+len(army.Rules), army.Army))
		}
	}
	if armies == nil || r.Study.Saves != "" {
		return ""
	}
	return "Not all card rules were played, so these armies may be stronger than they look. Of their abilities, weapon rules, spells and feats, " +
		"the referee applied " + narrate.List(armies) + "."
}

// standInCaveat warns that an army with stand-ins was judged on guessed stats.
func (r *Report) standInCaveat() string {
	var armies []string
	for _, army := range r.Ignored {
		if len(army.StandIns) > 0 {
			armies = append(armies, army.Army)
		}
	}
	if armies == nil {
		return ""
	}
	return narrate.List(armies) + " played with stand-ins, whose stats are a guess: kommandant catalog get fetches the real ones."
}

func (r *Report) leftOutCaveat() string {
	if r.Study.LeftOut == 0 {
		return ""
	}
	return "The pool lacks " + narrate.Count(r.Study.LeftOut, "file") + " that could not be played: the notes say why."
}

// partnersCaveat warns that an army which always had one partner shares its record.
func (r *Report) partnersCaveat() string {
	if !r.Set.Rules.Teams || r.Study.Pool > 0 || r.Study.Saves != "" || r.FixedSeats() || len(r.Armies) <= 2 {
		return ""
	}
	return "Partners never changed, so these games cannot tell an army from its partner. A pool of armies can."
}

// fewArmiesCaveat warns that one table of armies says little of a scenario.
func (r *Report) fewArmiesCaveat() string {
	if r.Study.Saves != "" || r.From != "" || len(r.Armies) > sim.SeatCount || len(r.Armies) == 0 || r.nobodyFought() {
		return ""
	}
	these := fmt.Sprintf("these %d armies", len(r.Armies))
	if len(r.Armies) == 1 {
		these = "this one army"
	}
	return "The seats' figures are for " + these + ", and others can favour other seats. To ask about the scenario, draw from a larger pool."
}
