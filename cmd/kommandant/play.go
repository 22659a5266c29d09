package main

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/window"
	"github.com/kommandant/kommandant/sim"
)

type playCommand struct {
	Save string  `arg:"" optional:"" help:"A saved game to go on with, or a position to start from."`
	Seed *uint64 `placeholder:"N" help:"The seed of a new game's dice."`
	settingsFlags
}

func (*playCommand) Help() string {
	return "Examples:\n\n  kommandant play --set rounds=5\n  kommandant play game.jsonl"
}

func (p *playCommand) Run(c *console) (err error) {
	o := window.Options{Seed: diceSeed(p.Seed)}
	if o.Rules, err = p.settings(); err != nil {
		return err
	}
	if err := p.game(c, &o); err != nil {
		return err
	}
	return window.Start(c.ctx, o)
}

// game adds to o the save or the position that the argument names, if there is one.
func (p *playCommand) game(c *console, o *window.Options) error {
	switch {
	case p.Save == "":
		return nil
	case !record.IsSaveFile(p.Save):
		header, err := readPosition(p.Save, &p.settingsFlags)
		o.Position = &header.Setup
		return err
	case p.given() || o.Seed != nil:
		return usagef("a saved game keeps its own settings and dice")
	}
	o.Save = p.Save
	_, err := readSave(c, p.Save)
	return err
}

// bareCommand is the program with no arguments.
type bareCommand struct{}

func (*bareCommand) Help() string { return "Example:\n\n  kommandant" }

func (*bareCommand) Run(c *console) error {
	err := window.Start(c.ctx, window.Options{Rules: sim.DefaultSettings()})
	if !errors.Is(err, window.ErrNoDisplay) {
		return err
	}
	fmt.Fprintf(c.log, "%v\nFour bots play a game here instead.\n", err)
	path, saveErr := files.NewSave(time.Now())
	err = (&runCommand{Bots: true, Save: path}).Run(c)
	if err = cmp.Or(err, saveErr); err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.out, "\nTo see it again (add --text, or --gif game.gif, where there is no display):\n  kommandant replay %s\n", escape.ShellWord(path))
	return err
}
