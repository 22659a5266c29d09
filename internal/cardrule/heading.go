package cardrule

import "errors"

// heading is a phrase that can stand before a clause's colon.
type heading struct {
	phrase
	set func(c *Clause, a *Args) error
}

func flag(set func(c *Clause)) func(*Clause, *Args) error {
	return func(c *Clause, _ *Args) error {
		set(c)
		return nil
	}
}

func kind(k Kind) func(*Clause, *Args) error {
	return func(c *Clause, _ *Args) error { return c.become(k) }
}

func (c *Clause) become(k Kind) error {
	if c.Kind != Standing {
		return errors.New("a clause has one moment, timing or cast: start another line")
	}
	c.Kind = k
	return nil
}

func limit(per Duration) func(*Clause, *Args) error {
	return func(c *Clause, a *Args) error {
		c.Limit = Limit{Per: per, Set: true, Name: a.Name, Unit: c.Limit.Unit}
		return nil
	}
}

func condition(q Quantity) func(*Clause, *Args) error {
	return func(c *Clause, a *Args) error {
		if a.Of.Empty() {
			a.Of = roleSet(It)
		}
		c.If = append(c.If, Condition{q, a.Of, a.Set, a.Amount})
		return nil
	}
}

func aim(unseen bool) func(*Clause, *Args) error {
	return func(c *Clause, a *Args) error {
		c.On = a.Set
		c.Unseen = unseen
		return nil
	}
}

var errPrice = errors.New("a price is a plain whole number")

// headings are tried in order, after the moments and the timings.
var headings = []heading{
	{phrase{"while marked", "The clause is for a model that bears this rule's mark. That model is `self`."}, flag(func(c *Clause) { c.Marked = true })},
	{phrase{"cast", "What a spell, an animus or a feat does. On an enemy, it must hit first."}, kind(Cast)},
	{phrase{"cast or not", "A spell's clause holds for any model that has the spell on its card."}, flag(func(c *Clause) { c.CastOrNot = true })},
	{phrase{"attack type", "The rule holds only for an attack that is made `using` it."}, kind(AttackType)},
	{phrase{"special attack", "The same, and that attack takes the place of the model's own."}, kind(SpecialAttack)},
	{phrase{"on {set}", "What an action or a spell is aimed at, in sight. A spell's range is its card's."}, aim(false)},
	{phrase{"on unseen {set}", "The same, in sight or not."}, aim(true)},
	{phrase{"if any {set}", ""}, condition(Any)},
	{phrase{"if no {set}", ""}, condition(None)},
	{phrase{"if fewer than {amount} {set}", ""}, condition(Fewer)},
	{phrase{"if {role} is {set}", ""}, condition(Is)},
	{phrase{"if {set}", "Short for `if it is`. It also asks about the attack or the move in hand."}, condition(Is)},
	{phrase{"once an activation [as {name}]", "Rules that give the same name share the limit."}, limit(ForActivation)},
	{phrase{"once a turn [as {name}]", ""}, limit(ForTurn)},
	{phrase{"once a round [as {name}]", ""}, limit(ForRound)},
	{phrase{"once a game [as {name}]", ""}, limit(ForGame)},
	{phrase{"for the whole unit", "Its unit shares the limit."}, flag(func(c *Clause) { c.Limit.Unit = true })},
	{phrase{"for {amount} points", "A price in focus, fury or essence. A warbeast is forced."}, func(c *Clause, a *Args) error {
		n, ok := a.Amount.whole()
		c.Price.Points = n
		return unless(ok, errPrice)
	}},
	{phrase{"for {amount} {token} tokens", "A price."}, func(c *Clause, a *Args) error {
		n, ok := a.Amount.whole()
		c.Price.Tokens = n
		c.Price.Token = a.Word
		return unless(ok, errPrice)
	}},
	{phrase{"for its move", "A price: it gives up its move."}, flag(func(c *Clause) { c.Price.Move = true })},
	{phrase{"for its action", "A price: it gives up its attacks."}, flag(func(c *Clause) { c.Price.Action = true })},
	{phrase{"for this weapon", "An action's price: it gives up that weapon's attacks."}, flag(func(c *Clause) { c.Price.Weapon = true })},
	{phrase{"after the attack", "The effects wait until the attack is resolved, and happen once for it."}, flag(func(c *Clause) { c.AfterAttack = true })},
	{phrase{"by any means", "It holds with any weapon, and for damage that is no attack."}, flag(func(c *Clause) { c.AnyMeans = true })},
	{phrase{"optional", "It is taken unless its player's standing order says otherwise."}, flag(func(c *Clause) { c.Optional = true })},
	{phrase{"as a spell", "The action is a spell, cast on the bearer's Magic Ability. On an enemy, it must hit first."}, flag(func(c *Clause) { c.AsSpell = true })},
	{phrase{"asking", "Its player decides each time, although it is free."}, flag(func(c *Clause) { c.Asks = true })},
	{phrase{"one of them", "If several of a player's models could, the player picks one."}, flag(func(c *Clause) { c.OneOfThem = true })},
	{phrase{"nearest only", "Of all who could take this token, only the nearest with room does."}, flag(func(c *Clause) { c.NearestOnly = true })},
	{phrase{"before all others", "The same, but this one takes it however near the others are."}, flag(func(c *Clause) { c.NearestOnly, c.First = true, true })},
	{phrase{"{set}", "Whom a standing clause affects, if not the bearer: an aura."}, func(c *Clause, a *Args) error {
		if !c.Who.Empty() {
			return errors.New("a clause names whom it is for once: put `if` before a condition")
		}
		c.Who = a.Set
		return nil
	}},
}

func unless(ok bool, err error) error {
	if ok {
		return nil
	}
	return err
}

// readHeading adds one phrase to a clause.
func (c *Clause) readHeading(text string) error {
	tokens, err := tokenise(text)
	if err != nil {
		return err
	}
	for moment, p := range moments {
		if args, ok := matchAll(p.pattern, tokens); ok {
			c.Moment = Moment(moment)
			c.Who = args.Set
			return c.become(Trigger)
		}
	}
	for timing, p := range timings {
		if _, ok := matchAll(p.pattern, tokens); ok {
			c.Timing = Timing(timing)
			return c.become(Action)
		}
	}
	for _, h := range headings {
		if args, ok := matchAll(h.pattern, tokens); ok {
			return h.set(c, &args)
		}
	}
	return &misreading{text, "moment, timing, condition, limit or price", tokens, allHeadings}
}

func allHeadings() []phrase {
	all := append(moments[:len(moments):len(moments)], timings...)
	for _, h := range headings {
		all = append(all, h.phrase)
	}
	return all
}
