package host

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/notation"
)

// BenchmarkClubNight runs 100 tables of four over loopback, saving to disk. An
// operation is one action at each table. Latency runs from sending an action
// until the last of the four has it. The players share the host's process, and
// its cores and memory.
func BenchmarkClubNight(b *testing.B) {
	const tables = 100
	for _, gap := range []time.Duration{time.Second, 100 * time.Millisecond} {
		b.Run(fmt.Sprint("an action at each table every ", gap), func(b *testing.B) {
			h, err := Start(Config{Listen: "127.0.0.1:0", Folder: b.TempDir(), NoBrowser: true})
			require.NoError(b, err)
			defer h.Close()
			var crowds []*crowd
			for range tables {
				crowds = append(crowds, gather(b, h))
			}
			b.ResetTimer()
			var playing sync.WaitGroup
			for i, c := range crowds {
				playing.Go(func() { c.play(b, gap*time.Duration(i)/tables, gap) })
			}
			playing.Wait()
			b.StopTimer()

			var all []time.Duration
			for _, c := range crowds {
				all = append(all, c.latencies...)
			}
			slices.Sort(all)
			b.ReportMetric(all[len(all)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(len(all))/b.Elapsed().Seconds(), "actions/s")
			runtime.GC()
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc+memory.StackInuse)/(1<<20), "live-MB")
		})
	}
}

// crowd is four thin clients. They read the host's state in place of folding
// their own, as real ones would on their own machines.
type crowd struct {
	room      *room
	conns     [sim.SeatCount]*websocket.Conn
	heard     chan struct{} // whenever one of them gets lines
	sent      int
	latencies []time.Duration
}

func gather(b *testing.B, h *Host) *crowd {
	opened, err := h.Open(sim.DefaultSettings(), "")
	require.NoError(b, err)
	c := &crowd{room: h.allRooms()[opened.Number-1], heard: make(chan struct{}, 64)}
	for i, player := range opened.Players {
		address, err := table.SocketURL(player.Link)
		require.NoError(b, err)
		conn, _, err := websocket.Dial(b.Context(), address, nil) //nolint:bodyclose // Dial's doc says never to.
		require.NoError(b, err)
		conn.SetReadLimit(-1)
		c.conns[i] = conn
		go c.listen(conn)
		c.send(i, table.Request{Sync: &table.Sync{}})
		c.send(i, table.Request{Change: &table.Change{Kind: table.Sit, Entry: table.Entry(i)}})
		c.send(i, table.Request{Change: &table.Change{Kind: table.Ready, Entry: table.Entry(i), Share: table.Key{1}}})
	}
	require.True(b, c.allHear())
	return c
}

func (c *crowd) send(entry int, r table.Request) {
	c.sent++
	r.Client, r.ID = "load", c.sent
	data, _ := json.Marshal(r)
	_ = c.conns[entry].Write(context.Background(), websocket.MessageText, data) // allHear notices.
}

func (c *crowd) listen(conn *websocket.Conn) {
	for {
		var m table.Message
		if _, data, err := conn.Read(context.Background()); err != nil || json.Unmarshal(data, &m) != nil {
			return
		}
		if m.Pulse {
			_ = conn.Write(context.Background(), websocket.MessageText, []byte("{}"))
		}
		if m.Lines != nil {
			c.heard <- struct{}{}
		}
	}
}

func (c *crowd) allHear() bool {
	for range c.conns {
		select {
		case <-c.heard:
		case <-time.After(time.Minute):
			return false
		}
	}
	return true
}

func (c *crowd) play(b *testing.B, offset, gap time.Duration) {
	player, _ := bot.New(bot.Default, uint64(offset))
	time.Sleep(offset)
	beat := time.NewTicker(gap)
	defer beat.Stop()
	for range b.N {
		<-beat.C
		summary, _ := c.room.summary()
		s := summary.State
		if s.Phase == sim.Over {
			return
		}
		a := player.Next(s)
		// The pledge and the roll-off are lines too.
		request := table.Request{Base: 2 + len(c.latencies), Actions: []string{notation.Format(s, a)}}
		began := time.Now()
		c.send(s.Players[a.Seat].Entry, request)
		if !c.allHear() {
			b.Errorf("nothing came of %s", request.Actions[0])
			return
		}
		c.latencies = append(c.latencies, time.Since(began))
	}
}
