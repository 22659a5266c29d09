package main

import (
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

type verifyCommand struct {
	Save    string `arg:"" help:"A saved game."`
	Salvage string `placeholder:"FILE" help:"Of a damaged save, keep what came before the damage as this new file."`
}

func (*verifyCommand) Help() string { return "Example:\n\n  kommandant verify game.jsonl" }

func (v *verifyCommand) Run(c *console) error {
	path := v.Save
	if v.Salvage != "" {
		if err := v.salvage(c); err != nil {
			return err
		}
		path = v.Salvage
	}
	r, err := readSave(c, path)
	if err != nil {
		return err
	}
	checked, err := r.Verify()
	if err != nil {
		return files.Named(path, err)
	}
	dice := "and the dice are those of its seed"
	if !checked.Dice {
		dice = "but the dice cannot be checked until the host reveals the seed"
	} else if p := checked.Pledge; p != nil {
		dice = fmt.Sprintf("and the dice are those of the host's commitment %.4x and the players' shares", p.Commitment)
	}
	fmt.Fprintf(c.out, "%s: all %d actions follow the rules, %s.\nHash: %s\n", path, checked.Actions, dice, r.State().Hash())
	if revision := r.Header().Revision; revision != sim.Revision {
		fmt.Fprintf(c.out, "It was played under rules revision %d, and this program has revision %d.\n", revision, sim.Revision)
	}
	return nil
}

func (v *verifyCommand) salvage(c *console) error {
	r, err := record.Read(v.Save)
	if _, damaged := errors.AsType[*record.DamageError](err); damaged {
		fmt.Fprintln(c.log, err)
	} else if err != nil {
		return err
	}
	return files.Create(v.Salvage, r.Bytes())
}
