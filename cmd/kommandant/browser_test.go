package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

const pastedList = "name = 'Lone Wolf'\n[[model]]\nname = 'Ilse'\ntype = 'caster'\n"

// One player is in Chromium, the test holds the other seats, and "kommandant join" watches.
func TestABrowserTakesASeatDragsAModelReloadsAndGoesOn(t *testing.T) {
	testenv.Need(t, "chromium")
	home := t.TempDir()
	h := startHost(t, home, "--set", "terrain_pieces=0", "--set", "referee=scenario")
	watcher := windowtest.Start(t, windowtest.Options{Args: []string{"join", h.links[4]}})
	rest := holdOtherSeats(t, h.links[1])

	b := openTab(t, h.links[0])
	b.click("Take this seat")
	b.see("I am ready")
	b.Keyboard.MustType(input.KeyA, input.KeyN, input.KeyA)
	watcher.See("ana")
	b.click("Paste a list…")
	b.see("Use this list")
	b.paste(pastedList)
	b.see("Lone Wolf")
	b.click("Use this list")
	watcher.See("Lone Wolf")
	b.click("I am ready")

	passUntilTheBrowsersTurn(t, rest)
	b.until("the call to play", func(*screenmap.Map) bool {
		return b.MustEval(`() => document.title.includes("Your turn") && window.notes > 0`).Bool()
	})
	// Its one model is not on the table yet: the button places it.
	b.click("Do it for me")
	b.see("model ilse")
	b.click("Done")
	poll(t, rest, func() bool {
		return rest.State().Named("ilse").OnTable() && (rest.Seats().Has(rest.State().Turn) || rest.State().Round > 0)
	})
	passUntilTheBrowsersTurn(t, rest)
	require.Equal(t, 1, rest.State().Round)

	b.see("End turn")
	start := rest.State().Named("ilse").Base.Center
	b.dragInward("model ilse", func() { watcher.See("dragged ilse") })
	poll(t, rest, func() bool { return !rest.State().Named("ilse").Base.Center.Within(start, geometry.Inch) })
	moved := rest.State().Named("ilse").Base.Center
	watcher.Until("the model to arrive", func(m *screenmap.Map) bool {
		model, _ := m.Find("model ilse")
		return watcher.OnTable(moved.X.Inches(), moved.Y.Inches()).In(model.Area)
	})

	b.MustReload()
	b.click("End turn")
	poll(t, rest, func() bool { return rest.Seats().Has(rest.State().Turn) })

	downloads := t.TempDir()
	wait := b.Browser().WaitDownload(downloads)
	b.click("Menu")
	b.click("Save a copy")
	download := wait()
	data, err := os.ReadFile(filepath.Join(downloads, download.GUID))
	require.NoError(t, err)
	saved, err := record.Parse(data)
	require.NoError(t, err)
	assert.Equal(t, rest.State().Hash(), saved.State().Hash())

	h.kill()
	b.see("The host does not answer")
	startHost(t, home, "--no-browser", "--close", "1")
	b.see("this link is not known here")
}

func holdOtherSeats(t *testing.T, link string) *table.Client {
	c, err := table.Join(link, nil)
	require.NoError(t, err)
	t.Cleanup(func() { c.Close() })
	poll(t, c, func() bool { return c.Room().Lobby != nil })
	for e := table.Entry(1); e < sim.SeatCount; e++ {
		c.Change(table.Change{Kind: table.Sit, Entry: e})
		c.Change(table.Change{Kind: table.Ready, Entry: e})
	}
	return c
}

// passUntilTheBrowsersTurn sets the other armies up, and ends their turns.
func passUntilTheBrowsersTurn(t *testing.T, c *table.Client) {
	for {
		poll(t, c, func() bool { return c.Record() != nil && !c.Busy() })
		if !c.Seats().Has(c.State().Turn) {
			return
		}
		c.Submit(append(bot.Arrange(c.State(), 1), sim.Action{Verb: sim.End, Seat: c.State().Turn})...)
	}
}

// dragInward drags something a little way toward the middle of the table.
func (b *tab) dragInward(name string, meanwhile func()) {
	from := b.see(name).Center()
	middle := b.see("table 0,0").Center().Add(b.see("table 48,48").Center()).Div(2)
	step := middle.Sub(from).Div(12)
	b.move(from)
	b.press()
	b.move(from.Add(step))
	b.move(from.Add(step.Mul(2)))
	meanwhile()
	b.release()
}

func TestOverPlainHTTPABrowserCopiesAndPastesOnAnyLayoutAndSaysWhenItHasLeft(t *testing.T) {
	testenv.Need(t, "chromium")
	h := startHost(t, t.TempDir())
	rest := holdOtherSeats(t, h.links[1])
	rest.Change(table.Change{Kind: table.SeatBot, Entry: 3})
	b := openTab(t, overPlainHTTP(h.links[0]))
	b.click("Take this seat")
	require.False(t, b.MustEval(`() => isSecureContext`).Bool())
	b.click("I am ready")

	poll(t, rest, func() bool { return rest.Record() != nil })
	botsSeat, _ := rest.Bots().Only()
	b.click("Players")
	b.click("replace " + botsSeat.String())
	b.click("With a newcomer, by a new link")
	poll(t, rest, func() bool { return rest.Vote() != nil })
	rest.Agree(true)
	link := b.see("/t/").Name
	b.click("Copy the link")
	b.see("Copied")

	b.click("Chat")
	b.see("Say something")
	b.Keyboard.MustType(input.KeyX)
	b.pressWithCtrl("a", "KeyQ", 'A') // French
	b.until("a frame with it all selected", laterThan(time.Now()))
	b.pressWithCtrl("м", "KeyV", 'V') // Russian
	b.see(link)
	b.Keyboard.MustType(input.Enter)
	poll(t, rest, func() bool { return len(rest.Record().Notes(table.Chat)) > 0 })
	assert.Equal(t, link, rest.Record().Notes(table.Chat)[0].Text)

	b.click("Menu")
	b.move(b.see("Leave the table").Center())
	b.press()
	b.Mouse.MustUp(proto.InputMouseButtonLeft)
	b.MustElementR("[role=status]", "You have left the table")
}

func laterThan(moment time.Time) func(*screenmap.Map) bool {
	return func(m *screenmap.Map) bool { return m.Frame > moment.UnixNano() }
}
