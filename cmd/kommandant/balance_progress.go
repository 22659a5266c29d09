package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress is a bar on a terminal, and a line now and then in a log.
type progress struct {
	to     io.Writer
	bar    *progressbar.ProgressBar
	games  int
	logged time.Time
}

func newProgress(to io.Writer) *progress {
	p := &progress{to: to, logged: time.Now()}
	if isTerminal(to) {
		p.bar = progressbar.NewOptions(1, progressbar.OptionSetWriter(to), progressbar.OptionShowCount(),
			progressbar.OptionShowIts(), progressbar.OptionSetItsString("games"), progressbar.OptionSetWidth(24),
			progressbar.OptionClearOnFinish())
	}
	return p
}

// show takes the title of a stage, if the work has several.
func (p *progress) show(stage string, games, expected int) {
	const logEvery = 10 * time.Second
	if p.bar != nil {
		// A later stage may count from 0 again, and at a pace of its own.
		if games < p.games {
			p.bar.Reset()
		}
		p.games = games
		p.bar.Describe(stage)
		p.bar.ChangeMax(expected)
		_ = p.bar.Set(games) // A bar that cannot be drawn is no reason to stop.
	} else if time.Since(p.logged) >= logEvery {
		p.logged = time.Now()
		fmt.Fprintln(p.to, strings.TrimPrefix(fmt.Sprintf("%s: %d of %d games", stage, games, expected), ": "))
	}
}

func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Clear() // Likewise.
	}
}
