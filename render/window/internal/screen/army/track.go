package army

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// trackForm edits a model's boxes: a plain track, a grid or a spiral.
type trackForm struct {
	s       *Screen
	kind    int
	boxes   int
	rows    ui.Field
	aspects [3]int
}

const (
	plainTrack = iota
	gridTrack
	spiralTrack
)

func trackKind(p *sim.Profile) int {
	if p.Grid == nil {
		return plainTrack
	}
	if _, spiral := p.Grid.Aspects(); spiral {
		return spiralTrack
	}
	return gridTrack
}

func trackWords(p *sim.Profile) string {
	return fmt.Sprint(p.Boxes) + [...]string{" in a track", " in a grid", " in a spiral"}[trackKind(p)]
}

func newTrackForm(s *Screen) *trackForm {
	p := s.profile()
	t := &trackForm{s: s, kind: trackKind(p), boxes: p.Boxes, aspects: [3]int{8, 10, 8}}
	t.rows = ui.Field{Text: "x....x\n......\n.L..R.\nLLMCRR\nxMMCCx", Hint: "Grid rows", Lines: true, Limit: 200}
	switch t.kind {
	case gridTrack:
		t.rows.Text = strings.Join(p.Grid.Rows(), "\n")
	case spiralTrack:
		t.aspects, _ = p.Grid.Aspects()
	}
	return t
}

func (t *trackForm) grid() (*sim.Grid, error) {
	if t.kind == spiralTrack {
		return sim.NewSpiral(t.aspects[0], t.aspects[1], t.aspects[2])
	}
	return sim.NewGrid(strings.Fields(t.rows.Text)...)
}

func (t *trackForm) frame(f *ui.Frame) bool {
	return t.s.form(f, "Damage boxes", func(body *ui.Rect) { t.controls(f, body) }, func(p *sim.Profile) {
		p.Grid, p.Boxes = nil, t.boxes
		if t.kind == plainTrack {
			return
		}
		if grid, err := t.grid(); err == nil {
			p.Grid, p.Boxes = grid, grid.Count()
		} else {
			p.Boxes = 0 // cannot be saved
		}
	}, nil)
}

func (t *trackForm) controls(f *ui.Frame, body *ui.Rect) {
	f.Choice(body.Row(ui.RowHeight), &t.kind, "One track", "Grid", "Spiral")
	switch t.kind {
	case plainTrack:
		f.Number(labelled(f, cells(body, 3)[0], "Boxes"), &t.boxes, 1, sim.MaxBoxes)
	case spiralTrack:
		for i, cell := range cells(body, 3) {
			f.Number(labelled(f, cell, (sim.Mind+sim.System(i)).String()), &t.aspects[i], 1, 2*sim.MaxGridRows)
		}
	default:
		side := body.Row(156)
		f.Field(side.Column(150), &t.rows)
		grid, err := t.grid()
		drawGrid(f, side.Column(110), grid)
		f.Paragraph(body, "Six characters to a row: x is no box and a dot a plain one. C is the cortex, M movement, "+
			"L and R the arms, H the head and A the arc node.", ui.Small)
		if err != nil {
			f.Paragraph(body, err.Error(), ui.Small.In(ui.Bad))
		}
	}
}

// drawGrid shows the rows as they are typed, which a proportional font does not line up.
func drawGrid(f *ui.Frame, r ui.Rect, grid *sim.Grid) {
	if grid == nil {
		return
	}
	rows := grid.Rows()
	size := min(r.W/sim.GridColumns, r.H/float64(len(rows)))
	for _, letters := range rows {
		row := r.CutTop(size)
		for _, letter := range letters {
			box := row.CutLeft(size).Inset(1)
			if letter != 'x' {
				f.Rounded(box, 2, ui.Border)
				f.Label(box, strings.Trim(string(letter), "."), ui.Caption.In(ui.Ink).Centered())
			}
		}
	}
}
