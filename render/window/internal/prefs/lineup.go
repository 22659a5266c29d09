// Package prefs holds the game as the start screen has set it up, for the screens that
// it leads to, and keeps each form's last answers in the user's data folder.
package prefs

import (
	"slices"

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
	Away      bool   // their chair is empty for this game
}

// Usual returns one person and three bots, with the samples that have card rules.
func Usual() (players Players) {
	for i := range players {
		players[i].TakeSample(army.CardRuleSamples()[i])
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

// Fit sends players away from the end of the list, or calls them back from its start,
// until as many are there as the rules seat.
func (players *Players) Fit(rules *sim.Settings) {
	for i := len(players) - 1; players.Away() < rules.EmptySeats; i-- {
		players[i].Away = true
	}
	for i := 0; players.Away() > rules.EmptySeats; i++ {
		players[i].Away = false
	}
}

// Away returns how many chairs are empty.
func (players *Players) Away() int {
	away := 0
	for i := range players {
		if players[i].Away {
			away++
		}
	}
	return away
}

// Seats returns where each player sits before any roll-off: those who are there take the
// seats in play, in order. One who is away has NoSeat.
func (l *Lineup) Seats() (seats [sim.SeatCount]sim.Seat) {
	players := l.Players
	players.Fit(&l.Rules)
	free := slices.Collect(l.Rules.Seats().All())
	for i := range players {
		seats[i] = sim.NoSeat
		if !players[i].Away {
			seats[i], free = free[0], free[1:]
		}
	}
	return seats
}

// Setup returns the game.
func (l *Lineup) Setup() sim.Setup {
	setup := sim.Setup{Rules: l.Rules}
	for i, seat := range l.Seats() {
		if seat != sim.NoSeat {
			p := &l.Players[i]
			setup.Players[seat] = sim.Entrant{Name: p.Name, Bot: p.Bot}
			setup.Enlist(seat, p.List.Army())
		}
	}
	return setup
}

// ClosedUp returns the players with those who are away moved to the end.
func (players *Players) ClosedUp() Players {
	var there, away []Player
	for _, p := range players {
		if p.Away {
			away = append(away, p)
		} else {
			there = append(there, p)
		}
	}
	return Players(append(there, away...))
}
