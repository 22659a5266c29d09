// Package campaign strings matches into a Crusade campaign: players and their
// Orders of Battle, a hex map, phases, results and reports.
//
// A [Campaign] is one file. Read its fields freely, but change it only by its
// methods, inside [Update], which locks the file and saves it whole or not at all.
package campaign

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign/match"
)

// Campaign is the whole state of a campaign.
type Campaign struct {
	Name string `json:"name"`
	// Seed decides every roll, so entering a result again gives the same dice.
	Seed    uint64    `json:"seed,string"`
	Phase   Phase     `json:"phase"`
	Map     Map       `json:"map"`
	Players []*Player `json:"players"`
	Matches []*Match  `json:"matches"`
	// Declared and Entered count all the matches and results that there have been.
	Declared int    `json:"declared"`
	Entered  int    `json:"entered"`
	Rules    *Rules `json:"-"`
}

// Phase is a Strategic Phase, in which matches are declared, or the Tactical
// Phase that follows it, in which they are played.
type Phase struct {
	Number   int  `json:"number"`
	Tactical bool `json:"tactical"`
}

func (p Phase) String() string {
	if p.Tactical {
		return fmt.Sprintf("Tactical Phase %d", p.Number)
	}
	return fmt.Sprintf("Strategic Phase %d", p.Number)
}

// Player is someone in the campaign.
type Player struct {
	Name   string  `json:"name"`
	Army   string  `json:"army,omitempty"`
	Assets Assets  `json:"assets"`
	Units  []*Unit `json:"units"` // the Order of Battle
	Fallen []*Unit `json:"fallen,omitempty"`
}

func (p *Player) name() string { return p.Name }

// New starts a campaign in its first Strategic Phase, on a map of that size.
func New(name string, columns, rows int, rules *Rules, seed uint64) (*Campaign, error) {
	err := cmp.Or(match.CheckName("the campaign", name),
		checkRange("the map's width", columns, 1, maxMapSide), checkRange("the map's height", rows, 1, maxMapSide))
	if err != nil {
		return nil, err
	}
	c := &Campaign{Name: strings.TrimSpace(name), Seed: seed, Phase: Phase{Number: 1}, Rules: rules, Players: []*Player{}, Matches: []*Match{}}
	c.Map = newMap(columns, rows, rules.HexAssets, c.random("map"))
	return c, nil
}

// id tells this campaign's saves from another's, without giving its seed away.
func (c *Campaign) id() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "campaign %d", c.Seed))
	return hex.EncodeToString(sum[:8])
}

// random returns the stream of dice for one purpose.
func (c *Campaign) random(purpose ...any) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendln(nil, c.Seed, purpose))))
}

// Player returns the player of that name, in any case.
func (c *Campaign) Player(name string) (*Player, error) {
	p, err := find("player", c.Players, name)
	if err != nil {
		return nil, err
	}
	return *p, nil
}

// Join adds a player, who holds a home hex: the one named, or else the free one
// farthest from the others.
func (c *Campaign) Join(name, home string) (*Player, error) {
	name = strings.TrimSpace(name)
	if _, err := c.Player(name); err == nil {
		return nil, fmt.Errorf("%s is already in the campaign", name)
	}
	if err := cmp.Or(match.CheckName("a player", name), checkRange("the number of players", len(c.Players)+1, 1, maxPlayers)); err != nil {
		return nil, err
	}
	hex := c.Map.farthestFreeHex()
	if home != "" {
		var err error
		if hex, err = c.Map.Hex(home); err != nil {
			return nil, err
		}
		if hex.Holder != "" {
			return nil, fmt.Errorf("%s is held by %s", hex.ID, hex.Holder)
		}
	}
	if hex != nil {
		hex.Holder = name
	}
	p := &Player{Name: name, Assets: Assets{}.plus(c.Rules.Assets.Start, 1), Units: []*Unit{}}
	c.Players = append(c.Players, p)
	return p, nil
}

// Drop takes out a player who is in no match.
func (c *Campaign) Drop(p *Player) error {
	for _, m := range c.Matches {
		if m.Side(p.Name) != nil {
			return fmt.Errorf("%s is in match %d, so stays in the campaign", p.Name, m.ID)
		}
	}
	for _, hex := range c.Map.Hexes {
		if hex.Holder == p.Name {
			hex.Holder = ""
		}
	}
	c.Players = slices.DeleteFunc(c.Players, func(o *Player) bool { return o == p })
	return nil
}

// Grant changes a player's force assets, at the organiser's request.
func (p *Player) Grant(changes Assets) error {
	sum := p.Assets.plus(changes, 1)
	if err := cmp.Or(changes.check(), sum.check()); err != nil {
		return err
	}
	for name, change := range changes {
		name = strings.ToLower(name)
		if change < 0 && sum[name] < 0 {
			return fmt.Errorf("that takes %d %s, and %s has %d", -change, name, p.Name, p.Assets[name])
		}
	}
	p.Assets = sum
	return nil
}

// SetRules replaces the rules. They must still have all that cards, hexes and
// open matches name.
func (c *Campaign) SetRules(rules *Rules) error {
	old := c.Rules
	c.Rules = rules
	if err := c.check(); err != nil {
		c.Rules = old
		return errors.Join(errors.New("the new rules leave out something that the campaign uses"), err)
	}
	return nil
}
