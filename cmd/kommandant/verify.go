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
	verdict := fmt.Sprintf("all %d actions follow the rules", checked.Actions)
	if checked.Outdated > 0 {
		verdict = fmt.Sprintf("it is of an older revision of the rules, and today's would rule %d of its %d actions otherwise. "+
			"All replay to their hashes", checked.Outdated, checked.Actions)
	}
	fmt.Fprintf(c.out, "%s: %s, %s.\nHash: %s\n", path, verdict, dice, r.State().Hash())
	if revision := r.Header().Revision; revision != sim.Revision {
		age := "an older"
		if revision > sim.Revision {
			age = "a newer"
		}
		fmt.Fprintf(c.out, "It was begun under %s revision of the rules, %d, and this program has revision %d.\n", age, revision, sim.Revision)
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
