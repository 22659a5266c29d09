package notation

import (
	"fmt"
	"math"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/typed"
	"github.com/kommandant/kommandant/sim"
)

// aroundNumbers is what may stand around a number, as in the point "(24; 19)".
const aroundNumbers = "();"

// inchWords may follow a length as a word of their own.
var inchWords = []string{"in", "in)", "inch", "inches"}

func (r *reader) atNumber() bool {
	return r.more() && !r.words[0].quoted && typed.StartsNumber(strings.Trim(r.words[0].text, aroundNumbers))
}

func (r *reader) number(what string) string { return strings.Trim(r.text(what), aroundNumbers) }

func (r *reader) count(what string) int {
	text := r.number(what)
	n, err := typed.Int(text)
	if err != nil || n < math.MinInt16 || n > math.MaxInt16 {
		r.fail(fmt.Errorf("%s must be a whole number of up to four digits, not %.40q", what, text))
		return 0
	}
	return n
}

func (r *reader) length(what string) geometry.Length {
	l, err := geometry.ParseInches(r.number(what))
	r.fail(err)
	r.skip(inchWords...)
	return l
}

func (r *reader) point() geometry.Point {
	r.skip("to", "at", "then")
	if r.more() && typed.HasDecimalComma(strings.Trim(r.words[0].text, aroundNumbers)) {
		next := reader{words: r.words[1:]}
		next.skip(inchWords...)
		if !next.atNumber() {
			r.fail(oneNumberOrTwo(r.number("X")))
		}
	}
	return geometry.Point{X: r.length("X"), Y: r.length("Y")}
}

func oneNumberOrTwo(word string) error {
	x, y, _ := strings.Cut(word, ",")
	return fmt.Errorf("%.40q can be one number or two: write %.20s %.20s for a point, or %.20s.%.20s for a decimal", word, x, y, x, y)
}

// refuseTwoPaths refuses a path such as "15,22 16,23" if it is also a legal move when
// read as the points (15, 22) and (16, 23). Otherwise its commas are decimal commas.
func (r *reader) refuseTwoPaths(move sim.Action, path []word) {
	move.Path = nil
	for _, w := range path {
		x, y, _ := strings.Cut(strings.Trim(w.text, aroundNumbers), ",")
		asPoint := reader{words: []word{{text: x}, {text: y}}}
		move.Path = append(move.Path, asPoint.point())
		if asPoint.err != nil {
			return
		}
	}
	if _, err := r.state.Try(move); err == nil {
		r.fail(oneNumberOrTwo(path[0].text))
	}
}

// facing takes a facing, if one follows.
func (r *reader) facing() (b geometry.Bearing, given bool) {
	if !r.accept("facing") {
		return 0, false
	}
	text := r.number("the facing")
	degrees, ok := typed.Degrees(text)
	if !ok {
		r.fail(fmt.Errorf("%.40q is not a number of degrees", text))
	}
	r.skip("deg", "degrees")
	b, err := geometry.CheckedDegrees(degrees)
	r.fail(err)
	return b, true
}
