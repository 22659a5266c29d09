package main

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/kommandant/kommandant/sim/balance"
)

// progress is a bar on a terminal, and a line now and then in a log.
type progress struct {
	to     io.Writer
	bar    *progressbar.ProgressBar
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

func (p *progress) show(sofar *balance.Result, expected int) {
	const logEvery = 10 * time.Second
	if p.bar != nil {
		p.bar.ChangeMax(expected)
		_ = p.bar.Set(sofar.Games()) // A bar that cannot be drawn is no reason to stop.
	} else if time.Since(p.logged) >= logEvery {
		p.logged = time.Now()
		fmt.Fprintf(p.to, "%d of %d games\n", sofar.Games(), expected)
	}
}

func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Clear() // Likewise.
	}
}
