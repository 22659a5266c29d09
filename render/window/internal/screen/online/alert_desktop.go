//go:build !js

package online

import (
	"bytes"
	"encoding/binary"
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
	"github.com/hajimehoshi/ebiten/v2"
)

// titles keeps the caller from waiting on the window's thread, and the titles in order.
var titles = sync.OnceValue(func() chan<- string {
	c := make(chan string, 64)
	go func() {
		for title := range c {
			ebiten.SetWindowTitle(title)
		}
	}()
	return c
})

func setTitle(title string) {
	select {
	case titles() <- title:
	default:
	}
}

const sampleRate = 44100

// speaker is nil on a machine without sound. Ebiten's own audio package would
// end the program there.
var speaker = sync.OnceValue(func() *oto.Context {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return nil
	}
	<-ready
	return context
})

func chime() {
	ebiten.RequestAttention()
	if speaker() == nil || speaker().Err() != nil {
		return
	}
	var samples []byte
	for _, hertz := range chimeHertz {
		for i := range int(chimeNote.Seconds() * sampleRate) {
			t := float64(i) / sampleRate
			level := 0.2 * (1 - t/chimeNote.Seconds()) * math.Sin(2*math.Pi*hertz*t)
			samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(level*math.MaxInt16)))
		}
	}
	player := speaker().NewPlayer(bytes.NewReader(samples))
	player.Play()
	time.Sleep(time.Second)
	runtime.KeepAlive(player) // A player that is collected falls silent.
}
