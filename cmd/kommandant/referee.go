package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/cmd/kommandant/internal/ruling"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
)

type refereeCommand struct {
	Command refereeChainCommand `cmd:"" help:"Say which stands are in command, and rule on moves, shifts and jumps."`
	Melee   refereeMeleeCommand `cmd:"" help:"Say where a commander stands in a melee, give the odds, and fight the round."`
}

func (*refereeCommand) Help() string {
	return "Examples:\n\n  kommandant referee command corps.toml --png corps.png\n  kommandant referee melee retinue.toml --seed 7"
}

type rulingFlags struct {
	File string `arg:"" help:"The TOML file to rule on, or - for standard input."`
	JSON bool   `help:"Print JSON."`
	PNG  string `placeholder:"FILE" help:"Also draw the ruling."`
}

func (f *rulingFlags) read(c *console) (text string, err error) {
	if err := checkOutput(f.PNG, f.File); err != nil {
		return "", err
	}
	f.File, text, err = c.readText(f.File)
	return text, err
}

func (f *rulingFlags) print(c *console, r interface{ Lines() []string }, d ruling.Diagram) error {
	if f.PNG != "" {
		png, err := ruling.PNG(d, r.Lines())
		if err == nil {
			err = files.Write(f.PNG, png)
		}
		if err != nil {
			return err
		}
	}
	if f.JSON {
		return c.printJSON(r)
	}
	for _, line := range r.Lines() {
		fmt.Fprintln(c.out, escape.Line(line))
	}
	return nil
}

type refereeChainCommand struct{ rulingFlags }

func (*refereeChainCommand) Help() string {
	return "Each [[stand]] has an id, a side, at, and size or base; and corps, division and commands as they apply. " +
		"A [[move]] has a stand, to and allowance. A stand with destroyed or routs set gets a ruling on its commanders.\n\n" +
		"Example:\n\n  kommandant referee command corps.toml --png corps.png"
}

func (r *refereeChainCommand) Run(c *console) error {
	text, err := r.read(c)
	if err != nil {
		return err
	}
	command, err := ruling.ReadCommand(text)
	if err != nil {
		return files.Named(r.File, err)
	}
	return r.print(c, command, command.Diagram)
}

type refereeMeleeCommand struct {
	rulingFlags
	Seed *uint64  `placeholder:"N" help:"Fight the round with dice from this seed."`
	Dice []string `placeholder:"7,2,10" help:"Fight the round with these dice, in the order rolled."`
}

func (*refereeMeleeCommand) Help() string {
	return "The file has a commander, warriors and enemies, each with at. With attack and defence values it also gives the odds.\n\n" +
		"Example:\n\n  kommandant referee melee retinue.toml --seed 7"
}

// parseFaces reads dice typed with commas or spaces between them.
func parseFaces(lists []string) ([]int, error) {
	var faces []int
	for _, word := range strings.Fields(strings.Join(lists, " ")) {
		face, err := strconv.Atoi(word)
		if err != nil {
			return nil, usagef("--dice takes numbers, such as 4,2,6: %.20q is not one", word)
		}
		faces = append(faces, face)
	}
	return faces, nil
}

func (r *refereeMeleeCommand) Run(c *console) error {
	dice, err := parseFaces(r.Dice)
	if err != nil {
		return err
	}
	text, err := r.read(c)
	if err != nil {
		return err
	}
	melee, err := ruling.ReadMelee(text)
	if err == nil && (r.Seed != nil || len(dice) > 0) {
		err = melee.Fight(dice, r.Seed)
	}
	if err != nil {
		return files.Named(r.File, err)
	}
	melee.AddOdds()
	return r.print(c, melee, melee.Diagram)
}
