package match

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// threatRange is how near an enemy must be for a bot to spend points on a unit.
const threatRange = 10 * geometry.Inch

// keptForDeeds is how many command points a bot holds back for an Epic Deed.
const keptForDeeds = 1

// BotsChoice returns the stratagem that a bot would use, if the last action began
// its turn in a campaign match: an Epic Deed that it has earned and that destroys
// nothing, or else a costly one for a unit near the enemy, if it can spare the points.
func BotsChoice(r *record.Record) []sim.Action {
	steps := r.Steps()
	s := r.State()
	if len(steps) == 0 || s.Question != nil ||
		!slices.ContainsFunc(steps[len(steps)-1].Events, func(e sim.Event) bool { return e.Kind == sim.TurnBegan }) {
		return nil
	}
	b, _ := BriefingOf(r)
	if b == nil {
		return nil
	}
	l := Read(r, b)
	var best []sim.Action
	var bestWorth geometry.Length
	for m := range s.Army(s.Turn) {
		for i := range b.Stratagems {
			if worth := l.worth(&b.Stratagems[i], m); worth > bestWorth {
				if actions, err := l.Use(&b.Stratagems[i], m.ID); err == nil {
					best, bestWorth = actions, worth
				}
			}
		}
	}
	return best
}

// worth ranks a use of a stratagem for a bot, and is 0 or less if it is not wanted.
// A costlier stratagem and a nearer enemy rank higher, and an Epic Deed above all.
func (l *Ledger) worth(s *Stratagem, m *sim.Model) geometry.Length {
	enemy := l.state.NearestOpponent(m.Seat, m.Base)
	switch {
	case s.Destroys || l.Refusal(s, m.ID) != nil:
		return 0
	case s.Epic():
		return (maxCost + 2) * threatRange
	case enemy == nil || l.Side(m.Seat).Purse.Points-s.Cost < keptForDeeds:
		return 0
	default:
		return geometry.Length(s.Cost+1) * (threatRange - m.Base.Gap(enemy.Base))
	}
}
