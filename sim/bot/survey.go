package bot

import "github.com/kommandant/kommandant/sim"

// opinion is what a bot makes of a foe in this turn.
type opinion struct {
	hunted int // the stamina of a caster that may fall this turn, or 0
	// What a box of it and its end are worth, as of an era of the field.
	appraised      int
	perBox, finish worth
	bounty         worth

	sheltered bool // shelter is known
	shelter   int32
	promised  int // the chance that attacks already lined up will destroy it

	// What the models of the active group can do to it, each once it is rated with the group's stamp.
	meleeRated, shotRated int
	melee, shot           worth
	shunned               int // the stamp of an attacker that the referee would not let at it
}

// survey sizes up a turn, or what is left of one.
func (k *mind) survey() {
	s := k.state
	k.surveyed = true
	k.claimed = 0
	k.raids = 0
	k.threatened = sim.NoModel
	k.quarry = sim.NoModel
	k.matchPoint, k.hunting = false, false
	for seat := range sim.AllSeats.All() {
		k.spite[seat] = 100 + k.style.envy*worth(s.Players[seat].Points) + worth(k.stance.Grudge[seat]) + k.style.grudge[seat]
		if k.aboutToWin(seat) {
			k.spite[seat], k.matchPoint = k.spite[seat]+k.style.envy, k.matchPoint || seat != k.seat
		}
	}
	nearest := 0.0
	for foe := range k.foes() {
		foe.opinion = (opinion{})
		if !foe.is(sim.Caster) || k.spares(foe) || !k.fights {
			continue
		}
		if k.harmInReach(foe)*100 >= int(foe.stamina)*sure*k.style.nerve[foe.Seat] {
			foe.hunted, k.hunting = int(foe.stamina), true
		}
		// The one to walk toward is near and weak.
		if far := foe.at.distance(k.flags[k.seat]) + float64(int(foe.stamina)/2); k.quarry == sim.NoModel || far < nearest {
			k.quarry = foe.ID
			k.lair = foe.at
			nearest = far
		}
	}
	k.queueGroups()
}

func (k *mind) aboutToWin(seat sim.Seat) bool {
	return k.state.Players[seat].Points >= k.state.Rules.PointsToWin-1
}

// prey returns the seats whose models it may attack.
func (k *mind) prey() sim.Set[sim.Seat] { return k.enemies &^ k.stance.Spare }

func (k *mind) spares(foe *body) bool { return k.stance.Spare.Has(foe.Seat) }
