package greedy

import (
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// repertoire is the referee's last list of a model's options, which serves for most of its activation.
type repertoire struct {
	edition, ownEdition int // of the table, and of the model
	options             []sim.ActionOption

	// In a game with card rules, these are drawn from the options.
	powers       []power
	longestRange float64 // of a gun or a spell
	ways         bool    // it has attack types or special attacks
}

// power is an option that a clause of a card rule defines: an action, a spell or a feat.
type power struct {
	*sim.ActionOption
	rule   *cardrule.Rule
	clause *cardrule.Clause
	spell  *sim.Spell // or nil
}

func (pw *power) is(timing cardrule.Timing) bool {
	return pw.spell == nil && pw.clause.Timing == timing
}

// optionsOf returns all that a model's card lets it do. Whether one is open now is dearer
// to ask, so callers ask that last.
func (p *Planner) optionsOf(me *view.Model) []sim.ActionOption { return p.repertoireOf(me).options }

func (p *Planner) repertoireOf(me *view.Model) *repertoire {
	r := &p.repertoires[me.ID]
	if p.isCurrent(r, me) {
		return r
	}
	*r = repertoire{edition: p.Edition, ownEdition: me.Edition, options: p.appendRepertoire(r.options[:0], me), powers: r.powers[:0]}
	for i := 0; p.Ruled && i < len(r.options); i++ {
		o := &r.options[i]
		if pw, ok := p.powerOf(o); ok {
			r.powers = append(r.powers, pw)
		} else if o.Verb == sim.Attack {
			r.ways = r.ways || o.Rule != ""
			if p.cardFor(o).Weapon(o.Weapon).Kind != sim.Melee {
				r.longestRange = max(r.longestRange, view.Inches(o.Reach))
			}
		}
	}
	return r
}

func (p *Planner) isCurrent(r *repertoire, of *view.Model) bool {
	return r.edition == p.Edition && r.ownEdition == of.Edition
}

// appendRepertoire asks the referee once for all the troopers of a unit that are alike.
func (p *Planner) appendRepertoire(options []sim.ActionOption, me *view.Model) []sim.ActionOption {
	for id := me.Group; me.Recruit.Unit != "" && int(id) < len(p.repertoires) && p.Model(id).Group == me.Group; id++ {
		mate, known := p.Model(id), &p.repertoires[id]
		if mate == me || !p.isCurrent(known, mate) || mate.Profile != me.Profile || mate.Tokens != me.Tokens || mate.Pool != me.Pool {
			continue
		}
		for _, o := range known.options {
			o.Model = me.ID
			options = append(options, o)
		}
		return options
	}
	return p.State.AppendRepertoire(options, me.Model)
}

func (p *Planner) powerOf(o *sim.ActionOption) (power, bool) {
	rule, clause := p.ClauseOf(o)
	pw := power{ActionOption: o, rule: rule, clause: clause}
	if o.Verb == sim.Cast {
		pw.spell = p.cardFor(o).Spell(o.Spell)
	}
	return pw, clause != nil
}
