package window_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/windowtest"
)

// crowd opens a table of 60 models at 1280 by 800: a unit of ten and five others a seat.
func crowd(b *testing.B) player {
	position := "round = 3\n"
	for i := range 60 {
		seat, n := i/15, i%15
		x, y := 15+1.7*float64(n%5), 12+1.7*float64(n/5)
		for range seat {
			x, y = y, 48-x
		}
		position += fmt.Sprintf("[[model]]\nid = 'm%d'\nseat = '%s'\nat = [%.1f, %.1f]\n", i, []string{"sw", "nw", "ne", "se"}[seat], x, y)
		position += "weapons = [{ name = 'Pike', kind = 'melee', range = 2, pow = 11 }]\n"
		if n < 10 {
			position += "type = 'trooper'\nunit = 'pikes'\n"
		}
	}
	path := filepath.Join(b.TempDir(), "crowd.toml")
	require.NoError(b, os.WriteFile(path, []byte(position), 0o600))
	p := sit(b, windowtest.Options{Args: []string{"play", path}})
	p.See("End turn")
	return p
}

// cpu returns the processor time that the program has used, software GL included.
func (p player) cpu() time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.PID()))
	require.NoError(p.t, err)
	var ticks int
	for _, field := range strings.Fields(string(stat))[13:15] {
		n, err := strconv.Atoi(field)
		require.NoError(p.t, err)
		ticks += n
	}
	return time.Duration(ticks) * time.Second / 100
}

func BenchmarkDragging(b *testing.B) {
	for name, id := range map[string]string{"one model": "m14", "a unit of ten": "m7"} {
		b.Run(name, func(b *testing.B) {
			p := crowd(b)
			p.hold(id, 20, 22)
			var circle []string
			for i := range 500 {
				sin, cos := math.Sincos(float64(i) / 40)
				at := p.OnTable(20+4*cos, 22+4*sin)
				circle = append(circle, "mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "sleep", "0.006")
			}
			painted, used := p.Map().Painted, p.cpu()
			for b.Loop() {
				p.Do(circle...)
			}
			frames := float64(p.Map().Painted - painted)
			b.ReportMetric(frames/b.Elapsed().Seconds(), "frames/s")
			b.ReportMetric(float64((p.cpu()-used).Milliseconds())/frames, "cpu-ms/frame")
		})
	}
}

func BenchmarkIdling(b *testing.B) {
	for name, clicks := range map[string][]string{"still": nil, "with the clock running": {"Clock", "Start the clock"}} {
		b.Run(name, func(b *testing.B) {
			p := crowd(b)
			for _, click := range clicks {
				p.Click(click)
			}
			time.Sleep(4 * time.Second)
			used := p.cpu()
			for b.Loop() {
				time.Sleep(20 * time.Second)
			}
			b.ReportMetric(100*(p.cpu()-used).Seconds()/b.Elapsed().Seconds(), "%core")
		})
	}
}
