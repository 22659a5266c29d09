package ui

import (
	"image"
	"math"
	"sort"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/kommandant/kommandant/assets"
)

// Style is how text looks.
type Style struct {
	Size  float64
	Bold  bool
	Color Color
	Align float64 // 0 for left, 0.5 for centred, 1 for right
}

// In returns s in another colour.
func (s Style) In(c Color) Style { s.Color = c; return s }

// Sized returns s in another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Strong returns s in bold.
func (s Style) Strong() Style { s.Bold = true; return s }

// Centered returns s in the middle of its line.
func (s Style) Centered() Style { s.Align = 0.5; return s }

// Right returns s at the right of its line.
func (s Style) Right() Style { s.Align = 1; return s }

// LineHeight returns the room that a line takes.
func (s Style) LineHeight() float64 { return math.Round(s.Size * 1.4) }

type faceKey struct {
	pixels int
	bold   bool
}

type setting struct {
	text  string
	face  *typeface
	width float64
}

// typesetter remembers measures, since each frame asks for the same ones.
type typesetter struct {
	sources map[bool]*sfnt.Font
	faces   map[faceKey]*typeface
	widths  map[setting]float64
	wraps   map[setting][]string
}

const maxRemembered = 20000

func (f *Frame) face(s Style) *typeface {
	t := &f.typesetter
	if t.faces == nil {
		*t = typesetter{
			sources: map[bool]*sfnt.Font{false: parseFont(assets.RegularFont()), true: parseFont(assets.BoldFont())},
			faces:   map[faceKey]*typeface{}, widths: map[setting]float64{}, wraps: map[setting][]string{},
		}
	}
	if f.Compact {
		s.Size = max(s.Size, math.Ceil(LeastText*f.Scale)/f.Scale)
	}
	key := faceKey{max(1, round(s.Size*f.Scale)), s.Bold}
	if t.faces[key] == nil {
		t.faces[key] = newTypeface(t.sources[s.Bold], key.pixels)
	}
	return t.faces[key]
}

func remember[V any](memory map[setting]V, key setting, work func() V) V {
	v, ok := memory[key]
	if !ok {
		if len(memory) >= maxRemembered {
			clear(memory)
		}
		v = work()
		memory[key] = v
	}
	return v
}

// Width returns how wide a line of text is.
func (f *Frame) Width(line string, s Style) float64 {
	face := f.face(s)
	return remember(f.typesetter.widths, setting{text: line, face: face}, func() float64 {
		shown := oneLine(line)
		return text.AdvanceAt(shown, len(shown), face.GoXFace)
	}) / f.Scale
}

// oneLine keeps a user's text from breaking its line, or reordering what is beside it.
// It also joins letters to their accents.
func oneLine(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, norm.NFC.String(line))
}

// maxLine is more characters than fit across any window.
const maxLine = 600

// fitting returns how many bytes of line fit in width.
func (f *Frame) fitting(line string, s Style, width float64) int {
	var ends []int
	for i := range line {
		ends = append(ends, i)
		if len(ends) > min(maxLine, int(4*width/s.Size)+1) {
			break
		}
	}
	if len(ends) == 0 || len(line) <= 4*maxLine && f.Width(line, s) <= width+0.01 {
		return len(line)
	}
	n := sort.Search(len(ends), func(i int) bool { return f.Width(line[:ends[i]], s) > width })
	return ends[max(0, n-1)]
}

// Label paints one line in the middle of r's height, and returns its width. One
// that is too long is cut short, and shown whole under the pointer.
func (f *Frame) Label(r Rect, line string, s Style) float64 {
	if line == "" || !f.Visible(r) {
		return 0
	}
	shown := line
	if f.fitting(line, s, r.W) < len(line) {
		shown = strings.TrimRight(line[:f.fitting(line, s, r.W-f.Width("…", s))], " ") + "…"
		f.Tip(r, line)
	}
	width := f.Width(shown, s)
	r.X, r.W = r.X+(r.W-width)*s.Align, width
	f.write(r, shown, s)
	f.name(r, line, false)
	return width
}

// write paints a line from the left of r, whatever its length.
func (f *Frame) write(r Rect, line string, s Style) {
	face := f.face(s)
	metrics := face.Metrics()
	baseline := round(r.Center().Y*f.Scale + 0.36*face.Size)
	origin := image.Pt(round(r.X*f.Scale), baseline)
	corner := origin.Sub(image.Pt(0, round(metrics.HAscent)))
	size := image.Pt(round(f.Width(line, s)*f.Scale), round(metrics.HAscent+metrics.HDescent))
	f.add(look{
		area: image.Rectangle{corner, corner.Add(size)}.Inset(-round(face.Size / 4)), origin: origin,
		text: oneLine(line), face: face, color: s.Color,
	})
}

// Wrap breaks text into lines that fit a width. The caller must not change them.
func (f *Frame) Wrap(paragraphs string, s Style, width float64) []string {
	face := f.face(s)
	return remember(f.typesetter.wraps, setting{paragraphs, face, width * f.Scale}, func() (lines []string) {
		for rest := range strings.SplitSeq(paragraphs, "\n") {
			for {
				n := f.lineBreak(rest, s, width)
				lines = append(lines, strings.TrimRight(rest[:n], " \r"))
				rest = strings.TrimLeft(rest[n:], " ")
				if rest == "" {
					break
				}
			}
		}
		return lines
	})
}

// lineBreak returns where the first line of a paragraph ends: after a word if it
// can, and after one character at least.
func (f *Frame) lineBreak(paragraph string, s Style, width float64) int {
	n := f.fitting(paragraph, s, width)
	if n == len(paragraph) {
		return n
	}
	if space := strings.LastIndexByte(paragraph[:n+1], ' '); space > 0 {
		return space + 1
	}
	if n == 0 {
		return after(paragraph, 0)
	}
	return n
}

// Height returns the room that text takes when wrapped to a width.
func (f *Frame) Height(paragraphs string, s Style, width float64) float64 {
	if paragraphs == "" {
		return 0
	}
	return float64(len(f.Wrap(paragraphs, s, width))) * s.LineHeight()
}

// Paragraph paints wrapped text, cutting the room for it off the top of r, and
// returns that room.
func (f *Frame) Paragraph(r *Rect, paragraphs string, s Style) Rect {
	whole := r.CutTop(f.Height(paragraphs, s, r.W))
	if !f.Visible(whole) {
		return whole
	}
	rest := whole
	for _, line := range f.Wrap(paragraphs, s, r.W) {
		if row := rest.CutTop(s.LineHeight()); f.Visible(row) {
			row.X += (row.W - f.Width(line, s)) * s.Align
			f.write(row, line, s)
		}
	}
	f.name(whole, paragraphs, false)
	return whole
}

// Section cuts a caption in capitals off the top of r.
func (f *Frame) Section(r *Rect, caption string) {
	f.Label(r.CutTop(16), strings.ToUpper(caption), Caption)
	r.CutTop(6)
}
