package record

import (
	"fmt"

	"github.com/kommandant/kommandant/internal/support/files"
)

// Limits on a save. A session stays within them, so what it writes can be read.
const (
	MaxSize  = 64 << 20
	maxLines = 50_000
	// MaxLineSize holds a header with the cards of a thousand models.
	MaxLineSize  = 12 << 20
	maxLineItems = 100_000
)

func checkLine(data []byte) error {
	if err := files.CheckSize(len(data), MaxLineSize); err != nil {
		return err
	}
	return files.CheckJSON(data, maxLineItems)
}

// checkRoom refuses a line that would take r past a limit.
func (r *Record) checkRoom(data []byte) error {
	if len(r.lines) == maxLines || r.size+len(data)+1 > MaxSize {
		return fmt.Errorf("a save may have %d lines and %d MB", maxLines, MaxSize>>20)
	}
	return checkLine(data)
}
