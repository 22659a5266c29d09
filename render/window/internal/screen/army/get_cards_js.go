package army

import (
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// offerCards does nothing: a browser has the host's cards. The downloader would bring an
// HTTP client into its program.
func (*Screen) offerCards(*ui.Frame) {}
