package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/typed"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

const labelWidth = 76

// inspectorHeight is that of a panel of four rows.
func inspectorHeight() float64 { return 4*(ui.RowHeight+ui.Gap) - ui.Gap + 2*ui.Padding }

const hint = "Click a zone or a flag to change it. Drag it to move it, a square handle to size it, and the round one to turn it. " +
	"The arrow keys move it too, and Delete removes it. Hold Shift for finer steps.\n\n" +
	"Lengths are in inches, from the south-west corner."

// inspector shows all about the selected piece, to be changed by typing.
func (s *Screen) inspector(f *ui.Frame, r ui.Rect) {
	it, ok := s.selection()
	if !ok {
		f.Section(&r, "Zones and flags")
		f.Paragraph(&r, hint, ui.Body.In(ui.Muted))
		return
	}
	was := it
	s.identity(f, r.Row(ui.RowHeight), &it)
	s.place(f, r.Row(ui.RowHeight).Columns(4, ui.Padding), &it)
	s.worth(f, r.Row(ui.RowHeight).Columns(4, ui.Padding), &it)
	if it != was {
		s.replace(it)
	}
	s.pieceButtons(f, r.Row(ui.RowHeight))
}

func labelled(f *ui.Frame, r ui.Rect, label string) ui.Rect {
	f.Label(r.CutLeft(labelWidth), label, ui.Body.In(ui.Muted))
	return r
}

func (s *Screen) identity(f *ui.Frame, r ui.Rect, it *item) {
	halves := r.Columns(2, ui.Padding)
	title := "Zone"
	if it.isFlag() {
		title = "Flag"
	}
	s.pieceForm.Field(f, labelled(f, halves[0], title), "piece’s name", it.name, func(text string) error {
		if strings.TrimSpace(text) == "" {
			return errors.New("a piece needs a name")
		}
		it.name = strings.TrimSpace(escape.Line(text))
		return nil
	})
	if it.isFlag() {
		chooseOwner(f, labelled(f, halves[1], "Owner"), it)
		return
	}
	if shape := int(it.kind); f.Choice(labelled(f, halves[1], "Shape"), &shape, "Circle", "Rectangle") {
		it.kind = kind(shape)
		it.depth = it.width
	}
}

func chooseOwner(f *ui.Frame, r ui.Rect, it *item) {
	owners, labels := []sim.Seat{sim.NoSeat}, []string{"Nobody: anyone scores it"}
	for seat := range sim.AllSeats.All() {
		owners = append(owners, seat)
		labels = append(labels, fmt.Sprintf("%s %v, who cannot score it", narrate.Glyph(seat), seat))
	}
	f.Name(r, "owner")
	if chosen := slices.Index(owners, it.owner); f.Select(r, &chosen, labels...) {
		if it.name == it.owner.String() && owners[chosen] != sim.NoSeat {
			it.name = owners[chosen].String()
		}
		it.owner = owners[chosen]
	}
}

func (s *Screen) place(f *ui.Frame, cells []ui.Rect, it *item) {
	s.length(f, cells[0], "East", &it.at.X, 0)
	s.length(f, cells[1], "North", &it.at.Y, 0)
	switch it.kind {
	case circleZone:
		s.length(f, cells[2], "Across", &it.width, minSide)
		it.depth = it.width
	case rectZone:
		s.length(f, cells[2], "Width", &it.width, minSide)
		s.length(f, cells[3], "Depth", &it.depth, minSide)
	case flag:
	}
}

func (s *Screen) length(f *ui.Frame, r ui.Rect, label string, inches *float64, least float64) {
	s.pieceForm.Field(f, labelled(f, r, label), strings.ToLower(label), decimal(*inches), func(text string) error {
		x, ok := typed.Inches(text)
		if !ok || !(least <= x && x <= s.side()) {
			return fmt.Errorf("%s: %.20q is not a number of inches from %v to %v", label, text, least, s.side())
		}
		*inches = x
		return nil
	})
}

func decimal(x float64) string { return strconv.FormatFloat(tidy(x), 'f', -1, 64) }

func (s *Screen) worth(f *ui.Frame, cells []ui.Rect, it *item) {
	s.optional(f, cells[0], "Points", &it.worth.Points, it.points, 0)
	s.optional(f, cells[1], "From round", &it.worth.FromRound, it.fromRound, 1)
	switch it.kind {
	case rectZone:
		s.pieceForm.Field(f, labelled(f, cells[2], "Turned, °"), "facing", decimal(it.facing), func(text string) error {
			degrees, ok := typed.Degrees(text)
			if !ok || !(-360 <= degrees && degrees <= 360) {
				return fmt.Errorf("%.20q is not a number of degrees from -360 to 360", text)
			}
			it.facing = degrees
			return nil
		})
	case flag:
		f.Toggle(cells[2], "Stays once scored", &it.stays)
	case circleZone:
	}
}

// optional is a number that the piece takes from the settings unless it has its own.
func (s *Screen) optional(f *ui.Frame, r ui.Rect, label string, n **int, now, least int) {
	tip := "It follows the settings below, until you type another number."
	if *n != nil {
		tip = "This is the piece’s own. Empty it to follow the settings below."
	}
	f.Tip(r, tip)
	s.pieceForm.Field(f, labelled(f, r, label), strings.ToLower(label), strconv.Itoa(now), func(text string) error {
		if strings.TrimSpace(text) == "" {
			*n = nil
			return nil
		}
		number, err := typed.Int(text)
		if err != nil || number < least || number > sim.MaxStat {
			return fmt.Errorf("%s: %.20q is not a whole number from %d to %d", label, text, least, sim.MaxStat)
		}
		*n = &number
		return nil
	})
}

func (s *Screen) pieceButtons(f *ui.Frame, r ui.Rect) {
	button := func(label, tip string) bool {
		cell := r.Column(f.ButtonWidth(label))
		f.Tip(cell, tip)
		return f.Button(cell, label)
	}
	if button("Mirror to all quarters", "Copy it across the table's two centre lines.") {
		s.repeat(f, mirrors)
	}
	if button("Turn to all quarters", "Copy it round the table's centre, a quarter turn at a time.") {
		s.repeat(f, quarterTurns)
	}
	if f.Button(r.CutRight(90), "Remove", ui.Danger) {
		s.remove()
	}
}
