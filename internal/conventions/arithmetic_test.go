package conventions

import (
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

// A fused multiply-add rounds once where others round twice, and package math's
// transcendental functions differ between processors. Either would let two
// machines play different games from one seed.
func TestRulesAndBotsUseOnlyArithmeticThatAllProcessorsAgreeOn(t *testing.T) {
	build := exec.CommandContext(t.Context(), testenv.Need(t, "go"), "build", "-gcflags=-S",
		"./geometry", "./sim", "./sim/bot/...", "./internal/tactics", "./internal/table/deal")
	build.Dir, build.Env = "../..", append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	assembly, err := build.CombinedOutput()
	require.NoError(t, err)
	require.Contains(t, string(assembly), "FMULD")

	suspect := regexp.MustCompile(`\(([^)]+)\)\s+(?:FN?M(?:ADD|SUB)D|CALL\s+math\.(?:[Ss]in|[Cc]os|[Tt]an|[Aa]tan|[Aa]sin|[Aa]cos|[Ee]xp|[Ll]og|[Pp]ow|[Hh]ypot|arch))`)
	for _, found := range suspect.FindAllSubmatch(assembly, -1) {
		// The products in r2.Dot and r2.Cross are of whole numbers, so they are exact.
		assert.Contains(t, string(found[1]), "/r2/rect.go", "%s", found[0])
	}
}
