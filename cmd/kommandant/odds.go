package main

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/sim"
)

type oddsCommand struct {
	Skill int      `required:"" placeholder:"N" help:"MAT, RAT or the caster's stat, with any bonus."`
	DEF   int      `required:"" placeholder:"N" help:"The target's DEF, with any bonus."`
	POW   *int     `and:"damage" placeholder:"N" help:"The weapon's POW."`
	ARM   *int     `and:"damage" placeholder:"N" help:"The target's ARM."`
	Boxes *int     `placeholder:"N" help:"The boxes that the target has left."`
	Boost []string `enum:"hit,damage" placeholder:"hit,damage" help:"The rolls to boost."`
	Tough bool     `help:"The target is Tough."`
	JSON  bool     `help:"Print JSON."`
}

func (*oddsCommand) Help() string {
	return "Example:\n\n  kommandant odds --skill 6 --def 13 --pow 12 --arm 14 --boxes 5 --boost hit"
}

func (o *oddsCommand) check() error {
	if o.Boxes != nil && o.POW == nil {
		return usagef("--boxes needs --pow and --arm")
	}
	for _, flag := range []struct {
		name        string
		value       *int
		least, most int
	}{
		{"skill", &o.Skill, 0, sim.MaxStat}, {"def", &o.DEF, 0, sim.MaxStat},
		{"pow", o.POW, 0, sim.MaxStat}, {"arm", o.ARM, 0, sim.MaxStat}, {"boxes", o.Boxes, 1, sim.MaxBoxes},
	} {
		if flag.value != nil && (*flag.value < flag.least || *flag.value > flag.most) {
			return usagef("--%s is %d, and must be from %d to %d", flag.name, *flag.value, flag.least, flag.most)
		}
	}
	return nil
}

func (o *oddsCommand) dice(roll string) int {
	const unboosted = 2
	if slices.Contains(o.Boost, roll) {
		return unboosted + 1
	}
	return unboosted
}

func (o *oddsCommand) Run(c *console) error {
	if err := o.check(); err != nil {
		return err
	}
	odds := sim.Odds{Skill: o.Skill, DEF: o.DEF, HitDice: o.dice("hit"), DamageDice: o.dice("damage"), Tough: o.Tough}
	figures := map[string]float64{"hit": odds.Hit()}
	text := fmt.Sprintf("To hit: %.2f%% (%d or more on %dd6)\n", 100*odds.Hit(), odds.Needs(), odds.HitDice)
	if o.POW != nil {
		odds.POW, odds.ARM = *o.POW, *o.ARM
		figures["mean_damage"] = odds.MeanDamage()
		text += fmt.Sprintf("Mean damage: %.2f, counting misses\n", odds.MeanDamage())
	}
	if o.Boxes != nil {
		odds.Boxes = *o.Boxes
		figures["kill"] = odds.Kill()
		text += fmt.Sprintf("To kill: %.2f%%, counting misses\n", 100*odds.Kill())
	}
	if o.JSON {
		return c.printJSON(figures)
	}
	_, err := fmt.Fprint(c.out, text)
	return err
}
