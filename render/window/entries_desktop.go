//go:build !js

package window

import (
	"github.com/kommandant/kommandant/render/window/internal/armies"
	"github.com/kommandant/kommandant/render/window/internal/hosting"
	"github.com/kommandant/kommandant/render/window/internal/lab"
	"github.com/kommandant/kommandant/render/window/internal/lineup"
	"github.com/kommandant/kommandant/render/window/internal/online"
	"github.com/kommandant/kommandant/render/window/internal/start"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/render/window/internal/warroom"
)

// entries are the screens that the start screen leads to. The browser links none.
func entries() []start.Entry {
	return []start.Entry{
		// One a line, in the order shown.
		{Label: "Host a game", About: "Send links to friends, who play in a browser.", Open: openHost},
		{Label: "Join a game", About: "Open a link that a host has sent you.", Open: openJoin},
		{Label: "Armies", About: "Paste, build and keep your own lists.", Open: armies.Open},
		{Label: "Campaign", About: "String matches together on a hex map.", Open: openCampaigns},
		{Label: "Balance lab", About: "Is it fair? Let bots play thousands of games.", Open: lab.Open},
	}
}

func openHost(f *ui.Frame, l lineup.Lineup) { f.Push(hosting.New(l.Rules, joiner(&l.Players))) }

func openJoin(f *ui.Frame, l lineup.Lineup) { f.Push(&hosting.JoinScreen{Join: joiner(&l.Players)}) }

func openCampaigns(f *ui.Frame, _ lineup.Lineup) { f.Push(warroom.NewChooser(playHere)) }

func joiner(players *lineup.Players) hosting.Joiner {
	return func(f *ui.Frame, link, public string) error {
		lobby, err := online.Join(link, public)
		if err == nil {
			lobby.Table, lobby.Back, lobby.Players = openTable, true, players
			f.Push(lobby)
		}
		return err
	}
}
