package greedy

import (
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/gauge"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// newMark is a mark that a bot is thinking of making.
type newMark struct {
	name   string
	lasts  sim.Duration
	animus bool
}

// spellValue is a spell of changes and grants, with what it adds to a model.
type spellValue struct {
	*sim.Spell
	mark newMark
	boon gauge.Boon
}

func valueSpell(spell *sim.Spell, animus bool) spellValue {
	return spellValue{spell, newMark{spell.Name, spell.Lasts, animus}, gauge.OfEffect(&spell.Effect, 0)}
}

// effectOn returns what it is worth to have a spell's mark on a model.
func (p *Planner) effectOn(m *view.Model, spell *spellValue) worth {
	boon := spell.boon
	if spell.Grants&m.Traits != 0 {
		boon = gauge.OfEffect(&spell.Effect, m.Traits)
	}
	value := p.boonWorth(m, boon, spell.Lasts)
	if value == 0 || p.wasted(spell.mark, m) {
		return 0
	}
	return value
}

// boonWorth returns what it is worth that a friend or a foe has a boon for some time.
func (p *Planner) boonWorth(m *view.Model, boon gauge.Boon, lasts sim.Duration) worth {
	friendly := p.Team.Has(m.Seat)
	defence, offence := boon.Defence, offenceOf(m, boon)
	// What ends with the turn can only help those who have yet to act, or expose a foe to them.
	switch brief := lasts == sim.ForTurn || lasts == sim.ForActivation; {
	case !brief:
		offence += boon.Speed
	case !friendly:
		offence = 0
	case m.Act.Fought || m.Act.Shot || m.Act.Spent || m.Act.Done || m.Seat != p.Seat:
		return 0
	case m.Act.Moved == sim.NoCause:
		defence = 0
		offence += boon.Speed
	case !p.foeInReach(m) && (m.Act.Moved == sim.ByRun || !p.foeInRange(m)):
		return 0
	default:
		defence = 0
	}
	share := defence
	if !friendly || !m.Is(sim.Caster) {
		share += offence
	}
	if !friendly {
		share = -share
	}
	if share == 0 {
		return 0
	}
	// An upkeep will still be there when the fight comes. The rest need it near.
	if lasts != sim.WhileUpkept && !p.nearTheFight(m) {
		share /= 4
	}
	if p.score(m).hunted > 0 && !friendly {
		return pointWorth.times(share)
	}
	return price(m).times(share)
}

// offenceOf returns what a boon adds to the attacks that a model mostly makes.
func offenceOf(m *view.Model, boon gauge.Boon) intent.Percent {
	switch {
	case m.Gun != nil && m.Melee != nil:
		return (3*boon.Ranged + boon.Melee) / 4
	case m.Gun != nil:
		return boon.Ranged
	case m.AttackSpell != nil && m.Leads:
		return (boon.Magic + boon.Melee) / 2
	case m.Melee != nil:
		return boon.Melee
	default:
		return boon.Magic * intent.Percent(oneIf(m.AttackSpell != nil))
	}
}

// wasted reports whether a model has a mark already, or a spell of this side's that it would replace.
func (p *Planner) wasted(k newMark, on *view.Model) bool {
	for i := range p.State.Marks {
		mark := &p.State.Marks[i]
		if !p.State.Covers(mark, on.Model) || mark.Origin == sim.FromLimit || mark.Area != nil {
			continue
		}
		rivals := mark.Lasts == sim.WhileUpkept && k.lasts == sim.WhileUpkept || mark.Origin == sim.FromAnimus && k.animus
		if rivals && p.Team.Has(mark.Seat) || p.sameName(mark.Name, k.name) {
			return true
		}
	}
	return false
}

// sameName reports whether two names are of one spell. A card and its rule can spell it differently.
func (p *Planner) sameName(a, b string) bool { return a == b || p.Ruled && cardrule.SameName(a, b) }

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
