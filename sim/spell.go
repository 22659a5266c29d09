package sim

import (
	"cmp"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// Spell is a spell, animus or feat that leaves a mark. One that rolls damage is
// a [Weapon].
type Spell struct {
	Name, Text string
	Cost       int
	Range      geometry.Length
	Affects    Scope
	Feat       bool // once a game
	Effect
}

// Scope is whom a spell marks.
type Scope uint8

// The scopes. A spell on a trooper marks its unit.
const (
	OnSelf    Scope = iota
	OnFriend        // in range and sight
	OnEnemy         // likewise, after a magic attack roll
	OnFriends       // all in control range, the caster too
	OnEnemies       // all in control range
)

var scopeNames = []string{"self", "friend", "enemy", "friends", "enemies"}

func (s Scope) String() string { return enum.Name(s, scopeNames) }

// SpellNumber counts a profile's spells from 1.
type SpellNumber uint8

// Spell returns the spell of that number, or nil.
func (p *Profile) Spell(n SpellNumber) *Spell {
	if n == 0 || int(n) > len(p.Spells) {
		return nil
	}
	return &p.Spells[n-1]
}

func (sp *Spell) check() error {
	err := cmp.Or(checkRange("the length of its name", len(sp.Name), 1, 4*MaxNameLength), checkName("name", sp.Name),
		checkText(sp.Name, sp.Text), checkRange("cost", sp.Cost, 0, MaxStat),
		checkLength("range", sp.Range, 0, geometry.MaxExtent), sp.Effect.check())
	if err != nil {
		return fmt.Errorf("spell %.40q: %w", sp.Name, err)
	}
	return nil
}
