package battlereport

import (
	"fmt"

	"github.com/kommandant/kommandant/internal/replay"

	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/sim"
)

// graph is each player's chance to win, a turn to a step. Its places are shares of the plot,
// so that it takes any width while its words keep their size.
type graph struct {
	Levels []gridLine
	Rounds []gridLine
	Swings []band
	Lines  []series
}

// share is a part of the plot's width or height, from its top left.
type share float64

func (s share) String() string { return fmt.Sprintf("%.2f%%", 100*float64(s)) }

type gridLine struct {
	At    share
	Label string
}

type band struct {
	From, Width, Middle share
	Number              int
}

type series struct {
	Seat  sim.Seat
	Steps []step
}

type step struct{ From, To spot }

type spot struct{ X, Y share }

// mostRoundLabels is as many as a phone has room for.
const mostRoundLabels = 8

func graphOf(reel *replay.Reel, c replay.Chances) *graph {
	g := &graph{}
	across := func(point int) share { return share(point) / share(len(c.Points)-1) }
	for quarter := range 5 {
		g.Levels = append(g.Levels, gridLine{1 - share(quarter)/4, fmt.Sprint(25*quarter, "%")})
	}
	round, swings := 0, reel.Swings(c)
	for i, p := range c.Points[:len(c.Points)-1] {
		turn := reel.Turns[reel.TurnAt(p.Moment)]
		if turn.Round != round {
			round = turn.Round
			g.Rounds = append(g.Rounds, gridLine{across(i), fmt.Sprint("R", round)})
		}
		for n, s := range swings {
			if s.Turn.From == turn.From {
				g.Swings = append(g.Swings, band{across(i), across(1), across(i) + across(1)/2, n + 1})
			}
		}
	}
	every := (len(g.Rounds) + mostRoundLabels - 1) / mostRoundLabels
	for i := range g.Rounds {
		if i%every != 0 {
			g.Rounds[i].Label = ""
		}
	}
	for seat := range scene.Contenders(reel.Record.State()).All() {
		at := func(point int) spot { return spot{across(point), 1 - share(c.Points[point].Wins[seat])} }
		line := series{Seat: seat}
		for i := range len(c.Points) - 1 {
			line.Steps = append(line.Steps, step{at(i), at(i + 1)})
		}
		g.Lines = append(g.Lines, line)
	}
	return g
}
