package ruling

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/support/escape"
)

// The layout, in pixels.
const (
	fieldWidth = 900
	height     = 860
	textWidth  = 520
	margin     = 28
	titleSize  = 22
	textSize   = 14.0
	leading    = 19.0
	maxScale   = 140 // to the inch
)

// PNG returns a picture of a diagram, with the ruling's lines beside it.
func PNG(d Diagram, lines []string) ([]byte, error) {
	picture := image.NewRGBA(image.Rect(0, 0, fieldWidth+textWidth, height))
	view := fitView(d)
	canvas.Draw(picture, view, drawField(d, view))
	canvas.Draw(picture, canvas.View{Scale: 1}, drawPanel(d.Title, lines))
	var out bytes.Buffer
	err := png.Encode(&out, picture)
	return out.Bytes(), err
}

// fitView returns the view that fits every figure and its reach in the field.
func fitView(d Diagram) canvas.View {
	low, high := canvas.Point{X: math.Inf(1), Y: math.Inf(1)}, canvas.Point{X: math.Inf(-1), Y: math.Inf(-1)}
	include := func(s canvas.Shape, by float64) {
		a, b := s.Bounds()
		low = canvas.Point{X: min(low.X, a.X-by), Y: min(low.Y, a.Y-by)}
		high = canvas.Point{X: max(high.X, b.X+by), Y: max(high.Y, b.Y+by)}
	}
	for i := range d.Figures {
		include(canvas.Outline(&d.Figures[i].Shape), d.Figures[i].Reach.Inches())
	}
	for _, l := range d.Lines {
		include(canvas.Line(canvas.Path(l.Path...)...), 0)
	}
	scale := min(maxScale, (fieldWidth-3*margin)/(high.X-low.X), (height-3*margin)/(high.Y-low.Y))
	return canvas.View{Left: (low.X + high.X - fieldWidth/scale) / 2, Top: (low.Y + high.Y + height/scale) / 2, Scale: scale}
}

// drawPanel is drawn at a pixel to the inch, with its top left corner at the origin.
func drawPanel(title string, lines []string) []canvas.Shape {
	shapes := []canvas.Shape{
		canvas.Rect(canvas.Point{X: fieldWidth}, canvas.Point{X: fieldWidth + textWidth, Y: -height}).Filled(palette.Panel),
		canvas.Label(canvas.Point{X: fieldWidth + margin, Y: -1.5 * margin}, title, titleSize, palette.Text).Aligned(canvas.Start).Strong(),
	}
	y := -3.0 * margin
	write := func(indent float64, text string, c color.NRGBA) {
		label := canvas.Label(canvas.Point{X: fieldWidth + margin + indent, Y: y}, text, textSize, c).Aligned(canvas.Start)
		shapes = append(shapes, canvas.Fitted(label, textWidth-2*margin-indent))
		y -= leading
	}
	for _, line := range lines {
		if y < -(height - margin - 3*leading) {
			write(0, "The rest is in the printed ruling.", palette.Muted)
			break
		}
		for i, part := range canvas.Wrapped(canvas.Label(canvas.Point{}, escape.Line(line), textSize, palette.Text), textWidth-2*margin-textSize) {
			write(textSize*float64(min(i, 1)), part.Text, palette.Text)
		}
		y -= leading / 4
	}
	return shapes
}
