package window

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/render/window/internal/screen/online"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/host"
)

// hosted is a table on loopback. The test plays Bo, Cy and Di, and a screen has the first link.
type hosted struct {
	t      *testing.T
	links  host.Table
	others []*table.Client
}

func newHosted(t *testing.T, save string) *hosted {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	server, err := host.Start(host.Config{Listen: "127.0.0.1:0", NoBrowser: true})
	require.NoError(t, err)
	t.Cleanup(func() { server.Close() })
	h := &hosted{t: t}
	h.links, err = server.Open(sim.DefaultSettings(), save)
	require.NoError(t, err)
	for i, name := range []string{"Bo", "Cy", "Di"} {
		entry := table.Entry(i + 1)
		c, err := table.Join(h.links.Players[entry].Link, nil)
		require.NoError(t, err)
		t.Cleanup(func() { c.Close() })
		h.others = append(h.others, c)
		h.until(func() bool { return c.Room().Lobby != nil })
		c.Change(table.Change{Kind: table.Sit, Entry: entry, Text: name})
		c.Change(table.Change{Kind: table.Ready, Entry: entry})
	}
	return h
}

// until polls the test's players until all are answered and something is so.
func (h *hosted) until(so func() bool) {
	h.t.Helper()
	for deadline := time.Now().Add(time.Minute); slices.ContainsFunc(h.others, (*table.Client).Busy) || !so(); time.Sleep(time.Millisecond) {
		for _, c := range h.others {
			for _, u := range c.Poll() {
				require.Nil(h.t, u.Refusal)
			}
		}
		require.True(h.t, time.Now().Before(deadline), "it never came to pass")
	}
}

func (h *hosted) lobby(link string) *online.Lobby {
	lobby, err := online.Join(link, link)
	require.NoError(h.t, err)
	lobby.Table = openTable
	return lobby
}

func (h *hosted) open(link string) *uitest.Window {
	return uitest.OpenAt(h.t, image.Pt(1280, 800), h.lobby(link))
}

func (h *hosted) awaitGame() {
	h.until(func() bool {
		return !slices.ContainsFunc(h.others, func(c *table.Client) bool { return c.Record() == nil })
	})
}

// beginHosted seats a screen, and starts the game.
func beginHosted(t *testing.T) (*hosted, *uitest.Window) {
	h := newHosted(t, "")
	w := h.open(h.links.Players[0].Link)
	w.Click("Take this seat", "I am ready")
	w.See("Menu")
	h.awaitGame()
	return h, w
}

func onlySeat(seats table.Seats) sim.Seat {
	seat, _ := seats.Only()
	return seat
}

func (h *hosted) screensSeat() sim.Seat {
	return onlySeat(sim.AllSeats &^ (h.others[0].Seats() | h.others[1].Seats() | h.others[2].Seats()))
}

func shows(name string) func(*screenmap.Map) bool {
	return func(m *screenmap.Map) bool {
		_, found := m.Find(name)
		return found
	}
}

func TestADoubleClickOnAButtonActsOnce(t *testing.T) {
	h := newHosted(t, "")
	h.others[0].Change(table.Change{Kind: table.Unready, Entry: 1})
	h.until(func() bool { return true })
	w := h.open(h.links.Players[0].Link)
	w.DoubleClick("Take this seat", shows("Leave the seat"))
	w.DoubleClick("I am ready", shows("Not ready yet"))
	w.Click("Say something")
	w.Type("done")
	w.Key("Enter")
	h.until(func() bool { return len(h.others[0].Room().Lobby.Chat) == 1 })
	assert.True(t, h.others[0].Room().Places[0].Ready)
}

func TestOnlyThePlayerChangesWhomTheyWhisperTo(t *testing.T) {
	h, w := beginHosted(t)
	bo, cy := h.others[0], h.others[1]
	w.Click("Chat", "To everyone", "Whisper to Bo")
	cy.Note(record.Note{Kind: table.Chat, From: onlySeat(cy.Seats()), To: sim.SetOf(h.screensSeat()), Text: "Truce?"})
	w.See("Truce?")
	w.Type("Cy next")
	w.Key("Enter")

	reloaded := h.open(h.links.Players[0].Link)
	reloaded.Click("Chat")
	reloaded.Type("Cy still")
	reloaded.Key("Enter")
	h.until(func() bool { return len(bo.Record().Notes(table.Chat)) == 2 })
	for _, n := range bo.Record().Notes(table.Chat) {
		assert.Equal(t, bo.Seats(), n.To)
	}
}

func TestADealsAudienceIsChosenFirstAndRemembered(t *testing.T) {
	h, w := beginHosted(t)
	bo := h.others[0]
	offer := func(w *uitest.Window, to string) {
		w.Click(to, "Anything else, in your own words")
		w.Type("Cy first")
		w.Key("Enter")
	}
	w.Click("Deals", "Private until the end")
	assert.Less(t, w.See("Private until the end").Area.Max.Y, w.See("Anything else").Area.Min.Y)
	offer(w, "To Bo")
	w.See("Waiting for Bo")
	w.See("Offer in private")
	reloaded := h.open(h.links.Players[0].Link)
	reloaded.Click("Deals")
	offer(reloaded, "To Di")
	h.until(func() bool {
		return len(deal.Read(bo.Record()).Deals) == 1 && len(deal.Read(h.others[2].Record()).Deals) == 1
	})
	assert.NotContains(t, string(h.others[1].Record().Bytes()), "Cy first")
	assert.True(t, deal.Read(h.others[2].Record()).Deals[0].Private)
}

func TestAVoteAndAnOfferCoverNeitherEachOtherNorTheTable(t *testing.T) {
	h, w := beginHosted(t)
	bo := h.others[0]
	offer := deal.Offer{To: sim.SetOf(h.screensSeat()), Text: "Leave me be"}
	note, err := new(deal.Ledger).Note(deal.Move{Seat: onlySeat(bo.Seats()), Offer: offer}, bo.State())
	require.NoError(t, err)
	bo.Note(note)
	bo.Submit(sim.Action{Verb: sim.EnterDice, Seat: onlySeat(bo.Seats()), Dice: []sim.Face{6}})
	assert.Less(t, w.See("Agree").Area.Max.Y, w.See("Bo offers").Area.Min.Y)
	assert.Greater(t, w.See("Leave me be").Area.Min.X, w.See("table 48,48").Area.Max.X)
}

func TestCardRulesArePlayedAndAnsweredAtAHostedTableByTouch(t *testing.T) {
	position, err := os.ReadFile("testdata/ruled.toml")
	require.NoError(t, err)
	save := filepath.Join(t.TempDir(), "ruled.jsonl")
	require.NoError(t, os.WriteFile(save, gametest.Script(t, string(position), "dice 5 6 5 6; attack jack a").Bytes(), 0o600))
	h := newHosted(t, save)
	w := uitest.OpenHandheld(t, uitest.Phone, h.lobby(h.links.Players[0].Link))
	w.Tap("Take this seat", "I am ready")
	w.See("Menu")
	h.awaitGame()
	bo := h.others[0]
	awaitJackAt := func(y float64) {
		h.until(func() bool { return bo.State().Named("jack").Base.Center == geometry.At(20, y) })
	}

	w.Tap("Overtake for jack", "Nudge up", "Confirm")
	awaitJackAt(20.1)
	w.Gone("On offer")

	w.Tap("model mage", "Card tab")
	w.SwipeTo("Admonition · 2", "Advance")
	w.Tap("Admonition · 2", "model jack")
	h.until(func() bool { return len(bo.State().Marks) > 0 })
	w.Tap("End turn", "End it anyway")
	h.until(func() bool { return bo.State().Turn == sim.NW })

	elk := bo.State().Named("e")
	bo.Submit(sim.Action{Verb: sim.Move, Seat: sim.NW, Model: elk.ID, Path: []geometry.Point{geometry.At(16, 24)}})
	w.See("Jack can use Admonition.")
	w.Tap("Stop asking…", "Never use it")
	h.until(func() bool { return bo.State().Question == nil && bo.State().Named("e").Base != elk.Base })
	h.until(func() bool {
		order, given := bo.State().RuleOrder(sim.SW, "Admonition")
		return given && order == sim.Never
	})
	awaitJackAt(20.1)
}

func TestASpectatorIsNotToldToOfferDeals(t *testing.T) {
	h, _ := beginHosted(t)
	w := h.open(h.links.Watch)
	w.See("Waiting for ")
	assert.False(t, w.Has("ffer a deal"))
	w.Type("?")
	w.See("See the deals so far")
	assert.False(t, w.Has("ffer a deal"))
}
