package ui

import (
	"image"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// pass runs one frame of 1280 by 720, with no window.
func pass(f *Frame, in input, draw func()) {
	f.begin(in, MinWidth, MinHeight, 1)
	draw()
	f.end()
}

func newFrame() *Frame {
	a := &App{}
	a.frame.App = a
	return &a.frame
}

func TestAModalKeepsClicksAndKeysFromWhatIsBelow(t *testing.T) {
	f, button := newFrame(), Rect{0, 0, 100, 30}
	click := input{pointer: button.Center(), pressed: buttons{true}, released: buttons{true}, keys: []ebiten.Key{ebiten.KeyEscape}}
	var clicked, keyed, dismissed bool
	screen := func(modal bool) func() {
		return func() {
			clicked, keyed = f.Button(button, "Go"), f.Key(ebiten.KeyEscape)
			dismissed = modal && f.Modal("Wait", 300, 200, func(Rect) {})
		}
	}
	pass(f, click, screen(false))
	assert.Equal(t, []bool{true, true, false}, []bool{clicked, keyed, dismissed})
	pass(f, input{}, screen(true))
	pass(f, click, screen(true))
	assert.Equal(t, []bool{false, false, true}, []bool{clicked, keyed, dismissed})
}

func TestOnlyWhatChangedIsRepainted(t *testing.T) {
	f, p := newFrame(), &painter{}
	show := func(second string) {
		p.damage = nil
		pass(f, input{}, func() {
			f.Label(Rect{10, 10, 200, 20}, "same", Body)
			f.Label(Rect{600, 400, 200, 20}, second, Body)
		})
		p.show(f.ops, f.meshes)
	}
	show("before")
	show("before")
	assert.Empty(t, p.damage)
	show("after")
	require.Len(t, p.damage, 1)
	assert.True(t, p.damage[0].In(image.Rect(590, 390, 700, 430)), p.damage)
}

func TestAScrollWithNoRoomPaintsNothing(t *testing.T) {
	f := newFrame()
	var s Scroll
	pass(f, input{}, func() { f.Scroll(Rect{10, 10, 100, -24}, &s, func(area *Rect) { area.CutTop(50) }) })
	assert.Empty(t, f.ops)
	assert.InDelta(t, 50, s.Height(), 0)
}

func TestWrappingLosesNoLetterAndNoLineIsTooWide(t *testing.T) {
	f := newFrame()
	pass(f, input{}, func() {})
	rapid.Check(t, func(t *rapid.T) {
		text, width := rapid.StringOfN(rapid.RuneFrom([]rune("iW ễЖ\n")), 1, 80, -1).Draw(t, "text"), rapid.Float64Range(20, 300).Draw(t, "width")
		lines := f.Wrap(text, Body, width)
		for _, line := range lines {
			require.LessOrEqual(t, f.Width(line, Body), width+0.01)
		}
		require.Equal(t, strings.Join(strings.Fields(text), ""), strings.ReplaceAll(strings.Join(lines, ""), " ", ""))
	})
}

func TestEditingKeepsAFieldValidAndWithinItsLimit(t *testing.T) {
	keys := append([]ebiten.Key{ebiten.KeyHome, ebiten.KeyEnd}, repeating...)
	rapid.Check(t, func(t *rapid.T) {
		field := Field{Lines: rapid.Bool().Draw(t, "lines"), Limit: 12}
		for range 30 {
			if rapid.Bool().Draw(t, "types") {
				field.insert(rapid.StringOfN(rapid.RuneFrom([]rune("aЖ€\r\n\x1b")), 0, 6, -1).Draw(t, "text"))
			} else {
				field.press(rapid.SampledFrom(keys).Draw(t, "key"), rapid.Bool().Draw(t, "shift"))
			}
			require.True(t, utf8.ValidString(field.Text[:field.caret]))
			require.LessOrEqual(t, utf8.RuneCountInString(field.Text), 12)
			require.False(t, strings.ContainsAny(field.Text, "\r\x1b") || !field.Lines && strings.Contains(field.Text, "\n"))
		}
	})
}

func TestAPasteKeepsWhatFitsWithPlainLineEnds(t *testing.T) {
	lines, line := Field{Lines: true, Limit: 7}, Field{Limit: 7}
	assert.True(t, lines.insert("a\r\nb\rc\x1b\nЖ"))
	assert.Equal(t, "a\nb\nc\nЖ", lines.Text)
	assert.False(t, line.insert("\r\na\r\nb"+strings.Repeat("Ж", 1000)))
	assert.Equal(t, "a bЖЖЖЖ", line.Text)
}

func TestTrianglesCoverADentedPolygonExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		points, area := make([]Point, rapid.IntRange(3, 24).Draw(t, "corners")), 0.0
		for i := range points {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
			points[i] = Point{cos, sin}.Mul(rapid.Float64Range(5, 100).Draw(t, "radius"))
		}
		for i, p := range points {
			area += turn(Point{}, p, points[(i+1)%len(points)])
		}
		corners, covered := triangulate(points), 0.0
		for i := 0; i < len(corners); i += 3 {
			covered += math.Abs(turn(points[corners[i]], points[corners[i+1]], points[corners[i+2]]))
		}
		require.InEpsilon(t, area, covered, 1e-6)
	})
}

func TestAPointGrowsWithTheDisplayAndShrinksToFitASmallWindow(t *testing.T) {
	assert.Equal(t, []float64{1, 2, 2.25, 0.5, 1.5}, []float64{
		pointSize(1920, 1080, 1), pointSize(2880, 1800, 2), pointSize(3840, 2160, 1), pointSize(640, 360, 1), pointSize(1920, 1080, 2),
	})
}
