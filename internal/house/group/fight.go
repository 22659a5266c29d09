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
	f := r.measure().fight(func(by Party, what string, n, needs int) int {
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
		Rolls: rolls, CommanderWounds: f.wounds, CommanderFell: f.group&f.commander == 0, Margin: f.margin,
		WarriorsLost: slices.Collect((f.warriors &^ f.group).all()),
		EnemiesLost:  slices.Collect((firstN(len(r.Enemies)) &^ f.enemies).all()),
		Broken:       f.broken, EnemiesBroken: f.enemiesBroken, Actions: r.Actions, Upgrades: r.Upgrades,
	}
	if out.CommanderFell {
		out.Actions = r.UsualActions
		out.Upgrades = nil
	}
	return out
}

// roller returns how many of n dice reach a value.
type roller func(by Party, what string, n, needs int) int

// fightState is one playing of a round.
type fightState struct {
	*layout
	dice roller
	// shown is set if people will read the rolls. They are then made one by one where the
	// rule says so, and not in quicker batches with the same odds.
	shown bool

	group, enemies        modelSet // those still standing
	wounds, margin        int
	spareDefence          int
	broken, enemiesBroken bool
}

func (l *layout) fight(dice roller, shown bool) fightState {
	f := fightState{layout: l, dice: dice, shown: shown, group: l.warriors | l.commander, enemies: firstN(len(l.Enemies))}
	f.shoot()
	f.melee()
	f.morale()
	return f
}

func (f *fightState) roll(by Party, what string, n, needs int) int {
	if n <= 0 || needs == 0 {
		return 0
	}
	return f.dice(by, what, n, needs)
}

// shoot lets each model that is not in base contact shoot, if it has range and sight itself.
func (f *fightState) shoot() {
	shooters := f.groupShot.having(f.group&^f.groupTouch.having(f.group, f.enemies), f.enemies)
	for _, party := range [...]Party{Warriors, Commander} {
		hits := f.roll(party, "Shooting", (shooters & f.members(party)).len(), f.values[party].Shoot)
		f.hitEnemies(hits, ^f.enemyTouch.having(f.enemies, f.group))
	}
	shooters = f.enemyShot.having(f.enemies&^f.enemyTouch.having(f.enemies, f.group), f.group)
	f.hitGroup(f.roll(Enemies, "Shooting", shooters.len(), f.values[Enemies].Shoot), ^f.groupTouch.having(f.group, f.enemies))
}

func (f *fightState) members(p Party) modelSet {
	if p == Commander {
		return f.commander
	}
	return f.warriors
}

func (f *fightState) melee() {
	fighters := f.groupTouch.having(f.group, f.enemies)
	standing := Clear
	if fighters&f.commander != 0 {
		standing = Fighting
	} else if fighters&f.nearCommander != 0 && f.group&f.commander != 0 {
		standing = Supporting
	}
	if standing.CanSpendActions() {
		f.spareDefence = f.Spend.Defence
	}
	attack := func(by Party, what string, models modelSet, extra int) int {
		if models == 0 {
			return 0
		}
		return f.roll(by, what, models.len()*f.Profiles[by].Dice+extra, f.values[by].Attack)
	}
	foes := f.enemyTouch.having(f.enemies, f.group)
	touchingCommander := f.enemyTouch.having(f.enemies, f.group&f.commander)
	singlingOut := touchingCommander &^ f.atGroup
	extra := f.extraDice(Enemies, standing)

	byCommander := attack(Commander, "Attack", fighters&f.commander, f.extraDice(Commander, standing))
	byWarriors := attack(Warriors, "Attack", fighters&f.warriors, standing.ExtraGroupDice()+f.extraDice(Warriors, standing))
	onGroup := attack(Enemies, "Attack", foes&^singlingOut, extra)
	if foes != singlingOut {
		extra = 0
	}
	onCommander := attack(Enemies, "Attack on the commander", singlingOut, extra)

	before := f.enemies.len() - f.group.len()
	f.hitEnemies(byCommander, touchingCommander)
	f.hitEnemies(byWarriors, foes)
	f.hitCommander(onCommander)
	f.hitGroup(onGroup, fighters)
	f.margin = before - (f.enemies.len() - f.group.len())
}

// unsaved returns how many of some hits get past a party's Defence and Shield.
func (f *fightState) unsaved(p Party, hits int) int {
	hits -= f.roll(p, "Defence", hits, f.values[p].Defence)
	for p != Enemies && hits > 0 && f.spareDefence > 0 {
		f.spareDefence--
		hits -= f.roll(p, "Defence bought with an Action", 1, f.values[p].Defence)
	}
	return hits - f.roll(p, "Shield", hits, f.values[p].Shield)
}

// hitEnemies takes casualties, first from those preferred.
func (f *fightState) hitEnemies(hits int, preferred modelSet) {
	if f.enemies == 0 {
		return
	}
	for range min(f.unsaved(Enemies, hits), f.enemies.len()) {
		f.enemies &^= f.enemies.pick(preferred)
	}
}

// hitGroup lets hits fall on the warriors first. With more hits than warriors
// they are rolled one at a time, and those left over go against the commander.
func (f *fightState) hitGroup(hits int, preferred modelSet) {
	singly := f.shown && hits > (f.group&f.warriors).len()
	for hits > 0 && f.group&f.warriors != 0 {
		// With no more hits than warriors, none is wasted, so a batch has the same odds
		// as rolling them one at a time.
		batch := min(hits, (f.group & f.warriors).len())
		if singly {
			batch = 1
		}
		for range f.unsaved(Warriors, batch) {
			f.group &^= (f.group & f.warriors).pick(preferred)
		}
		hits -= batch
	}
	f.hitCommander(hits)
}

func (f *fightState) hitCommander(hits int) {
	if f.group&f.commander == 0 {
		return
	}
	f.wounds = min(f.Wounds, f.wounds+f.unsaved(Commander, hits))
	if f.wounds == f.Wounds {
		f.group &^= f.commander
	}
}

// morale is checked by the loser of the melee, and by a group whose commander
// fell even if it won.
func (f *fightState) morale() {
	fails := func(p Party) bool { return f.values[p].Morale > 0 && f.roll(p, "Morale", 1, f.values[p].Morale) == 0 }
	if f.group != 0 && (f.margin < 0 || f.group&f.commander == 0) {
		f.broken = fails(Warriors)
	}
	if f.enemies != 0 && f.margin > 0 {
		f.enemiesBroken = fails(Enemies)
	}
}
