package window

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
)

func onEachHandheld(t *testing.T, test func(*testing.T, image.Point)) {
	for _, size := range []image.Point{uitest.Phone, uitest.PhoneSideways, uitest.Tablet} {
		t.Run(size.String(), func(t *testing.T) { test(t, size) })
	}
}

func skirmishSave(t *testing.T) string {
	position, err := os.ReadFile("testdata/skirmish.toml")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "skirmish.jsonl")
	require.NoError(t, os.WriteFile(path, gametest.Script(t, string(position)).Bytes(), 0o600))
	return path
}

func (h *hosted) openHandheld(size image.Point) *uitest.Window {
	return uitest.OpenHandheld(h.t, size, h.lobby(h.links.Players[0].Link))
}

func TestAGuestChatsDealsMeasuresAndWatchesTheReplayByTouch(t *testing.T) {
	onEachHandheld(t, func(t *testing.T, size image.Point) {
		h := newHosted(t, skirmishSave(t))
		w := h.openHandheld(size)
		w.Tap("Take this seat", "I am ready")
		h.awaitGame()
		bo := h.others[0]

		w.Tap("Chat tab", "Say something")
		w.Type("Good luck")
		w.Tap("Send", "Players tab")
		h.until(func() bool { return len(bo.Record().Notes(table.Chat)) == 1 })

		w.Tap("Deals", "To Bo")
		w.SwipeTo("No attacks", "To Bo")
		w.Tap("No attacks")
		w.SwipeTo("Offer in public", "No attacks")
		w.Tap("Offer in public")
		h.until(func() bool { return len(bo.Record().Notes(deal.NoteKind)) == 1 })
		if size != uitest.Phone { // where there is room, the panel stays open to show the offer
			w.Tap("Close")
		}

		w.Tap("Tools tab", "Ruler")
		w.Swipe(w.See("model anvil").Center(), w.See("model bear").Center())
		w.See("5.1")
		w.Tap("Ring", "Clear", "Dice", "2d6", "Dice", "Help", "Close", "Clock", "Close", "model anvil", "Note", "+ Soul")
		w.See("Take off")
		w.Tap("Close", "Menu")

		w.SwipeTo("Watch the replay", "Standing orders…")
		w.Tap("Watch the replay", "An action on")
		w.See("Action 1 of")
		timeline := w.See("Timeline").Area
		w.Swipe(timeline.Min.Add(image.Pt(20, 20)), timeline.Max)
		w.See("Action 2 of 2")
		w.Tap("Log tab", "Players tab", "model bear", "Tools tab", "Threat", "Back")
		w.See("End turn")
	})
}

func TestAListThatIsHalfPastedOutlastsAReload(t *testing.T) {
	onEachHandheld(t, func(t *testing.T, size image.Point) {
		h := newHosted(t, "")
		w := h.openHandheld(size)
		w.Tap("Take this seat")
		w.See("Your name")
		w.SwipeTo("Paste a list…", "Your name")
		w.Tap("Paste a list…")
		w.Type("Marshal Edda Voss [+28]")
		again := h.openHandheld(size)
		again.Tap("Edit or trim…")
		again.Tap("Marshal Edda Voss", "Its card", "Lists and cards", "Catalog")
	})
}

func TestAVoteAndAnOfferAreAnsweredByTouch(t *testing.T) {
	onEachHandheld(t, func(t *testing.T, size image.Point) {
		h := newHosted(t, skirmishSave(t))
		w := h.openHandheld(size)
		w.Tap("Take this seat", "I am ready")
		h.awaitGame()
		bo := h.others[0]
		offer := deal.Offer{To: sim.SetOf(h.screensSeat()), Text: "Leave me be"}
		note, err := new(deal.Ledger).Note(deal.Move{Seat: onlySeat(bo.Seats()), Offer: offer}, bo.State())
		require.NoError(t, err)
		bo.Note(note)
		bo.Submit(sim.Action{Verb: sim.EnterDice, Seat: onlySeat(bo.Seats()), Dice: []sim.Face{6}})
		w.Tap("Agree", "Accept")
		h.until(func() bool { return len(bo.Record().Notes(deal.NoteKind)) == 2 })
		assert.False(t, bo.Room().Vote.Waiting.Has(h.screensSeat()))
	})
}
