package group

import "slices"

// Roll is some dice rolled together.
type Roll struct {
	By        Party
	For       string // such as "Attack" or "Shield"
	Needs     int
	Faces     []int
	Successes int
}

// Outcome is how a round ends.
type Outcome struct {
	Rolls []Roll
	// WarriorsLost and EnemiesLost are indexes, in order.
	WarriorsLost, EnemiesLost []int
	CommanderWounds           int
	CommanderFell             bool
	// Margin is the casualties that the group caused in melee, less those it took.
	Margin                int
	Broken, EnemiesBroken bool
	// Actions and Upgrades are what the group has from now on.
	Actions  int
	Upgrades []string
}

// Fight plays the round with the faces that die gives: the group shoots, the
// enemies shoot, both strike at once in melee, and morale is checked.
func (r *Round) Fight(die func() int) Outcome {
	var rolls []Roll
	b := r.survey().fight(func(by Party, what string, n, needs int) int {
		roll := Roll{By: by, For: what, Needs: needs, Faces: make([]int, n)}
		for i := range roll.Faces {
			roll.Faces[i] = die()
			if roll.Faces[i] >= needs {
				roll.Successes++
			}
		}
		rolls = append(rolls, roll)
		return roll.Successes
	}, true)
	out := Outcome{
		Rolls: rolls, CommanderWounds: b.wounds, CommanderFell: b.group&b.commander == 0, Margin: b.margin,
		WarriorsLost: slices.Collect((b.warriors &^ b.group).all()),
		EnemiesLost:  slices.Collect((everyone(len(r.Enemies)) &^ b.foes).all()),
		Broken:       b.broken, EnemiesBroken: b.foesBroken, Actions: r.Actions, Upgrades: r.Upgrades,
	}
	if out.CommanderFell {
		out.Actions, out.Upgrades = r.UsualActions, nil
	}
	return out
}

// roller returns how many of n dice reach a value.
type roller func(by Party, what string, n, needs int) int

// bout is one playing of a round.
type bout struct {
	*field
	dice  roller
	shown bool // people follow its rolls, so they come as the rule words them

	group, foes        crowd // those still standing
	wounds, margin     int
	spareDefence       int
	broken, foesBroken bool
}

func (f *field) fight(dice roller, shown bool) bout {
	b := bout{field: f, dice: dice, shown: shown, group: f.warriors | f.commander, foes: everyone(len(f.Enemies))}
	b.shoot()
	b.melee()
	b.morale()
	return b
}

func (b *bout) roll(by Party, what string, n, needs int) int {
	if n <= 0 || needs == 0 {
		return 0
	}
	return b.dice(by, what, n, needs)
}

// shoot lets each model that is not in base contact shoot, if it has range and sight itself.
func (b *bout) shoot() {
	shooters := b.groupShot.having(b.group&^b.groupTouch.having(b.group, b.foes), b.foes)
	for _, party := range [...]Party{Warriors, Commander} {
		hits := b.roll(party, "Shooting", (shooters & b.members(party)).len(), b.values[party].Shoot)
		b.hitEnemies(hits, ^b.foeTouch.having(b.foes, b.group))
	}
	shooters = b.foeShot.having(b.foes&^b.foeTouch.having(b.foes, b.group), b.group)
	b.hitGroup(b.roll(Enemies, "Shooting", shooters.len(), b.values[Enemies].Shoot), ^b.groupTouch.having(b.group, b.foes))
}

func (b *bout) members(p Party) crowd {
	if p == Commander {
		return b.commander
	}
	return b.warriors
}

func (b *bout) melee() {
	fighters, standing := b.groupTouch.having(b.group, b.foes), Clear
	if fighters&b.commander != 0 {
		standing = Fighting
	} else if fighters&b.nearCommander != 0 && b.group&b.commander != 0 {
		standing = Supporting
	}
	if standing.CanSpendActions() {
		b.spareDefence = b.Spend.Defence
	}
	attack := func(by Party, what string, models crowd, extra int) int {
		if models == 0 {
			return 0
		}
		return b.roll(by, what, models.len()*b.Profiles[by].Dice+extra, b.values[by].Attack)
	}
	foes, duellists := b.foeTouch.having(b.foes, b.group), b.foeTouch.having(b.foes, b.group&b.commander)
	singling, extra := duellists&^b.atGroup, b.extraDice(Enemies, standing)

	byCommander := attack(Commander, "Attack", fighters&b.commander, b.extraDice(Commander, standing))
	byWarriors := attack(Warriors, "Attack", fighters&b.warriors, standing.ExtraGroupDice()+b.extraDice(Warriors, standing))
	onGroup := attack(Enemies, "Attack", foes&^singling, extra)
	if foes != singling {
		extra = 0
	}
	onCommander := attack(Enemies, "Attack on the commander", singling, extra)

	before := b.foes.len() - b.group.len()
	b.hitEnemies(byCommander, duellists)
	b.hitEnemies(byWarriors, foes)
	b.hitCommander(onCommander)
	b.hitGroup(onGroup, fighters)
	b.margin = before - (b.foes.len() - b.group.len())
}

// unsaved returns how many of some hits get past a party's Defence and Shield.
func (b *bout) unsaved(p Party, hits int) int {
	hits -= b.roll(p, "Defence", hits, b.values[p].Defence)
	for p != Enemies && hits > 0 && b.spareDefence > 0 {
		b.spareDefence--
		hits -= b.roll(p, "Defence bought with an Action", 1, b.values[p].Defence)
	}
	return hits - b.roll(p, "Shield", hits, b.values[p].Shield)
}

// hitEnemies takes casualties, first from those preferred.
func (b *bout) hitEnemies(hits int, preferred crowd) {
	if b.foes == 0 {
		return
	}
	for range min(b.unsaved(Enemies, hits), b.foes.len()) {
		b.foes &^= b.foes.pick(preferred)
	}
}

// hitGroup lets hits fall on the warriors first. With more hits than warriors
// they are rolled one at a time, and those left over go against the commander.
func (b *bout) hitGroup(hits int, preferred crowd) {
	singly := b.shown && hits > (b.group&b.warriors).len()
	for hits > 0 && b.group&b.warriors != 0 {
		// A hit for each warrior left wastes none, so its odds are those of one at a time.
		batch := min(hits, (b.group & b.warriors).len())
		if singly {
			batch = 1
		}
		for range b.unsaved(Warriors, batch) {
			b.group &^= (b.group & b.warriors).pick(preferred)
		}
		hits -= batch
	}
	b.hitCommander(hits)
}

func (b *bout) hitCommander(hits int) {
	if b.group&b.commander == 0 {
		return
	}
	b.wounds = min(b.Wounds, b.wounds+b.unsaved(Commander, hits))
	if b.wounds == b.Wounds {
		b.group &^= b.commander
	}
}

// morale is checked by the loser of the melee, and by a group whose commander
// fell even if it won.
func (b *bout) morale() {
	fails := func(p Party) bool { return b.values[p].Morale > 0 && b.roll(p, "Morale", 1, b.values[p].Morale) == 0 }
	if b.group != 0 && (b.margin < 0 || b.group&b.commander == 0) {
		b.broken = fails(Warriors)
	}
	if b.foes != 0 && b.margin > 0 {
		b.foesBroken = fails(Enemies)
	}
}
