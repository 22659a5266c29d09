package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// hostProcess is the real program, hosting on loopback.
type hostProcess struct {
	*exec.Cmd
	log   *syncedLog
	links []string // each table's four players' and spectators', and last the club's
}

// syncedLog is a terminal that can be read while it is written to.
type syncedLog struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *syncedLog) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(data)
}

func (l *syncedLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func startHost(t *testing.T, home string, args ...string) *hostProcess {
	command := exec.Command(windowtest.Build(t), append([]string{"host", "--listen", "127.0.0.1:0"}, args...)...)
	command.Env = append(os.Environ(), "KOMMANDANT_HOME="+home)
	return watchHost(t, command)
}

// watchHost starts a host, and returns once it has printed its links.
func watchHost(t *testing.T, command *exec.Cmd) *hostProcess {
	h := &hostProcess{Cmd: command, log: &syncedLog{}}
	h.Stderr = h.log
	out, err := h.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, h.Start())
	t.Cleanup(h.kill)
	link := regexp.MustCompile(`https?://\S+`)
	for lines := bufio.NewScanner(out); lines.Scan(); {
		h.links = append(h.links, link.FindAllString(lines.Text(), 1)...)
		if strings.Contains(lines.Text(), "/club/") {
			return h
		}
	}
	h.kill()
	t.Fatal("the host printed no links: ", h.log.String())
	return nil
}

func (h *hostProcess) kill() {
	_ = h.Process.Kill() // It may have been killed already.
	_ = h.Wait()
}

// poll takes in a client's news until something is so. Nothing may be refused.
func poll(t *testing.T, c *table.Client, so func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !so(); time.Sleep(time.Millisecond) {
		for _, u := range c.Poll() {
			require.Nil(t, u.Refusal)
		}
		require.True(t, time.Now().Before(deadline), "it never came to pass: %+v", c.Status())
	}
}

func TestAHostThatIsKilledResumesWithTheSameLinksAndLosesNothing(t *testing.T) {
	home, args := t.TempDir(), []string{"--no-browser", "--pace", "0s", "--set", "rounds=2"}
	h := startHost(t, home, args...)
	c, err := table.Join(h.links[0], nil)
	require.NoError(t, err)
	defer c.Close()
	poll(t, c, func() bool { return c.Room().Lobby != nil })
	for _, kind := range []table.ChangeKind{table.Sit, table.Fill, table.Ready} {
		c.Change(table.Change{Kind: kind})
	}
	player, err := bot.New(bot.Default, 1)
	require.NoError(t, err)

	sent := 0
	for {
		poll(t, c, func() bool {
			return !c.Busy() && c.Record() != nil && (c.Room().Revealed || c.Seats().Has(c.State().ToAct()))
		})
		if c.State().Phase == sim.Over {
			break
		}
		c.Submit(player.Next(c.State()))
		sent++
		if sent%12 == 0 {
			h.kill()
			links := h.links
			h = startHost(t, home, args...)
			require.Equal(t, links, h.links)
		}
	}
	saved, err := record.Read(filepath.Join(home, "host", "table-1.jsonl"))
	require.NoError(t, err)
	assert.Equal(t, saved.State().Hash(), c.State().Hash())
	for _, l := range saved.Lines() {
		if l.Step != nil && l.Ref != "" && l.Step.Action.Verb != sim.RollOff {
			sent--
		}
	}
	assert.Zero(t, sent, "each action that was sent is in the save once")
}
