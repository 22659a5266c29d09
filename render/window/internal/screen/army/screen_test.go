package army_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
)

const twoLists = `Foundry Army
Ruhl [+20]

Foundry Army - 42 / 75 points
Marshal Edda Voss [+28]
 - Anvill [14]
Siege Tower [30]
Shield Wardens (max) [12]
`

// step clicks the minus or the plus of a number.
func step(w *windowtest.Window, caption string, up bool) {
	box := w.See(caption + " box").Area
	x := box.Min.X + 5
	if up {
		x = box.Max.X - 5
	}
	w.ClickAt(image.Pt(x, (box.Min.Y+box.Max.Y)/2), windowtest.Left)
}

func TestAPastedListIsStockedTrimmedCorrectedAndKeptForNextTime(t *testing.T) {
	data := t.TempDir()
	t.Setenv("KOMMANDANT_HOME", data)
	cards, err := filepath.Abs("../../../../../internal/army/testdata/whac.json")
	require.NoError(t, err)
	w := windowtest.Start(t, windowtest.Options{Env: []string{"KOMMANDANT_HOME=" + data}})
	w.Click("Armies")
	w.See("SAMPLES")
	w.Paste("see you on Saturday")
	w.See("no army list found")
	w.Click("OK")
	w.Paste(twoLists)
	w.Click("List 2: Marshal Edda Voss")
	w.See("42 of 25 points")

	w.Click("Catalog")
	w.Click("Add a catalog…")
	w.Click("Path")
	w.Key("ctrl+a")
	w.Type(cards)
	w.Key("Return")
	w.See("Marshal Edda Voss ×2")

	w.Click("Remove Siege Tower")
	w.See("12 of 25 points")
	w.Key("ctrl+z")
	w.See("42 of 25 points")
	w.Click("Remove Siege Tower")
	w.Click("Search: name, faction or type")
	w.Type("standard")
	w.Click("Warden Officer & Standard")
	w.See("16 of 25 points")

	w.Click("Anvill")
	w.See("Steam Jet")
	step(w, "ARM", true)
	w.Click("Base box")
	w.Click("80 mm")
	w.Click("Fist")
	step(w, "POW", false)
	w.Click("Save")
	w.See("POW 14")
	w.Click("Use these stats in every list")
	w.See("From now on Anvill")

	w.Click("Back")
	w.Click("Stay")
	w.Click("Keep")
	w.See("Kept as Marshal Edda Voss")
	w.Click("Back")
	w.Click("Armies")
	w.Click("Marshal Edda Voss")
	w.See("16 of 25 points")

	pasted := filepath.Join(t.TempDir(), "list.txt")
	require.NoError(t, os.WriteFile(pasted, []byte(twoLists), 0o600))
	for _, name := range []string{"Marshal Edda Voss", pasted + "#2"} {
		loaded, err := army.Load(name, 75)
		require.NoError(t, err)
		anvil := loaded.Army().Models[2].Profile
		assert.Equal(t, []any{int8(16), 80 * geometry.Millimetre, 14}, []any{anvil.Stats[sim.ARM], anvil.Base, anvil.Weapons[0].POW}, name)
	}
}

func TestAListOverTheLimitPlaysOnceThePlayersAgree(t *testing.T) {
	w := windowtest.Start(t, windowtest.Options{})
	w.Click("list 1")
	w.Click("Quarry Clan")
	w.Click("Add your own model")
	w.Click("New solo")
	w.See("4 over")
	w.Click("Use this army")
	w.Click("Trim it")
	w.Click("Use this army")
	w.Click("We agree to allow it")
	w.See("29 points")
	w.Click("Quick game")
	w.See("model gudrun")
}
