package motion

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/sim"
)

const (
	tumbleTime = 160 * time.Millisecond
	diceTime   = 2400 * time.Millisecond
	// mostTrays is how many models have dice beside them at once.
	mostTrays = 4
)

// The sizes of a tray, in points.
const (
	dieSize    = 17
	diePitch   = dieSize + 3
	wordsSize  = 11
	wordsWidth = 50
)

var damageDie = palette.RGB(0xc8322b)

// tray is the dice of the latest attack on one model, which lie beside it.
type tray struct {
	model  sim.ModelID
	base   geometry.Circle
	others []geometry.Circle // the bases to keep clear of
	rows   []diceRow

	center canvas.Point
	placed View // in which that was chosen
}

type diceRow struct {
	dice   sim.Dice
	colour color.NRGBA
	says   string
	at     time.Time
}

func (t *tray) until() time.Time { return t.rows[len(t.rows)-1].at.Add(diceTime) }

func (sc *script) rollToHit(target *sim.Model, e *sim.Event) {
	sc.trays = slices.DeleteFunc(sc.trays, func(t *tray) bool { return t.model == target.ID })
	row := diceRow{dice: e.Dice, colour: palette.White, says: "hit"}
	if e.Kind == sim.Missed {
		row.says = "miss"
	} else if e.Critical() {
		row.says = "critical"
	}
	if e.Dice.Count > 0 {
		sc.roll(target, row)
	} else if e.Kind == sim.Missed {
		sc.word(target, row.says, palette.Text)
	}
}

func (sc *script) rollDamage(target *sim.Model, e *sim.Event) {
	row := diceRow{dice: e.Dice, colour: damageDie, says: fmt.Sprintf("%d dmg", e.N)}
	if e.N == 0 {
		row.says = "unhurt"
	}
	sc.roll(target, row)
}

// roll puts dice in the tray beside a model.
func (sc *script) roll(m *sim.Model, row diceRow) {
	const mostRows = 3 // to hit, for damage and for Tough
	row.at = sc.at
	i := slices.IndexFunc(sc.trays, func(t *tray) bool { return t.model == m.ID })
	if i < 0 {
		sc.trays = append(sc.trays[max(0, len(sc.trays)+1-mostTrays):], &tray{model: m.ID})
		i = len(sc.trays) - 1
	}
	t := sc.trays[i]
	t.rows = append(t.rows[max(0, len(t.rows)+1-mostRows):], row)
	t.base = m.Base
	t.placed = View{}
	t.others = nil
	for o := range sc.state.Standing() {
		t.others = append(t.others, o.Base)
	}
	sc.wait(tumbleTime)
}

// size returns half of the tray's width and height, in points.
func (t *tray) size() (halfWidth, halfHeight float64) {
	most := 0
	for _, row := range t.rows {
		most = max(most, int(row.dice.Count))
	}
	return float64(most*diePitch+wordsWidth)/2 + 3, float64(len(t.rows)*diePitch)/2 + 2
}

// place puts the tray on the side of its model where it hides least, in view and clear of earlier trays.
func (t *tray) place(v View, earlier []*tray) {
	const sides, rings, ringStep = 12, 3, 22
	halfWidth, halfHeight := t.size()
	hides := func(center, p canvas.Point, w, h float64) bool {
		d := p.Add(center.Times(-1)).Turned(v.Turn).Times(v.Scale)
		return math.Abs(d.X) < halfWidth+w && math.Abs(d.Y) < halfHeight+h
	}
	least := math.MaxInt
	for i := range sides * rings {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		gap := t.base.Radius.Inches()*v.Scale + 8 + float64(i/sides*ringStep)
		center := v.beside(canvas.At(t.base.Center), cos*(gap+halfWidth), sin*(gap+halfHeight))
		hidden := 0
		if !v.shows(center, halfWidth, halfHeight) {
			hidden += 2 * len(t.others)
		}
		for _, o := range t.others {
			if r := o.Radius.Inches() * v.Scale; hides(center, canvas.At(o.Center), r, r) {
				hidden++
			}
		}
		for _, o := range earlier {
			if w, h := o.size(); hides(center, o.center, w, h) {
				hidden += len(t.others)
			}
		}
		if hidden < least {
			least, t.center = hidden, center
		}
	}
	t.placed = v
}

// pips are where a die has its spots, in quarters of its side. Each but the first has a twin opposite.
var pips = [...]canvas.Point{{}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: 1}}

func (t *tray) shapes(now time.Time, v View) []canvas.Shape {
	if now.Before(t.rows[0].at) {
		return nil
	}
	halfWidth, halfHeight := t.size()
	ground := palette.Alpha(palette.Ink, 0.8)
	shapes := []canvas.Shape{
		canvas.Line(canvas.At(t.base.Center), t.center).Edged(ground, 1.5),
		canvas.Rect(v.beside(t.center, -halfWidth, -halfHeight), v.beside(t.center, halfWidth, halfHeight)).Filled(ground),
	}
	for i, row := range t.rows {
		since := now.Sub(row.at)
		if since < 0 {
			break
		}
		x, y := 3-halfWidth, halfHeight-2-diePitch*(float64(i)+0.5)
		spin := 150 * max(0, 1-float64(since)/float64(tumbleTime))
		for _, face := range row.dice.All() {
			shapes = append(shapes, die(v.beside(t.center, x+diePitch/2, y), face, dieSize/v.Scale, spin-v.Turn, row.colour)...)
			x += diePitch
		}
		words := canvas.Label(v.beside(t.center, x+3, y), row.says, 0, palette.White).Strong().Aligned(canvas.Start)
		shapes = append(shapes, words.Edged(color.NRGBA{}, wordsSize))
	}
	return shapes
}

// die draws a die that is so many inches wide, turned by some degrees.
func die(at canvas.Point, face sim.Face, size, turn float64, c color.NRGBA) []canvas.Shape {
	var corners []canvas.Point
	for corner := range 4 {
		middle := 45 + 90*float64(corner)
		corners = append(corners, at.Step(turn+middle-8, 0.63*size), at.Step(turn+middle+8, 0.63*size))
	}
	shapes := []canvas.Shape{canvas.Polygon(corners...).Filled(c)}
	spot := func(p canvas.Point) {
		shapes = append(shapes, canvas.Disc(at.Add(p.Times(size/3.8).Turned(turn)), size/9.5).Filled(palette.Against(c)))
	}
	if face%2 == 1 {
		spot(pips[0])
	}
	for _, p := range pips[1 : 1+face/2] {
		spot(p)
		spot(p.Times(-1))
	}
	return shapes
}
