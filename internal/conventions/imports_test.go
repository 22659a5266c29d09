package conventions

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers is the table in docs/contributing/architecture.md. A package may import only those
// after it, and those in its own folder.
var layers = []string{
	"cmd",
	"render/window",
	"render/report",
	"render/picture",
	"render/internal",
	"internal/canvas",
	"sim/campaign",
	"internal/campaign",
	"sim/host",
	"sim/balance",
	"internal/balance",
	"internal/testkit/gametest",
	"internal/replay",
	"internal/table",
	"internal/campaign/match",
	"sim/bot",
	"internal/tactics",
	"sim/record",
	"internal/record",
	"internal/scenario",
	"sim/notation",
	"sim/army",
	"internal/army",
	"internal/record/narrate",
	"internal/army/card",
	"sim",
	"internal/cardrule",
	"internal/house",
	"internal/scenario/piece",
	"geometry",
	"assets",
	"internal/support",
	"internal/testkit",
	"internal/conventions",
}

func layerOf(dir string) int {
	for ; dir != "."; dir = path.Dir(dir) {
		if i := slices.Index(layers, dir); i >= 0 {
			return i
		}
	}
	return -1
}

// imports returns what each folder's code imports, on any system, tests aside.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	found := map[string][]string{}
	for dir, files := range sources(t) {
		found[dir] = nil
		for _, file := range files {
			for _, spec := range file.Imports {
				found[dir] = append(found[dir], strings.Trim(spec.Path.Value, `"`))
			}
		}
	}
	return found
}

func TestImportsPointOneWay(t *testing.T) {
	for dir, imported := range imports(t) {
		require.NotEqual(t, -1, layerOf(dir), "%s is in no layer", dir)
		for _, name := range imported {
			if own, ours := strings.CutPrefix(name, module); ours {
				assert.GreaterOrEqual(t, layerOf(own), layerOf(dir), "%s imports %s", dir, own)
			}
		}
	}
}

func TestOnlyTheWindowImportsEbiten(t *testing.T) {
	for dir, imported := range imports(t) {
		for _, name := range imported {
			assert.False(t, strings.Contains(name, "/ebiten/") && !strings.HasPrefix(dir, "render/window"), "%s imports %s", dir, name)
		}
	}
}

func TestTheRefereeHasNoFileClockOrNetwork(t *testing.T) {
	for dir, imported := range imports(t) {
		if dir == "sim" || dir == "geometry" || dir == "sim/bot" || strings.HasPrefix(dir, "sim/bot/internal/") {
			for _, name := range []string{"os", "time", "net", "net/http", "crypto/rand"} {
				assert.NotContains(t, imported, name, dir)
			}
		}
	}
}
