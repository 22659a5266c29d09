package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/kommandant/kommandant/internal/safefile"
	"github.com/kommandant/kommandant/internal/textfile"
	"github.com/kommandant/kommandant/render/report"
	"github.com/kommandant/kommandant/sim/balance"
)

// checkOutputs finds a wrong file name before the games are played, not after.
func (b *balanceCommand) checkOutputs() error {
	e := &b.Experiment
	inputs := slices.Concat(b.Merge, e.Armies, e.Catalog, []string{e.From, e.Terrain, e.Settings.Scenario})
	if b.Report != "" && filepath.Clean(b.Report) == filepath.Clean(b.CSV) {
		return usagef("--report and --csv both name %s", b.Report)
	}
	for _, path := range []string{b.Report, b.CSV} {
		if path == "" {
			continue
		}
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return textfile.Named(path, err)
		}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return fmt.Errorf("%s is a folder: name a file", path)
		}
		if isSave(path) || slices.ContainsFunc(inputs, func(input string) bool { return safefile.Same(input, path) }) {
			return fmt.Errorf("%s is a saved game or an input of this command: choose another name", path)
		}
	}
	return nil
}

func (b *balanceCommand) writeReport(c *console, result *balance.Result) error {
	if b.Report == "" {
		return nil
	}
	var page bytes.Buffer
	if err := report.Balance(&page, result); err != nil {
		return err
	}
	if err := safefile.Write(b.Report, page.Bytes()); err != nil {
		return err
	}
	fmt.Fprintf(c.log, "The report is in %s\n", b.Report)
	return nil
}

// withWildcards expands what a Windows shell leaves to the program.
func withWildcards(names []string) []string {
	var paths []string
	for _, name := range names {
		matches, _ := filepath.Glob(name) // A bad pattern is then a file that is not there.
		if _, err := os.Stat(name); err == nil || len(matches) == 0 {
			matches = []string{name}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// lateFile is created by its first write, so a run that is refused leaves an
// older file of that name alone.
type lateFile struct {
	path string
	file *os.File
}

func (f *lateFile) Write(p []byte) (n int, err error) {
	if f.file == nil {
		if f.file, err = os.Create(f.path); err != nil {
			return 0, textfile.Named(f.path, err)
		}
	}
	n, err = f.file.Write(p)
	return n, textfile.Named(f.path, err)
}

// finish closes the file, and returns the first error of the work and of that.
func (f *lateFile) finish(err error) error {
	if f.file == nil {
		return err
	}
	return cmp.Or(err, textfile.Named(f.path, f.file.Close()))
}

// progress is a bar on a terminal, and a line now and then in a log.
type progress struct {
	to     io.Writer
	bar    *progressbar.ProgressBar
	logged time.Time
}

func newProgress(to io.Writer) *progress {
	p := &progress{to: to, logged: time.Now()}
	if f, ok := to.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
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
