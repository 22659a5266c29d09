package prefs

import (
	"slices"
	"unicode/utf8"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

const (
	file   = "players.json"
	format = 1
)

// kept is the file. Settings are left out, so that no evening starts by surprise with
// last week's, and so is an agreement to go over the limit.
type kept struct {
	Format  int                       `json:"kommandant_players"`
	Players [sim.SeatCount]keptPlayer `json:"players"`
}

type keptPlayer struct {
	Name string `json:"name,omitempty"`
	Bot  string `json:"bot,omitempty"`
	Army string `json:"army"`
}

func (players *Players) kept() kept {
	k := kept{Format: format}
	for i, p := range players {
		k.Players[i] = keptPlayer{p.Name, p.Bot, p.Army()}
	}
	return k
}

// Remember keeps the players for [Recall], unless it has them already.
func (players *Players) Remember() error {
	if last := LastPlayers(); last.kept() == players.kept() {
		return nil
	}
	return Remember(players.kept(), file)
}

// LastPlayers returns the players of last time, with the usual in place of whatever is unreadable.
func LastPlayers() Players {
	players := Usual()
	var k kept
	if !Recall(&k, file) || k.Format != format {
		return players
	}
	for i, last := range k.Players {
		p := &players[i]
		if utf8.RuneCountInString(last.Name) <= sim.MaxNameLength {
			p.Name = escape.Line(last.Name)
		}
		if last.Bot == "" || slices.Contains(bot.Names(), last.Bot) {
			p.Bot = last.Bot
		}
		if p.TakeSample(last.Army) {
			continue
		}
		if lists, err := army.Read(last.Army, nil); err == nil {
			p.List, p.Sample = lists[0], ""
		}
	}
	return players
}
