package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// statWorth is what one more of a stat adds to a model in a fight, as a share of its price.
var statWorth = [len(sim.Stats{})]intent.Percent{
	sim.SPD: 2, sim.STR: 2, sim.MAT: 3, sim.RAT: 3, sim.DEF: 4, sim.ARM: 5, sim.Power: 4, sim.HitBonus: 3, sim.DamageBonus: 4,
}

// traitWorth is the same for any trait.
const traitWorth intent.Percent = 5

// spellValue is a spell, with what it adds to a model in a fight, as shares of its price.
type spellValue struct {
	*sim.Spell
	animus                    bool
	defence, gunnery, offence intent.Percent
}

func valueSpell(spell *sim.Spell) spellValue {
	v := spellValue{Spell: spell}
	for stat, change := range &spell.Changes {
		switch share := intent.Percent(change) * statWorth[stat]; sim.Stat(stat) {
		case sim.DEF, sim.ARM:
			v.defence += share
		case sim.RAT:
			v.gunnery += share
		default:
			v.offence += share
		}
	}
	return v
}

// effectOn returns what it is worth to have a spell's mark on a model.
func (p *Planner) effectOn(m *view.Model, spell spellValue) worth {
	friendly := p.Team.Has(m.Seat)
	defence, offence := spell.defence, spell.offence
	if m.Gun != nil {
		offence += spell.gunnery
	}
	// What ends with the turn can only help those who have yet to act, or expose a foe to them.
	switch brief := spell.Lasts == sim.ForTurn; {
	case brief && !friendly:
		offence = 0
	case brief && (m.Act.Moved != sim.NoCause || m.Act.Done || m.Seat != p.Seat):
		return 0
	case brief:
		defence = 0
	default:
		defence += traitWorth * intent.Percent((spell.Grants &^ m.Traits).Len())
	}
	share := defence
	if !friendly || !m.Is(sim.Caster) {
		share += offence
	}
	if !friendly {
		share = -share
	}
	if share == 0 || p.wasted(spell, m) {
		return 0
	}
	// An upkeep will still be there when the fight comes. The rest need it near.
	if spell.Lasts != sim.WhileUpkept && !p.nearTheFight(m) {
		share /= 4
	}
	if p.score(m).hunted > 0 && !friendly {
		return pointWorth.times(share)
	}
	return price(m).times(share)
}

// nearTheFight reports whether a model could charge into a zone, where the fighting mostly is.
func (p *Planner) nearTheFight(m *view.Model) bool {
	if p.State.Round == 1 {
		return false
	}
	for i := range p.Zones {
		if p.Zones[i].Covers(m.At, m.Speed+view.RunUp) {
			return true
		}
	}
	return len(p.Zones) == 0
}
