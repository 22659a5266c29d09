package host_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

var portable = flag.Bool("portable", os.Getenv("CI") == "true", "compile for other processors and compare their games")

func TestTheSameSeedsGiveTheSameHashesOnEveryProcessor(t *testing.T) {
	if !*portable || runtime.GOOS != "linux" {
		t.Skip("it compiles the standard library twice more: run it on Linux, with -portable")
	}
	goCommand := func(t *testing.T, env string, args ...string) string {
		cmd := exec.CommandContext(t.Context(), "go", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), strings.Fields("CGO_ENABLED=0 "+env)...), t.Output()
		out, err := cmd.Output()
		require.NoError(t, err)
		return strings.TrimSpace(string(out))
	}
	here := goCommand(t, "", "run", "./testdata/hashes")
	require.Len(t, strings.Split(here, "\n"), 4)

	t.Run("the other of amd64 and arm64, under qemu", func(t *testing.T) {
		arch, qemu := "arm64", "qemu-aarch64"
		if runtime.GOARCH == "arm64" {
			arch, qemu = "amd64", "qemu-x86_64"
		}
		assert.Equal(t, here, goCommand(t, "GOARCH="+arch, "run", "-exec", testenv.Need(t, qemu), "./testdata/hashes"))
	})
	t.Run("wasm, under Node", func(t *testing.T) {
		testenv.Need(t, "node")
		runner := filepath.Join(goCommand(t, "", "env", "GOROOT"), "lib", "wasm", "go_js_wasm_exec")
		assert.Equal(t, here, goCommand(t, "GOOS=js GOARCH=wasm", "run", "-exec", "bash '"+runner+"'", "./testdata/hashes"))
	})
}
