package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/kommandant/kommandant/internal/support/files"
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
	if b.Report != "" && filepath.Clean(b.Report) == filepath.Clean(b.Tune.Out) {
		return usagef("--report and --out both name %s", b.Report)
	}
	return cmp.Or(checkOutput(b.Tune.Out, inputs...), checkOutput(b.Report, inputs...), checkOutput(b.CSV, inputs...))
}

func (b *balanceCommand) writeReport(c *console, result *balance.Result) error {
	if b.Report == "" {
		return nil
	}
	if err := writeOutput(b.Report, func(w io.Writer) error { return report.Balance(w, result) }); err != nil {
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

// lazyFile is created by its first write, so a run that is refused leaves an
// older file of that name alone.
type lazyFile struct {
	path string
	file *os.File
}

func (f *lazyFile) Write(p []byte) (n int, err error) {
	if f.file == nil {
		if f.file, err = os.Create(f.path); err != nil {
			return 0, files.Named(f.path, err)
		}
	}
	n, err = f.file.Write(p)
	return n, files.Named(f.path, err)
}

// finish closes the file, and returns the first error of the work and of that.
func (f *lazyFile) finish(err error) error {
	if f.file == nil {
		return err
	}
	return cmp.Or(err, files.Named(f.path, f.file.Close()))
}
