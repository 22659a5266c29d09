package main

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
)

// ways says how each kind of command is run. The first that matches is taken.
var ways = []struct {
	kind string
	run  func(r *reader, t *testing.T, command string)
}{
	{`^kommandant host`, (*reader).host},
	{`^kommandant catalog get`, (*reader).catalogGet},
	{`^kommandant\b`, (*reader).kommandant},
	{`^for round `, (*reader).tuneShards},
	{`^parallel `, (*reader).parallel},
	{`^(\w+=\$\()?sbatch `, (*reader).shards}, // through testdata/bin/sbatch
	{`^go test (-short )?\./\.\.\.$|^\.ci/run$`, (*reader).suite},
	{`^(\w+=\S+ )*go test `, (*reader).goTest},
	{`^go run \./cmd/install$`, (*reader).install},
	{`^go run \./cmd/release$`, (*reader).release},
	{`^go run \./cmd/kommandant$`, (*reader).goRun},
	{`^go install \S+@latest$`, (*reader).goInstall},
}

// notRun are the commands that no test runs, each with the reason. The docs say that they are not.
var notRun = map[string]string{
	"xattr -d ":           "it is of macOS",
	"cloudflared tunnel ": "it opens this machine to the internet",
	"tailscale funnel ":   "it opens this machine to the internet",
	"go tool pprof ":      "Go takes most of a minute to build it",
	"go generate ":        "it trains for ten minutes, and rewrites the bots' weights",
	"kill -9":             "it names a signal, which the test beside it sends",
}

// Each page is followed from the top, in a folder that starts with docs/examples.
// The program opens no window here unless it is given a display, which only Linux allows.
func TestEveryCommandInTheDocsRuns(t *testing.T) {
	var begun sync.Map // Go's commands do the same on any page.
	for path, page := range pages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			r := newReader(t)
			commands, _ := commandsOn(page)
			for _, command := range commands {
				if _, again := begun.LoadOrStore(command, true); !again || !strings.HasPrefix(command, "go ") {
					t.Run(command[:min(len(command), 60)], func(t *testing.T) { r.follow(t, command) })
				}
			}
		})
	}
}

// reader is someone who types in the commands of one page.
type reader struct {
	dir string
	env []string
}

func newReader(t *testing.T) *reader {
	r := &reader{dir: t.TempDir()}
	require.NoError(t, os.CopyFS(r.dir, os.DirFS(root+"/docs/examples")))
	require.NoError(t, os.MkdirAll(filepath.Join(r.dir, "docs", "images"), 0o700))
	standIns, err := filepath.Abs("testdata/bin")
	require.NoError(t, err)
	r.env = []string{
		"PATH=" + filepath.Dir(windowtest.Build(t)) + ":" + standIns + ":" + os.Getenv("PATH"),
		"HOME=" + r.dir, "KOMMANDANT_HOME=" + t.TempDir(),
	}
	return r
}

func (r *reader) follow(t *testing.T, command string) {
	for start, why := range notRun {
		if strings.HasPrefix(command, start) {
			t.Skip(why)
		}
	}
	for _, way := range ways {
		if regexp.MustCompile(way.kind).MatchString(command) {
			way.run(r, t, command)
			return
		}
	}
	t.Fatalf("there is no way to run %q: add one to ways", command)
}

func (r *reader) shell(t *testing.T, command string) *exec.Cmd {
	shell := exec.CommandContext(t.Context(), testenv.Need(t, "sh"), "-ec", command)
	shell.Dir, shell.Env = r.dir, r.env
	return shell
}

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	out, err := command.CombinedOutput()
	require.NoError(t, err, "%s\n%s", command.Args[len(command.Args)-1], out)
	return string(out)
}

func replace(text, pattern, with string) string {
	return regexp.MustCompile(pattern).ReplaceAllString(text, with)
}

// shortened plays a few games where the docs play thousands, in two shards and not 64.
func shortened(command string) string {
	games := "--games 4"
	switch {
	case strings.Contains(command, "balance tune"):
		games = "--games 20"
	case regexp.MustCompile(`search|expert|--stronger`).MatchString(command):
		games = "--games 1 --set rounds=1"
	}
	if !regexp.MustCompile(`--games? |--saves|merge`).MatchString(command) {
		command = replace(command, `kommandant balance( tune)?`, "$0 --games 1")
	}
	return replace(replace(replace(command, `--games \d+`, games), `\b64\b`, "2"), `--playouts \d+`, "--playouts 1")
}

// filledIn puts something in for what the reader is to supply.
func (r *reader) filledIn(t *testing.T, command string) string {
	command = strings.NewReplacer("--bots NAME", "--bots holder", "https://NAME", "https://example.org").Replace(command)
	if strings.Contains(command, "LINK") {
		command = strings.ReplaceAll(command, "LINK", startHost(t, t.TempDir(), "--no-browser").links[0])
	}
	if strings.Contains(command, "SAVE") {
		output(t, r.shell(t, "kommandant run --from ford.toml --save begun.jsonl --force"))
	}
	if _, err := os.Stat(filepath.Join(r.dir, "game.jsonl")); err != nil && regexp.MustCompile(`(play|verify) game.jsonl`).MatchString(command) {
		output(t, r.shell(t, "kommandant run --bots --seed 1 --save game.jsonl"))
		t.Cleanup(func() { os.Remove(filepath.Join(r.dir, "game.jsonl")) })
	}
	return strings.ReplaceAll(command, "SAVE", "begun.jsonl")
}

var (
	bareName    = regexp.MustCompile(`^kommandant( [a-z]+){1,2}$`)
	lacksItsArg = regexp.MustCompile(`^expected "<|^expected one of|^run needs`)
)

func (r *reader) kommandant(t *testing.T, command string) {
	command = shortened(r.filledIn(t, command))
	out, err := r.shell(t, command).CombinedOutput()
	switch {
	case strings.Contains(string(out), "there is no display"):
		windowtest.Start(t, windowtest.Options{Program: "sh", Args: []string{"-c", "exec " + command}, Home: r.dir, Env: r.env})
	case bareName.MatchString(command) && lacksItsArg.Match(out):
		output(t, r.shell(t, command+" --help")) // Prose names a command without its arguments.
	default:
		require.NoError(t, err, "%s\n%s", command, out)
	}
}

// catalogGet asks a mirror on loopback, whatever the page says. The real files are not
// ours to keep, so the mirror has none, and the command must say what to do instead.
func (r *reader) catalogGet(t *testing.T, command string) {
	mirror := httptest.NewServer(http.NotFoundHandler())
	defer mirror.Close()
	out, err := r.shell(t, "echo y | "+replace(command, ` --from \S+`, "")+" --from "+mirror.URL).CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(out), "404 Not Found\nNothing was changed. To get the cards by hand")
}

// host listens on loopback, whatever the page says, and is stopped once it has printed its links.
func (r *reader) host(t *testing.T, command string) {
	command = replace(r.filledIn(t, command), ` --listen :\d+`, "") + " --listen 127.0.0.1:0 --no-browser"
	if strings.Contains(command, "--cert") {
		r.writeCertificate(t)
	}
	if closed := regexp.MustCompile(`--close (\d+)`).FindStringSubmatch(command); closed != nil {
		r.host(t, "kommandant host --tables "+closed[1])
	}
	h := watchHost(t, r.shell(t, "exec "+command))
	require.NoError(t, h.Process.Signal(os.Interrupt))
	require.NoError(t, h.Wait())
	assert.GreaterOrEqual(t, len(h.links), 6)
}

func (r *reader) writeCertificate(t *testing.T) {
	public, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	certificate, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{}, &x509.Certificate{}, public, private)
	require.NoError(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	require.NoError(t, err)
	for name, block := range map[string]*pem.Block{"chain.pem": {Type: "CERTIFICATE", Bytes: certificate}, "key.pem": {Type: "PRIVATE KEY", Bytes: key}} {
		require.NoError(t, os.WriteFile(filepath.Join(r.dir, name), pem.EncodeToMemory(block), 0o600))
	}
}

func (r *reader) parallel(t *testing.T, command string) {
	testenv.Need(t, "parallel")
	r.shards(t, command)
}

// shards requires that a command leave shards, its own and not an earlier one's, that merge.
func (r *reader) shards(t *testing.T, command string) {
	testenv.Need(t, "seq")
	output(t, r.shell(t, "rm -f shard-*.json\n"+shortened(command)+"\nkommandant balance merge shard-*.json"))
}

// tuneShards requires that a command's own shards play every round of a search.
func (r *reader) tuneShards(t *testing.T, command string) {
	testenv.Need(t, "seq")
	testenv.Need(t, "parallel")
	assert.Contains(t, output(t, r.shell(t, "rm -rf rounds\n"+shortened(command))), "Every round is played")
}
