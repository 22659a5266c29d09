package battlereport

import (
	"fmt"
	"html/template"
	"strconv"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/internal/svg"
)

// graph plots each player's chance to win, a turn to a step.
func graph(reel *replay.Reel, c replay.Chances) template.HTML {
	const width, height = 110.0, 26.0
	at := func(point int, chance float64) canvas.Point {
		return canvas.Point{X: width * float64(point) / float64(len(c.Points)-1), Y: height * chance}
	}
	shapes := []canvas.Shape{canvas.Rect(canvas.Point{X: -6, Y: -4}, canvas.Point{X: width + 2, Y: height + 4}).Filled(palette.Panel)}
	for quarter := range 5 {
		start := at(0, float64(quarter)/4)
		shapes = append(shapes, canvas.Line(start, start.Shift(width, 0)).Edged(palette.Rule, 1),
			canvas.Label(start.Shift(-1, 0), fmt.Sprint(25*quarter, "%"), 1.2, palette.Muted).Aligned(canvas.End))
	}
	round, swings := 0, reel.Swings(c)
	for i, p := range c.Points[:len(c.Points)-1] {
		turn := reel.Turns[reel.TurnAt(p.Moment)]
		if turn.Round != round {
			round = turn.Round
			shapes = append(shapes, canvas.Line(at(i, 0), at(i, 1)).Edged(palette.Rule, 1),
				canvas.Label(at(i, 0).Shift(0, -2), "R"+strconv.Itoa(round), 1.2, palette.Muted).Aligned(canvas.Start))
		}
		for n, s := range swings {
			if s.Turn.From == turn.From {
				above := at(i, 1).Add(at(i+1, 1)).Times(0.5).Shift(0, 1.6)
				shapes = append(shapes, canvas.Rect(at(i, 0), at(i+1, 1)).Filled(palette.Alpha(palette.White, 0.07)),
					canvas.Label(above, strconv.Itoa(n+1), 1.4, palette.Text).Strong())
			}
		}
	}
	for seat := range scene.Contenders(reel.Record.State()).All() {
		line := canvas.Line().Edged(palette.Seat(seat), 2)
		for i, p := range c.Points {
			line.Path = append(line.Path, at(i, p.Wins[seat]))
			shapes = append(shapes, scene.Glyph(seat, line.Path[i], 0.4))
		}
		shapes = append(shapes, line)
	}
	sheet := svg.Sheet{Pixels: 1200}
	sheet.Low, sheet.High = shapes[0].Bounds()
	return template.HTML(sheet.Document("Each player’s estimated chance to win", sheet.Elements(shapes)))
}
