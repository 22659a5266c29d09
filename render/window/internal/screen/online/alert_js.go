package online

import (
	"sync"
	"syscall/js"
)

func setTitle(title string) { js.Global().Get("document").Set("title", title) }

var speaker = sync.OnceValue(func() js.Value { return js.Global().Get("AudioContext").New() })

func chime() {
	// A browser lets a page make sound only once it has been clicked.
	activation := js.Global().Get("navigator").Get("userActivation")
	if !js.Global().Get("AudioContext").Truthy() || activation.Truthy() && !activation.Get("hasBeenActive").Bool() {
		return
	}
	audio := speaker()
	audio.Call("resume")
	for i, hertz := range chimeHertz {
		start := audio.Get("currentTime").Float() + float64(i)*chimeNote.Seconds()
		end := start + 3*chimeNote.Seconds()
		tone, volume := audio.Call("createOscillator"), audio.Call("createGain")
		tone.Get("frequency").Set("value", hertz)
		volume.Get("gain").Call("setValueAtTime", 0.2, start)
		volume.Get("gain").Call("exponentialRampToValueAtTime", 0.001, end)
		tone.Call("connect", volume).Call("connect", audio.Get("destination"))
		tone.Call("start", start)
		tone.Call("stop", end)
	}
}
