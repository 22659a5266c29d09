package main

import (
	"context"
	"encoding/json"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
)

// console is where a command reads and writes. Text written to out and log
// cannot steer the terminal.
type console struct {
	ctx      context.Context
	in       io.Reader
	out      *stickyWriter
	log      io.Writer // errors and remarks
	progress io.Writer // log unfiltered, for progress bars
}

func newConsole() *console {
	return &console{
		ctx: context.Background(), in: os.Stdin,
		out: &stickyWriter{to: escape.Writer(os.Stdout)}, log: escape.Writer(os.Stderr), progress: os.Stderr,
	}
}

// stickyWriter keeps its first error, so that a full disk fails any command
// without a check at each print.
type stickyWriter struct {
	to  io.Writer
	err error
}

func (w *stickyWriter) Write(p []byte) (n int, err error) {
	if w.err == nil {
		n, err = w.to.Write(p)
		w.err = files.Named("standard output", err)
	}
	return n, w.err
}

func (c *console) printJSON(v any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

// readText reads a file, or for "-" standard input, and returns what to call it.
func (c *console) readText(path string) (name, text string, err error) {
	if path != "-" {
		text, err = files.ReadText(path)
		return path, text, err
	}
	name = "standard input"
	text, err = files.ReadTextFrom(c.in)
	return name, text, files.Named(name, err)
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
