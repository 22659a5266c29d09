package main

import (
	"flag"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

var slow = flag.Bool("slow", os.Getenv("CI") == "true", "also run the docs' commands that install, release, cross-compile or measure")

func needSlow(t *testing.T) {
	if !*slow {
		t.Skip("it is slow: add -slow")
	}
}

// inCheckout returns a command that keeps this user's Go settings and caches.
func (r *reader) inCheckout(t *testing.T, command string) *exec.Cmd {
	shell := r.shell(t, command)
	shell.Dir, shell.Env = root, append(os.Environ(), "KOMMANDANT_HOME="+r.dir, "GOBIN="+r.dir, "DISPLAY=", "WAYLAND_DISPLAY=")
	return shell
}

// suite cannot run what is running it, so it checks that CI does.
func (r *reader) suite(t *testing.T, _ string) {
	output(t, r.inCheckout(t, "test -x .ci/run"))
	assert.Contains(t, read(t, root+"/.ci/run"), "step go test ./...\n")
}

var (
	selection = regexp.MustCompile(` -(run|bench|fuzz) (?:'([^']*)'|(\S+))`)
	selects   = map[string]string{"run": "Test", "bench": "Benchmark", "fuzz": "Fuzz"}
)

// goTest starts the tests' program with its flags, and finds each pattern in its list.
// The tests themselves are run once, by the suite. Only running shows what is under a
// benchmark, so one that is picked by such a name gets one turn.
func (r *reader) goTest(t *testing.T, command string) {
	if strings.Contains(command, " -exec ") {
		needSlow(t)
	}
	command = replace(command, ` -cpuprofile `, " -o "+r.dir+"/ -outputdir "+r.dir+"$0")
	listing := strings.Replace(selection.ReplaceAllString(command, ""), "go test", "go test -vet=off -list .", 1)
	if regexp.MustCompile(`-bench '?\w+/`).MatchString(command) {
		needSlow(t)
		listing = replace(command, ` -benchtime \S+`, "") + " -vet=off -benchtime 1x"
	}
	names := strings.Fields(output(t, r.inCheckout(t, listing)))
	for _, found := range selection.FindAllStringSubmatch(command, -1) {
		for pattern := range strings.SplitSeq(found[2]+found[3], "|") {
			matches := regexp.MustCompile(strings.ReplaceAll(pattern, "/", ".*/.*")).MatchString
			assert.True(t, pattern == "^$" || slices.ContainsFunc(names, func(name string) bool {
				return strings.HasPrefix(name, selects[found[1]]) && matches(name)
			}), "-%s %s picks nothing", found[1], pattern)
		}
	}
}

func (r *reader) goRun(t *testing.T, command string) {
	assert.Contains(t, output(t, r.inCheckout(t, command)), "kommandant replay")
}

// goInstall would fetch a published version, so it checks what Go asks of this one.
func (r *reader) goInstall(t *testing.T, command string) {
	path := strings.TrimSuffix(strings.Fields(command)[2], "@latest")
	assert.Equal(t, "main\n", output(t, r.inCheckout(t, "go list -f {{.Name}} "+path)))
	assert.NotRegexp(t, `(?m)^(replace|exclude)`, read(t, root+"/go.mod"))
}

func (r *reader) install(t *testing.T, command string) {
	needSlow(t)
	output(t, r.inCheckout(t, command))
	r.tryAlone(t, "./kommandant")
}

func (r *reader) release(t *testing.T, command string) {
	needSlow(t)
	testenv.Need(t, "tar")
	output(t, r.inCheckout(t, command+" --no-trim --only linux/$(go env GOARCH) --out "+filepath.Join(r.dir, "dist")))
	output(t, r.shell(t, "cd dist; sha256sum -c SHA256SUMS; tar xzf *.tar.gz"))
	r.tryAlone(t, "dist/*/kommandant")
}

// tryAlone has a program play, run balance and serve the browser client, with no Go and no checkout.
func (r *reader) tryAlone(t *testing.T, program string) {
	alone := "PATH=/nowhere; exec " + program
	assert.Contains(t, output(t, r.shell(t, alone)), "kommandant replay")
	assert.Contains(t, output(t, r.shell(t, alone+" balance --games 4")), "sw (first)")
	h := watchHost(t, r.shell(t, alone+" host --listen 127.0.0.1:0"))
	address, _, _ := strings.Cut(h.links[0], "/t/")
	assert.EventuallyWithT(t, func(t *assert.CollectT) {
		client, err := http.Get(address + "/client/kommandant.wasm")
		require.NoError(t, err)
		defer client.Body.Close()
		assert.Equal(t, "application/wasm", client.Header.Get("Content-Type"))
	}, time.Minute, 10*time.Millisecond)
}
