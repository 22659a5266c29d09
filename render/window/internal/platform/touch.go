package platform

import "time"

// Touch is one thing that a finger has done.
type Touch struct {
	Finger int // the same from its landing to its lifting
	Phase  TouchPhase
	X, Y   float64       // in the display's own points
	When   time.Duration // since some fixed moment
}

// TouchPhase is what a finger has done.
type TouchPhase uint8

// The phases of a touch.
const (
	Landed TouchPhase = iota
	Moved
	Lifted
	Interrupted // the system has taken the finger over, as for a call or a swipe from the edge
)

// TapSlack is how many points a finger may wander in a tap.
const TapSlack = 10
