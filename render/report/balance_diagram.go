package report

import (
	"fmt"
	"html/template"
	"image/color"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/internal/svg"
	"github.com/kommandant/kommandant/render/report/internal/chart"
	"github.com/kommandant/kommandant/sim"
)

// lettersPerSide sets the size of lettering, as so many to the side of the table. On a phone that is 12 pixels.
const lettersPerSide = 26

var (
	heatMapInk = palette.Alpha(palette.RGB(0xb8f5ea), 0.85)
	killboxInk = palette.RGB(0xb3261e)
	zoneFill   = palette.RGB(0xe4e7ec)
)

// diagram is the table in thin lines, to lie over a heat map or to be printed.
type diagram struct {
	rules  *sim.Settings
	side   float64
	ink    color.NRGBA
	shapes []canvas.Shape
}

func newDiagram(rules *sim.Settings, ink color.NRGBA) *diagram {
	return &diagram{rules: rules, side: rules.TableSize.Inches(), ink: ink}
}

func (d *diagram) add(shapes ...canvas.Shape) { d.shapes = append(d.shapes, shapes...) }

func (d *diagram) square(inset float64) canvas.Shape {
	return canvas.Rect(canvas.Point{X: inset, Y: inset}, canvas.Point{X: d.side - inset, Y: d.side - inset})
}

// objectives draws the zones, the flags and each player's seat.
func (d *diagram) objectives() {
	for _, zone := range d.rules.Zones() {
		d.add(canvas.Outline(&zone.Shape).Edged(d.ink, 1.4))
		d.add(d.legible(scene.ZoneCaption(d.rules, &zone, d.ink))...)
	}
	for _, flag := range d.rules.Flags() {
		base := canvas.Circle(flag.Base)
		d.add(base.Edged(d.ink, 1.2))
		if flag.Owner != sim.NoSeat {
			d.add(scene.Glyph(flag.Owner, base.Center, base.Radius/2).Filled(d.ink))
		}
		d.add(d.legible(scene.FlagCaption(&flag, d.ink))...)
	}
	for seat := range d.rules.Seats().All() {
		corner := d.rules.FromCorner(seat, d.rules.TableSize/14, d.rules.TableSize/18)
		d.add(canvas.Label(canvas.At(corner), strings.ToUpper(seat.String()), d.side/lettersPerSide, d.ink).Strong())
	}
}

// legible enlarges captions, since a diagram is smaller than the table on a screen.
func (d *diagram) legible(captions []canvas.Shape) []canvas.Shape {
	for i := range captions {
		captions[i].Width = d.side / lettersPerSide
	}
	return captions
}

// killbox draws the killbox's inner edge in a round, if that is on the table.
func (d *diagram) killbox(round int, c color.NRGBA) (depth float64, drawn bool) {
	depth = d.rules.Killbox(round).Inches()
	if round > d.rules.Rounds || depth <= 0 || depth >= d.side/2 {
		return 0, false
	}
	d.add(d.square(depth).Edged(c, 1).Dashed(4))
	return depth, true
}

// halo puts a dark line under each light one, so that it shows on any heat.
func (d *diagram) halo() {
	var under []canvas.Shape
	for _, s := range d.shapes {
		if s.Pixels > 0 && s.Dash == 0 {
			under = append(under, s.Edged(palette.Alpha(palette.Ink, 0.6), s.Pixels+2.5))
		}
	}
	d.shapes = append(under, d.shapes...)
}

func (d *diagram) picture(title, under string) template.HTML {
	sheet := svg.Sheet{High: canvas.Point{X: d.side, Y: d.side}, Pixels: 480}
	return template.HTML(sheet.Document(title, under+sheet.Elements(d.shapes)))
}

func heatPicture(set *balance.RuleSet, title string, counts []int64) (template.HTML, error) {
	url, err := chart.HeatImage(counts, balance.HeatSide)
	d := newDiagram(&set.Rules, heatMapInk)
	for _, piece := range set.Terrain {
		t := piece.Terrain()
		d.add(canvas.Outline(&t.Shape).Edged(palette.Alpha(palette.Good, 0.7), 1))
	}
	d.killbox(set.Rules.PenaltyFromRound, d.ink)
	d.objectives()
	d.halo()
	return d.picture(title, fmt.Sprintf(`<image y="-%.0[1]f" width="%.0[1]f" height="%.0[1]f" href="%[2]s"/>`, 100*d.side, url)), err
}

func sheetPicture(set *balance.RuleSet) template.HTML {
	r := &set.Rules
	d := newDiagram(r, palette.Ink)
	d.add(d.square(0).Filled(palette.White).Edged(d.ink, 3))
	for _, zone := range r.Zones() {
		d.add(canvas.Outline(&zone.Shape).Filled(zoneFill))
	}
	for seat := range r.Seats().All() {
		d.add(scene.DeployArea(r, seat, sim.Deploying).Filled(palette.Alpha(palette.Seat(seat), 0.3)).Edged(d.ink, 1),
			scene.DeployArea(r, seat, sim.AdvanceDeploying).Edged(palette.Muted, 1))
	}
	for _, flag := range r.Flags() {
		d.add(canvas.Disc(canvas.At(flag.Base.Center), (flag.Base.Radius+r.FlagContestRange).Inches()).Edged(d.ink, 0.8).Dashed(2))
	}
	for _, piece := range set.Terrain {
		d.add(scene.Piece(piece.Terrain())...)
	}
	// A killbox line is labelled with its round only if it is clear of the last label.
	labelled, letter := -d.side, d.side/lettersPerSide
	for round := r.PenaltyFromRound; round <= r.Rounds && (r.KillboxGrowth > 0 || round == r.PenaltyFromRound); round++ {
		if depth, drawn := d.killbox(round, palette.Alpha(killboxInk, 0.6)); drawn && depth-labelled > letter {
			labelled = depth
			d.add(canvas.Label(canvas.Point{X: depth + 1.5*letter, Y: depth - letter/2}, "R"+strconv.Itoa(round), letter, killboxInk))
		}
	}
	d.objectives()
	return d.picture("The table", "")
}
