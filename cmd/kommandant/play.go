package main

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/kommandant/kommandant/internal/plain"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/userdir"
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
	if o.Game, err = p.game(c, o.Seed); err != nil {
		return err
	}
	return window.Start(c.ctx, o)
}

// game returns the game that the argument names, or nil if there is none.
func (p *playCommand) game(c *console, seed *sim.Seed) (*record.Session, error) {
	switch {
	case p.Save == "":
		return nil, nil
	case !isSave(p.Save):
		header, err := readPosition(p.Save, &p.settingsFlags)
		if err != nil {
			return nil, err
		}
		header.Seed, header.Started = seed, time.Now()
		return record.Start(header)
	case p.given() || seed != nil:
		return nil, usagef("a saved game keeps its own settings and dice")
	}
	if _, err := readSave(c, p.Save); err != nil {
		return nil, err
	}
	return record.Open(p.Save)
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
	path, saveErr := userdir.NewSave(time.Now())
	err = (&runCommand{Bots: true, Save: path}).Run(c)
	if err = cmp.Or(err, saveErr); err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.out, "\nTo see it again (add --text, or --gif game.gif, where there is no display):\n  kommandant replay %s\n", plain.ShellWord(path))
	return err
}
