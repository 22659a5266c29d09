package main

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/sim"
)

var phone, tablet = image.Pt(390, 844), image.Pt(1024, 768)

func TestATurnIsPlayedByTouchAlone(t *testing.T) {
	testenv.Need(t, "chromium")
	t.Run("phone", func(t *testing.T) { playATurnByTouch(t, phone, 2) })
	t.Run("tablet", func(t *testing.T) { playATurnByTouch(t, tablet, 1) })
}

// hostSkirmish hosts a game in its second round, and holds all the seats but the one that is to play.
func hostSkirmish(t *testing.T) (link string, rest *table.Client) {
	position, err := os.ReadFile("../../render/window/testdata/skirmish.toml")
	require.NoError(t, err)
	save := filepath.Join(t.TempDir(), "skirmish.jsonl")
	require.NoError(t, os.WriteFile(save, gametest.Script(t, string(position)).Bytes(), 0o600))
	h := startHost(t, t.TempDir(), save)
	return h.links[0], holdOtherSeats(t, h.links[1])
}

func awaitVerb(t *testing.T, c *table.Client, verb sim.Verb) {
	t.Helper()
	poll(t, c, func() bool {
		return c.Record() != nil && slices.ContainsFunc(c.Record().Steps(), func(s *record.Step) bool { return s.Action.Verb == verb })
	})
}

func playATurnByTouch(t *testing.T, size image.Point, density int) {
	link, rest := hostSkirmish(t)
	d := openHandheld(t, size, density, link)
	d.tap("Take this seat", "I am ready")
	poll(t, rest, func() bool { return rest.Record() != nil })
	d.see("End turn")
	d.picture("table")

	scout := d.see("model scout").Center()
	d.dragBase("scout", scout.Add(image.Pt(0, -30*density)))
	d.tap("Nudge left")
	d.picture("draft")
	d.tap("Confirm")
	awaitVerb(t, rest, sim.Move)

	anvil := d.see("model anvil").Area
	d.pinchOut(anvil.Union(d.see("model bear").Area).Max.Sub(image.Pt(40*density, 0)))
	assert.InEpsilon(t, 2*anvil.Dx(), d.see("model anvil").Area.Dx(), 0.1)
	d.dragBase("anvil", d.see("model bear").Center())
	d.picture("charge")
	d.tap("Confirm")
	awaitVerb(t, rest, sim.Charge)
	d.see("Maul")
	d.picture("odds")
	d.tap("Attack")
	awaitVerb(t, rest, sim.Attack)

	d.tap("Log tab")
	d.picture("log")
	d.tap("Turn tab")
	inSheet := d.see("Turn tab").Center().Sub(image.Pt(0, 60*density))
	d.scrollTo("★ Marshal", inSheet)
	d.picture("turn")
	d.tap("★ Marshal", "Card tab")
	d.scrollTo("Bulwark · 2", inSheet)
	d.tap("Bulwark · 2")
	d.picture("spell")
	d.tap("model marshal")
	awaitVerb(t, rest, sim.Cast)

	d.tap("End turn")
	d.picture("warning")
	d.tap("End it anyway")
	awaitVerb(t, rest, sim.End)
}

const longList = `Foundry Army - 42 / 75 points
Marshal Edda Voss [+28]
 - Anvil [14]
Siege Tower [30]
Shield Wardens (max) [12]
`

func TestAPhoneJoinsSetsUpChatsAndLosesNoDraft(t *testing.T) {
	testenv.Need(t, "chromium")
	h := startHost(t, t.TempDir(), "--set", "terrain_pieces=1")
	rest := holdOtherSeats(t, h.links[1])
	d := openHandheld(t, phone, 1, h.links[0])
	d.tap("Take this seat", "Your name")
	d.compose("Zoe¨", "Zoë")
	d.picture("lobby")
	downloaded := d.MustEval(`() => performance.getEntriesByType("resource").reduce((sum, file) => sum + file.encodedBodySize, 0)`).Int()
	t.Logf("the client's download is %d bytes", downloaded)
	assert.True(t, 1e6 < downloaded && downloaded < 8e6, "the download is %d bytes", downloaded)

	d.tap("Paste a list…")
	d.pasteFromMenu(longList)
	d.see("Siege Tower")
	d.picture("paste")
	d.tap("Edit or trim…")
	d.see("Siege Tower")
	d.picture("army")
	d.tap("Remove Siege Tower")
	d.MustReload()
	d.tap("Anvil")
	d.picture("card")
	d.tap("Use this army", "I am ready")

	passUntilTheBrowsersTurn(t, rest)
	seat := rest.State().Turn
	assert.Equal(t, "Zoë", rest.State().Players[seat].Name)
	for _, m := range rest.State().Models {
		assert.NotEqual(t, "Siege Tower", m.Profile.Name)
	}
	pieces := len(rest.State().Terrain)
	d.tap("Forest")
	d.see("grip")
	d.picture("terrain")
	d.loseGraphics()
	d.tap("Confirm")
	poll(t, rest, func() bool { return len(rest.State().Terrain) > pieces })
	d.tap("Done")
	poll(t, rest, func() bool { return rest.State().Turn != seat })

	passUntilTheBrowsersTurn(t, rest)
	d.tap("Marshal Edda Voss", "Nudge up", "Turn left")
	d.picture("deploy")
	d.sleepUntil(func() bool { rest.Poll(); return rest.Status().Away.Has(seat) })
	d.tap("Confirm")
	poll(t, rest, func() bool { return rest.State().Caster(seat) != nil && rest.State().Caster(seat).OnTable() })

	d.resize(image.Pt(phone.Y, phone.X))
	d.until("the phone to be turned", func(m *screenmap.Map) bool { return m.Size == d.size })
	d.tap("Chat tab", "Say something")
	d.compose("Прив", "Привет")
	d.picture("chat")
	d.tap("Send")
	poll(t, rest, func() bool { return len(rest.Record().Notes(table.Chat)) > 0 })
	assert.Equal(t, "Привет", rest.Record().Notes(table.Chat)[0].Text)
}
