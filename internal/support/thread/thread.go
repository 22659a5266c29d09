// Package thread lets long work share a browser's one thread with the window.
package thread

import (
	"runtime"
	"time"
)

// Sharer returns a function for long work to call often. In a browser, where a goroutine
// keeps the thread until it sleeps, that leaves the window time for its frames. Elsewhere it does nothing.
func Sharer() func() {
	const stint = 12 * time.Millisecond
	rested := time.Now()
	return func() {
		if runtime.GOOS == "js" && time.Since(rested) > stint {
			time.Sleep(stint / 2)
			rested = time.Now()
		}
	}
}
