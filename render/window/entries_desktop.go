//go:build !js

package window

import (
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/screen/army"
	"github.com/kommandant/kommandant/render/window/internal/screen/balance"
	"github.com/kommandant/kommandant/render/window/internal/screen/campaign"
	"github.com/kommandant/kommandant/render/window/internal/screen/host"
	"github.com/kommandant/kommandant/render/window/internal/screen/online"
	"github.com/kommandant/kommandant/render/window/internal/screen/start"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// entries are the screens that the start screen leads to. The browser links none.
func entries() []start.Entry {
	return []start.Entry{
		// One a line, in the order shown.
		{Label: "Host a game", About: "Send links to friends, who play in a browser.", Open: openHost},
		{Label: "Join a game", About: "Open a link that a host has sent you.", Open: openJoin},
		{Label: "Armies", About: "Paste, build and keep your own lists.", Open: army.Open},
		{Label: "Campaign", About: "String matches together on a hex map.", Open: openCampaigns},
		{Label: "Balance lab", About: "Is it fair? Let bots play thousands of games.", Open: balance.Open},
	}
}

// scenarioUses are the screens that the scenario editor leads to.
func scenarioUses() []start.Entry {
	return []start.Entry{{Label: "Test it in the lab", Open: balance.Open}, {Label: "Host it", Open: openHost}}
}

func openHost(f *ui.Frame, l prefs.Lineup) { f.Push(host.New(l.Rules, joiner(&l.Players))) }

func openJoin(f *ui.Frame, l prefs.Lineup) { f.Push(&host.JoinScreen{Join: joiner(&l.Players)}) }

func openCampaigns(f *ui.Frame, _ prefs.Lineup) { f.Push(campaign.NewChooser(playHere)) }

func joiner(players *prefs.Players) host.Joiner {
	return func(f *ui.Frame, link, public string) error {
		lobby, err := online.Join(link, public)
		if err == nil {
			lobby.Table = openTable
			lobby.Back = true
			lobby.Players = new(players.ClosedUp())
			f.Push(lobby)
		}
		return err
	}
}
