package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// survey sizes up a turn, or what is left of one.
func (k *TurnPlanner) survey() {
	s := k.State
	k.Surveyed = true
	k.claimed = 0
	k.raids = 0
	k.threatened = sim.NoModel
	k.quarry = sim.NoModel
	k.matchPoint, k.hunting = false, false
	for seat := range sim.AllSeats.All() {
		k.seatWeight[seat] = 100 + k.Style.leaderBias*view.Worth(s.Players[seat].Points) + view.Worth(k.stance.Grudge[seat]) + k.Style.Grudge[seat]
		if k.aboutToWin(seat) {
			k.seatWeight[seat], k.matchPoint = k.seatWeight[seat]+k.Style.leaderBias, k.matchPoint || seat != k.Seat
		}
	}
	nearest := 0.0
	for foe := range k.Foes() {
		foe.TargetScore = (view.TargetScore{})
		if !foe.Is(sim.Caster) || k.spares(foe) || !k.fights {
			continue
		}
		if k.harmInReach(foe)*100 >= int(foe.Health)*view.Sure*k.Style.KillThreshold[foe.Seat] {
			foe.Hunted, k.hunting = int(foe.Health), true
		}
		// The one to walk toward is near and weak.
		if far := foe.At.Distance(k.Flags[k.Seat]) + float64(int(foe.Health)/2); k.quarry == sim.NoModel || far < nearest {
			k.quarry = foe.ID
			k.quarryAt = foe.At
			nearest = far
		}
	}
	k.queueGroups()
}

func (k *TurnPlanner) aboutToWin(seat sim.Seat) bool {
	return k.State.Players[seat].Points >= k.State.Rules.PointsToWin-1
}

// targetSeats returns the seats whose models it may attack.
func (k *TurnPlanner) targetSeats() sim.Set[sim.Seat] { return k.Enemies &^ k.stance.Spare }

func (k *TurnPlanner) spares(foe *view.Model) bool { return k.stance.Spare.Has(foe.Seat) }
