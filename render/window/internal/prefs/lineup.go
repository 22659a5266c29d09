// Package prefs holds the game as the start screen has set it up, for the screens that
// it leads to, and keeps each form's last answers in the user's data folder.
package prefs

import (
	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// Lineup is who plays, with what, and by which settings.
type Lineup struct {
	Rules   sim.Settings
	Players Players
}

// Players are in the order listed.
type Players [sim.SeatCount]Player

// Player is a person or a bot, with an army.
type Player struct {
	Name      string
	Bot       string // empty for a person
	List      *army.List
	Sample    string // the list's short name, if it is a sample
	AllowOver bool   // the players have agreed to a list over the limit
}

// Usual returns one person and three bots, with the first four samples.
func Usual() (players Players) {
	for i := range players {
		players[i].TakeSample(army.Samples()[i])
		if i > 0 {
			players[i].Bot = bot.Default
		}
	}
	return players
}

// TakeSample gives p a sample army, and reports whether there is one of that name.
func (p *Player) TakeSample(name string) bool {
	list, known := army.SampleList(name)
	if known {
		p.List = list
		p.Sample = name
		p.AllowOver = false
	}
	return known
}

// Army returns the name of the sample, or else the whole list in TOML.
func (p *Player) Army() string {
	if p.Sample != "" {
		return p.Sample
	}
	return p.List.TOML()
}

// Setup returns the game.
func (l *Lineup) Setup() sim.Setup {
	setup := sim.Setup{Rules: l.Rules}
	for i, p := range l.Players {
		setup.Players[i] = sim.Entrant{Name: p.Name, Bot: p.Bot}
		setup.Enlist(sim.Seat(i), p.List.Army())
	}
	return setup
}
