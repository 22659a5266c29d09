//go:build !js

package platform

// Browser is whether the window is a page.
const Browser = false

// Handheld is whether the device is mainly worked with fingers.
const Handheld = false

// OnTouch does nothing: a desktop hands a window its touches as a mouse.
func OnTouch(func(Touch)) {}
