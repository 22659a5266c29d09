package cardrule

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// readClause reads one line: headings, a colon and effects, or effects alone.
func readClause(line string) (Clause, error) {
	c := Clause{Text: line}
	halves := splitOutside(line, ':')
	if len(halves) > 2 {
		return c, errors.New("a clause has one colon, between its conditions and its effects")
	}
	phrases := splitOutside(halves[len(halves)-1], ',')
	var heads []string
	if len(halves) == 2 {
		heads = splitOutside(halves[0], ',')
	} else if (&Clause{}).picksAttack(phrases[0]) {
		heads, phrases = phrases, nil
	}
	if len(phrases) > MaxEffects || len(heads) > MaxEffects {
		return c, fmt.Errorf("a clause has at most %d phrases on each side of its colon", MaxEffects)
	}
	if i := slices.IndexFunc(slices.Concat(heads, phrases), func(p string) bool { return len(p) > MaxPhrase }); i >= 0 {
		return c, fmt.Errorf("phrase %d is longer than the limit of %d characters", i+1, MaxPhrase)
	}
	for _, text := range heads {
		if err := c.readHeading(text); err != nil {
			return c, err
		}
	}
	if role, is := c.Who.IsRole(); is && role == Self {
		c.Who = Set{}
	}
	for _, text := range phrases {
		if err := c.readEffect(text); err != nil {
			return c, err
		}
	}
	return c, c.check()
}

// picksAttack reports whether a phrase starts the one kind of line that has no effects.
func (c *Clause) picksAttack(text string) bool {
	return strings.Contains(strings.ToLower(text), "attack") && c.readHeading(text) == nil && (c.Kind == AttackType || c.Kind == SpecialAttack)
}

func (c *Clause) readEffect(text string) error {
	all, err := tokenise(text)
	if err != nil {
		return err
	}
	tokens, each, most := cutMultiplier(all)
	for op, p := range effects {
		args, ok := matchAll(p.pattern, tokens)
		if !ok {
			continue
		}
		args.Amount.Each = each
		args.Amount.Most = most
		if err := c.checkEffect(text, Op(op), &args); err != nil {
			return err
		}
		c.Effects = append(c.Effects, Effect{Op: Op(op), Args: args})
		if Op(op) == Charge {
			c.Effects = append(c.Effects, Effect{Op: Attack, Args: Args{Set: roleSet(Actor), Of: args.Of, How: InMelee | AfterCharge}})
		}
		return nil
	}
	return &misreading{text, "effect", all, func() []phrase { return effects[:] }}
}

func (c *Clause) checkEffect(text string, op Op, args *Args) error {
	switch {
	case op == Nothing:
	case c.Kind == AttackType || c.Kind == SpecialAttack:
		return errors.New("an attack type or a special attack has its effects on the lines after it")
	case c.Kind == Standing && !op.Stands():
		return fmt.Errorf(`%q happens once, so it needs a moment such as "when self hits", a timing such as "any time", or "cast"`, text)
	case c.Kind != Standing && op.Stands():
		return fmt.Errorf(`%q holds for a time: "mark" a model here, and write it on a line that starts "while marked"`, text)
	case op.Stands() && op != BoostsForDamage && op != SetROF && args.Amount.Rolls():
		return fmt.Errorf("%q holds all the time, so it cannot roll dice", text)
	case op.TakesChoice() && (args.Amount.Rolls() || args.Second.Rolls()):
		return fmt.Errorf("%q is chosen before any roll, so its lengths cannot be dice", text)
	case op == AreaAt && args.Name != "" && args.How.Has(AsWall|Following):
		return fmt.Errorf("%q is a structure, which is round and stays where it is", text)
	case args.Amount.Each != nil && !args.Amount.Given():
		return fmt.Errorf(`%q has no amount for "for each" to multiply`, text)
	}
	return nil
}

// check refuses headings that would be silently ignored.
func (c *Clause) check() error {
	switch {
	case !c.On.Empty() && c.Kind != Action && c.Kind != Cast:
		return errors.New(`only an action or a cast is aimed "on" a model: use "if target is"`)
	case !c.Who.Empty() && c.Kind != Standing && c.Kind != Trigger:
		return errors.New(`put "on" before the models that it is aimed at, or "if" before a condition`)
	case c.Kind == Standing && (c.Limit.Set || !c.Price.Free()):
		return errors.New("a clause that holds all the time has no limit or price")
	case c.Kind != Trigger && (c.AfterAttack || c.OneOfThem || c.NearestOnly || c.Asks || c.Optional):
		return errors.New(`"after the attack", "asking", "optional", "one of them" and "nearest only" go with "when"`)
	case c.CastOrNot && (c.Marked || c.Kind != Standing && c.Kind != Trigger):
		return errors.New(`"cast or not" goes with "when" or with a standing effect, in place of "while marked"`)
	case c.AsSpell && c.Kind != Action:
		return errors.New(`"as a spell" goes with a timing, such as "special action"`)
	case c.NearestOnly && c.Effects[0].Op != GainTokens:
		return errors.New(`"nearest only" is for a clause that starts by gaining a token`)
	}
	return nil
}
