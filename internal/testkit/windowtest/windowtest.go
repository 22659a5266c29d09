// Package windowtest drives the real program in a real window, on a display of its
// own, with real mouse and key events. It needs Xvfb and xdotool.
//
//	w := windowtest.Start(t, windowtest.Options{})
//	w.Click("Quick game")
//	w.See("Round 1")
package windowtest

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

// patience is how long anything may take on a busy machine.
const patience = 45 * time.Second

// Options say what to start. The zero value is the bare command at 1280 by 800.
type Options struct {
	Args    []string
	Size    image.Point
	Home    string // the user's home folder; a new one if empty
	Program string // built from this checkout if empty
	Env     []string
}

// Window is a running program. It is closed when the test ends.
type Window struct {
	Home string

	t       testing.TB
	env     []string
	mapFile string
	program *exec.Cmd
	exited  chan struct{}
	output  bytes.Buffer
}

// Build returns the program, built from this checkout. It is kept in the user's
// cache folder, so that all the packages' tests share one link. It skips the test
// under -short.
func Build(t testing.TB) string {
	t.Helper()
	testenv.Slow(t)
	program, err := build()
	require.NoError(t, err)
	return program
}

var build = sync.OnceValues(func() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	// Each clone has a program of its own.
	clone, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "kommandant-tests", fmt.Sprintf("%08x", crc32.ChecksumIEEE(clone)))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	lock := flock.New(filepath.Join(folder, "lock"))
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer lock.Close()
	program := filepath.Join(folder, "kommandant")
	command := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", "-o", program, "github.com/kommandant/kommandant/cmd/kommandant")
	if out, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return program, nil
})

// Start opens the program's window, and returns after its first frame.
func Start(t testing.TB, o Options) *Window {
	t.Helper()
	testenv.Need(t, "Xvfb")
	testenv.Need(t, "xdotool")
	if o.Program == "" {
		o.Program = Build(t)
	}
	size := cmp.Or(o.Size, image.Pt(1280, 800))
	w := &Window{t: t, Home: cmp.Or(o.Home, t.TempDir()), mapFile: filepath.Join(t.TempDir(), "map.json"), exited: make(chan struct{})}
	w.env = append(os.Environ(), "DISPLAY="+Display(t, size), "WAYLAND_DISPLAY=", "HOME="+w.Home, "LC_ALL=C.UTF-8",
		"XDG_DATA_HOME=", "XDG_CONFIG_HOME=", "KOMMANDANT_HOME=", screenmap.Variable+"="+w.mapFile)
	w.program = exec.Command(o.Program, o.Args...)
	w.program.Env, w.program.Dir = slices.Concat(w.env, o.Env), w.Home
	w.program.Stdout, w.program.Stderr = &w.output, &w.output
	require.NoError(t, w.program.Start())
	go func() {
		_ = w.program.Wait() // it is killed in the end
		close(w.exited)
	}()
	t.Cleanup(w.Kill)
	w.Until("the first frame", func(m *screenmap.Map) bool { return m.Painted > 0 })

	// With no window manager, nobody else places the window or gives it the keys.
	id := strings.Fields(w.run("xdotool", "search", "--onlyvisible", "--class", "Kommandant"))[0]
	w.run("xdotool", "windowmove", id, "0", "0", "windowsize", id, fmt.Sprint(size.X), fmt.Sprint(size.Y), "windowfocus", id)
	w.Until("the window to fill the display", func(m *screenmap.Map) bool { return m.Size == size })
	return w
}

// Display starts an X server on a free number, and returns its name.
func Display(t testing.TB, size image.Point) string {
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // so that it removes its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err, "Xvfb did not start")
	return ":" + strings.TrimSpace(number)
}

// Kill ends the program with no warning, as a power cut would.
func (w *Window) Kill() {
	_ = w.program.Process.Kill() // it may have ended already
	<-w.exited
}

// PID returns the program's process id.
func (w *Window) PID() int { return w.program.Process.Pid }

func (w *Window) run(program string, args ...string) string {
	w.t.Helper()
	command := exec.Command(program, args...)
	command.Env = w.env
	out, err := command.CombinedOutput()
	require.NoError(w.t, err, "%s %v: %s", program, args, out)
	return string(out)
}

// Map returns what is on the screen now.
func (w *Window) Map() *screenmap.Map {
	var m screenmap.Map
	if data, err := os.ReadFile(w.mapFile); err == nil {
		require.NoError(w.t, json.Unmarshal(data, &m))
	}
	return &m
}

// Until waits for a frame that passes a test, and returns it.
func (w *Window) Until(what string, passes func(*screenmap.Map) bool) *screenmap.Map {
	w.t.Helper()
	for deadline := time.Now().Add(patience); ; {
		m := w.Map()
		if passes(m) {
			return m
		}
		if time.Now().After(deadline) {
			w.t.Fatalf("waited in vain for %s; the screen has:\n%s", what, strings.Join(m.Names(), " | "))
		}
		select {
		case <-w.exited:
			w.t.Fatalf("the program ended before %s:\n%s", what, &w.output)
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// See waits for something to be on the screen, as [screenmap.Map.Find] finds it.
func (w *Window) See(name string) (item screenmap.Item) {
	w.t.Helper()
	w.Until(fmt.Sprintf("%q", name), func(m *screenmap.Map) (found bool) {
		item, found = m.Find(name)
		return found
	})
	return item
}

// Gone waits for something to be off the screen.
func (w *Window) Gone(name string) {
	w.t.Helper()
	w.Until(fmt.Sprintf("%q to go", name), func(m *screenmap.Map) bool {
		_, found := m.Find(name)
		return !found
	})
}

// Has reports whether something is on the screen now.
func (w *Window) Has(name string) bool {
	_, found := w.Map().Find(name)
	return found
}

// Screenshot writes the screen to a PNG file. It needs ImageMagick.
func (w *Window) Screenshot(path string) {
	w.t.Helper()
	testenv.Need(w.t, "import")
	w.settle()
	w.Until("the picture", func(m *screenmap.Map) bool { return !slices.ContainsFunc(m.Items, unfinished) })
	w.settle()
	w.run("import", "-window", "root", "-strip", path)
}

func unfinished(i screenmap.Item) bool { return i.Name == screenmap.Unfinished }
