package group

import (
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// MaxModels is the limit on the warriors of a round, and on its enemies.
const MaxModels = 60

// Party is those in a round who share their values.
type Party uint8

// The parties. The first two are the command group.
const (
	Warriors Party = iota
	Commander
	Enemies
	partyCount
)

func (p Party) String() string { return enum.Name(p, []string{"warriors", "commander", "enemies"}) }

// Values are what a die must equal or beat. A zero stands for no such roll.
type Values struct {
	Attack, Defence, Shield, Shoot, Morale int
}

// Profile is how a party is equipped.
type Profile struct {
	Values
	Dice  int             // for each model, in melee
	Range geometry.Length // 0 if it has nothing to shoot with
}

// Model is one figure.
type Model struct {
	Base  geometry.Circle
	Blind bool // it has no line of sight, whatever the obstacles
	// AtGroup is set for an enemy that could single out the commander, and does not.
	AtGroup bool
}

// Ability adds to the rolls of those who have it.
type Ability struct {
	Name   string
	Of     Party
	Shared bool // it says that it covers both commander and warriors
	Adds   Values
}

// AppliesTo reports whether a party's rolls have the ability.
func (a *Ability) AppliesTo(p Party) bool {
	return a.Of == p || a.Shared && a.Of != Enemies && p != Enemies
}

// Bonus is extra Attack dice.
type Bonus struct {
	Name string
	Dice int
	To   Party
	// Own is set if they come from a weapon or ability that only From has.
	Own  bool
	From Party
}

// Spending is the commander's unused Actions, turned into dice.
type Spending struct {
	Attack, Defence int
	To              Party // who rolls the Attack dice
}

// Round is a command group and its enemies, about to shoot and then to fight.
type Round struct {
	Die       int // its number of faces
	Commander Model
	Warriors  []Model
	Enemies   []Model
	Profiles  [partyCount]Profile
	Obstacles []geometry.Shape // that block line of sight

	Wounds       int // that the commander can take
	Actions      int // the commander's, unused
	UsualActions int // of a plain group
	Upgrades     []string

	Abilities    []Ability
	Bonuses      []Bonus
	SpendActions bool // the optional rule
	Spend        Spending
}

// Standing is [StandingOf] for the round's models, before any has fallen.
func (r *Round) Standing() (Standing, int) {
	return StandingOf(r.Commander.Base, bases(r.Warriors), bases(r.Enemies))
}

func bases(models []Model) []geometry.Circle {
	circles := make([]geometry.Circle, len(models))
	for i, m := range models {
		circles[i] = m.Base
	}
	return circles
}

// Check names the first choice in r that the rules do not allow.
func (r *Round) Check() error {
	standing, _ := r.Standing()
	switch spent := r.Spend.Attack + r.Spend.Defence; {
	case len(r.Warriors) > MaxModels || len(r.Enemies) > MaxModels:
		return fmt.Errorf("there are %d warriors and %d enemies, and the limit is %d of each", len(r.Warriors), len(r.Enemies), MaxModels)
	case spent > 0 && !r.SpendActions:
		return errors.New("no Action can be spent on dice, as spend_actions is off")
	case spent > 0 && !standing.CanSpendActions():
		return errors.New("the commander is clear of the melee, and cannot spend Actions on it")
	case spent > r.Actions:
		return fmt.Errorf("that spends %d Actions, and the commander has %d unused", spent, r.Actions)
	case r.Spend.Attack > 0 && (r.Spend.To == Enemies || r.Spend.To == Commander && standing != Fighting):
		return fmt.Errorf("the dice bought with Actions cannot go to the %v: the commander is %v", r.Spend.To, standing)
	}
	for _, b := range r.Bonuses {
		switch {
		case b.Own && b.To != b.From:
			return fmt.Errorf("the bonus %q comes from the %v alone, so it cannot go to the %v", b.Name, b.From, b.To)
		case !b.Own && b.To == Commander && standing != Fighting:
			return fmt.Errorf("the bonus %q cannot go to the commander, who is %v and rolls no dice apart", b.Name, standing)
		}
	}
	return nil
}

// values returns a party's values as its abilities leave them.
func (r *Round) values(p Party) Values {
	v := r.Profiles[p].Values
	ease := func(value *int, by int) {
		if *value > 0 {
			*value = max(1, *value-by)
		}
	}
	for i := range r.Abilities {
		if a := &r.Abilities[i]; a.AppliesTo(p) {
			ease(&v.Attack, a.Adds.Attack)
			ease(&v.Defence, a.Adds.Defence)
			ease(&v.Shield, a.Adds.Shield)
			ease(&v.Shoot, a.Adds.Shoot)
			ease(&v.Morale, a.Adds.Morale)
		}
	}
	return v
}

// extraDice returns the Attack dice that bonuses and Actions give a party.
func (r *Round) extraDice(p Party, standing Standing) int {
	dice := 0
	for _, b := range r.Bonuses {
		if b.To == p {
			dice += b.Dice
		}
	}
	if r.Spend.To == p && standing.CanSpendActions() {
		dice += r.Spend.Attack
	}
	return dice
}

// inShot reports whether m, of that party, has range and line of sight to a target.
func (r *Round) inShot(m Model, p Party, target Model) bool {
	if reach := r.Profiles[p].Range; reach == 0 || m.Blind || !m.Base.Within(target.Base, reach) {
		return false
	}
	view := geometry.View{From: m.Base, To: target.Base, Facing: m.Base.Center.BearingTo(target.Base.Center)}
	for i := range r.Obstacles {
		view.Screens = append(view.Screens, geometry.Screen{Shape: &r.Obstacles[i]})
	}
	return view.Clear()
}
