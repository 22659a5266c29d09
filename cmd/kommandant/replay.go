package main

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/picture"
	"github.com/kommandant/kommandant/render/report"
	"github.com/kommandant/kommandant/render/window"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
	saved "github.com/kommandant/kommandant/sim/record"
)

type replayCommand struct {
	Save string `arg:"" help:"A saved game."`
	At   string `placeholder:"ROUND[.SEAT]" help:"The start of a turn, such as 3.nw, or 0 for the start of the game. Otherwise its end, or round 1 for the viewer, or its start for --gif."`

	JSON     bool   `xor:"output" help:"Print the state."`
	Text     bool   `xor:"output" help:"Print the log so far."`
	PNG      string `xor:"output" placeholder:"FILE" help:"Draw the table as a PNG."`
	SVG      string `xor:"output" placeholder:"FILE" help:"Draw the table as an SVG."`
	GIF      string `xor:"output" placeholder:"FILE" help:"Draw the game from there on as a GIF."`
	Position string `xor:"output" placeholder:"FILE" help:"Write the position, for run --from and balance --from."`
	Report   string `xor:"output" placeholder:"FILE" help:"Write a battle report of the whole game, as one HTML page."`
	Playouts *int   `placeholder:"N" help:"Take the report's chances to win from N bot games a turn, not from the expert's evaluation. 0 leaves them out."`
	Expert   bool   `help:"Go on from --at with that turn as the expert bot would have played it."`
}

const maxPlayouts = 100_000

func (*replayCommand) Help() string {
	return `With no flag for an output, it opens the viewer.

Examples:

  kommandant replay game.jsonl
  kommandant replay game.jsonl --at 3.nw --png turn.png
  kommandant replay game.jsonl --at 3.nw --expert --text
  kommandant replay game.jsonl --report battle.html`
}

func (p *replayCommand) Run(c *console) error {
	at, err := parseTurn(p.At)
	switch {
	case err != nil:
		return usageError{err}
	case p.Playouts != nil && (*p.Playouts < 0 || *p.Playouts > maxPlayouts):
		return usagef("--playouts is %d, and must be from 0 to %d", *p.Playouts, maxPlayouts)
	case p.Expert && at == nil:
		return usagef("--expert needs the turn to play, such as --at 3.nw")
	case p.Report != "" && at != nil:
		return usagef("--report covers the whole game, so it takes no --at")
	}
	file := cmp.Or(p.PNG, p.SVG, p.GIF, p.Position, p.Report)
	if err := checkOutput(file, p.Save); err != nil {
		return err
	}
	r, err := readSave(c, p.Save)
	if err != nil {
		return err
	}
	viewing := file == "" && !p.JSON && !p.Text
	moment := len(r.Steps())
	switch {
	case at != nil:
		if moment, err = at.find(r); err != nil {
			return fmt.Errorf("%s: %w", p.Save, err)
		}
	case viewing:
		moment = replay.RoundOne(r)
	case p.GIF != "":
		moment = 0
	}
	if p.Expert {
		reel := replay.New(r)
		if r, err = reel.ExpertsTurn(reel.Turns[reel.TurnAt(moment)]); err != nil {
			return fmt.Errorf("%s: %w", p.Save, err)
		}
		if !viewing && p.GIF == "" {
			moment = len(r.Steps())
		}
	}
	switch {
	case viewing:
		return p.view(c, r, moment)
	case p.JSON:
		return c.printJSON(stateJSON(r.StateAt(moment)))
	case p.Text:
		return replay.WriteText(c.out, replay.New(r).Until(moment), r.StateAt(moment))
	}
	return writeOutput(file, func(w io.Writer) error { return files.Named(p.Save, p.draw(c, w, r, moment)) })
}

func (p *replayCommand) view(c *console, r *record.Record, moment int) error {
	path := p.Save
	if p.Expert {
		path = "" // or comments on a turn that was never played would go into the save
	}
	if err := window.Replay(c.ctx, (*saved.Record)(r), path, moment); err != nil {
		return fmt.Errorf("%w\nWithout a window, use --text, --png, --gif or --report", err)
	}
	return nil
}

func (p *replayCommand) draw(c *console, w io.Writer, r *record.Record, moment int) error {
	game := (*saved.Record)(r)
	switch {
	case p.PNG != "":
		return picture.PNG(w, game, moment)
	case p.SVG != "":
		return picture.SVG(w, game, moment)
	case p.GIF != "":
		return picture.GIF(w, game, moment)
	case p.Report != "" && p.Playouts == nil:
		return report.Battle(c.ctx, w, game, report.Evaluated)
	case p.Report != "":
		if *p.Playouts > 0 {
			fmt.Fprintf(c.log, "Bots are playing the game out, %d times from each turn.\n", *p.Playouts)
		}
		return report.Battle(c.ctx, w, game, *p.Playouts)
	}
	position, err := notation.FormatPosition(r.StateAt(moment))
	if err != nil {
		return fmt.Errorf("%w: choose a turn with --at", err)
	}
	_, err = io.WriteString(w, position)
	return err
}

// turnName is what --at names: a seat's turn in a round or, with NoSeat, its first.
type turnName struct {
	round int
	seat  sim.Seat
}

func parseTurn(text string) (*turnName, error) {
	if text == "" {
		return nil, nil
	}
	round, seat, hasSeat := strings.Cut(strings.TrimSpace(text), ".")
	t := &turnName{seat: sim.NoSeat}
	var err error
	if t.round, err = strconv.Atoi(round); err != nil || t.round < 0 {
		return nil, fmt.Errorf("--at %.40q: give a round, or a round and a seat, such as 3 or 3.nw", text)
	}
	if hasSeat {
		if t.seat, err = enum.Parse[sim.Seat]("seat", seat); err != nil {
			return nil, fmt.Errorf("--at: %w", err)
		}
	}
	return t, nil
}

func (t *turnName) find(r *record.Record) (moment int, err error) {
	if moment, found := r.TurnStart(t.round, t.seat); found || t.round == 0 && t.seat == sim.NoSeat {
		return moment, nil
	}
	wanted := replay.Turn{Round: t.round, Seat: t.seat}.Name()
	turns := replay.New(r).Turns
	if turns[0].Round == 0 {
		turns = turns[1:]
	}
	if len(turns) == 0 {
		return 0, fmt.Errorf("there is no turn %s: the game is still being set up", wanted)
	}
	return 0, fmt.Errorf("no turn %s was played: the first is %s and the last %s", wanted, turns[0].Name(), turns[len(turns)-1].Name())
}
