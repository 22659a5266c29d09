package board

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// TurnStep returns how far one key press or notch of the wheel turns something.
func TurnStep(f *ui.Frame) geometry.Bearing {
	if f.Shift() {
		return geometry.Degrees(1)
	}
	return geometry.Degrees(15)
}

// TurnKeys returns the turn that Q or E asks for, or 0.
func TurnKeys(f *ui.Frame) geometry.Bearing {
	switch {
	case f.Typed('q'):
		return -TurnStep(f)
	case f.Typed('e'):
		return TurnStep(f)
	}
	return 0
}
