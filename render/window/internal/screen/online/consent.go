package online

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Consent is the addon that shows votes, objections and whatever is amiss with
// the save or the link. Every table has it, hosted or not.
type Consent struct {
	override *record.Line // that words are about
	words    string
	accepted int // the line of the override that was let stand
}

// Frame implements [play.Addon].
func (a *Consent) Frame(f *ui.Frame, v *play.View) {
	c := v.Client
	status := c.Status()
	if !c.Remote() && c.Path() == "" {
		status.SaveError = "This game has no file, and is not being saved. Save a copy, in the menu, keeps it."
	}
	for _, problem := range []string{status.LinkError, status.SaveError, status.DiceError} {
		if problem != "" {
			banner(f, v, ui.Bad, escape.Line(problem))
		}
	}
	showLocalNotices(f, v)
	if vote := c.Vote(); vote != nil {
		showVote(f, v, vote)
	}
	if l := c.Objectable(); l != nil && l.Number != a.accepted {
		if l != a.override {
			a.override, a.words = l, fmt.Sprintf("%s set the rules aside: “%s”. To object undoes it, and all since.",
				narrate.Player(v.State, l.Step.Action.Seat), table.Describe(c.Record(), l.Step))
		}
		switch banner(f, v, ui.Warning, a.words, "Object", "Fine") {
		case 0:
			c.Object()
		case 1:
			a.accepted = l.Number
		}
	}
}

// showLocalNotices shows what the table has to say at one screen, where there is no chat.
func showLocalNotices(f *ui.Frame, v *play.View) {
	for _, u := range v.Updates {
		if !v.Client.Remote() && u.Line != nil && u.Line.Note != nil && u.Line.Note.Kind == table.Notice {
			f.Warn(escape.Line(u.Line.Note.Text))
		}
	}
}

func showVote(f *ui.Frame, v *play.View, vote *table.Vote) {
	c := v.Client
	asks := fmt.Sprintf("%s asks to %s.", narrate.Player(v.State, vote.By), escape.Line(vote.What))
	waiting := narrate.Players(v.State, vote.Waiting)
	answer := -1
	switch {
	case !c.Remote():
		answer = banner(f, v, ui.Accent, asks+" That needs the consent of "+waiting+".", "Refuse", "Agree")
	case vote.Waiting&c.Seats() != 0:
		answer = banner(f, v, ui.Accent, asks, "Refuse", "Agree")
	case c.Seats().Has(vote.By):
		answer = banner(f, v, ui.Accent, asks+" Waiting for "+waiting+".", "Withdraw")
	default:
		banner(f, v, ui.Accent, asks+" Waiting for "+waiting+".")
	}
	if answer >= 0 {
		c.Agree(answer == 1)
	}
}

const bannerWidth = 460

// banner shows some words, with buttons under them. It returns which button was clicked, or -1.
func banner(f *ui.Frame, v *play.View, edge ui.Color, words string, buttons ...string) (clicked int) {
	box := v.Banner(f, bannerWidth, func(width float64) float64 {
		height := f.Height(words, ui.Body, width-2*ui.Padding) + 2*ui.Gap
		if len(buttons) > 0 {
			height += ui.Gap + ui.RowHeight
		}
		return height
	})
	clicked = -1
	f.Float(box, func() {
		f.Sheet(box)
		f.Outline(box, ui.Corner+2, 1.5, edge)
		inner := box.Pad(ui.Padding, ui.Gap)
		f.Paragraph(&inner, words, ui.Body)
		row := inner.CutBottom(ui.RowHeight)
		for i, label := range slices.Backward(buttons) {
			if f.Button(row.CutRight(f.ButtonWidth(label)), label, ui.Primary.If(i == 1)) {
				clicked = i
			}
			row.CutRight(ui.Gap)
		}
	})
	return clicked
}
