package online

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// players shows who is there, and replaces those who are not.
type players struct {
	scroll ui.Scroll
	menu   ui.Menu
	name   ui.Field
	// watching is set if the holder of a link would rather not take its seat.
	watching bool
	sent     string // the invitation that has been seen to
}

func (p *players) frame(f *ui.Frame, r ui.Rect, v *play.View) {
	c := v.Client
	f.Scroll(r, &p.scroll, func(area *ui.Rect) {
		for seat := range scene.Contenders(v.State).All() {
			p.row(f, area.Row(ui.Target(38)), v, seat)
		}
		if n := c.Room().Watching; n > 0 {
			f.Label(area.Row(18), fmt.Sprintf("%d watching", n), ui.Small)
		}
		if sound := !muted.Load(); f.Toggle(area.Row(ui.Target(28)), "A sound when it is my turn", &sound) {
			muted.Store(!sound)
		}
		f.Paragraph(area, diceWords(c), ui.Small)
	})
	f.Menu(&p.menu)
}

func diceWords(c *table.Client) string {
	pledge := c.Record().Pledge()
	switch {
	case pledge == nil || c.Status().DiceError != "":
		return ""
	case c.Room().Revealed:
		return "✓ The host has revealed its secret, and every die that it pledged matches."
	default:
		return fmt.Sprintf("The dice are sealed as %.4x, and are checked when the game ends.", pledge.Commitment)
	}
}

func (p *players) row(f *ui.Frame, r ui.Rect, v *play.View, seat sim.Seat) {
	c := v.Client
	entry := c.Room().EntryAt(v.State, seat)
	place := &c.Room().Places[entry]
	if items := p.changes(c, entry); len(items) > 0 {
		button := r.CutRight(76).Centered(76, ui.Target(28))
		f.Name(button, "replace "+seat.String())
		if f.Button(button, "Replace") {
			p.menu.OpenBelow(button, items...)
		}
	}
	f.Label(r.CutTop(20), narrate.Glyph(seat)+" "+narrate.Player(v.State, seat), ui.Body.Strong().In(palette.Seat(seat)))
	words, style := "connected", ui.Small
	switch {
	case place.Bot != "":
		f.Label(r, "a bot: "+escape.Line(bot.Label(place.Bot)), style)
		return
	case c.Seats().Has(seat):
		words = "you"
	case place.Away:
		words, style = "not connected", style.In(ui.Warning)
	}
	if place.Name == table.Newcomer {
		words = escape.Line(place.Name) + ", " + words
	}
	f.Label(r, words, style)
}

// changes returns what this screen may do about a place.
func (p *players) changes(c *table.Client, e table.Entry) (items []ui.MenuItem) {
	room := c.Room()
	place, own := &room.Places[e], e == room.You
	mine := place.Holder == room.You
	if room.You == table.Nobody || room.Revealed || !own && !mine && (c.Seats() == 0 || place.Bot == "" && !place.Away) {
		return nil
	}
	offer := func(label string, kind table.ChangeKind) {
		items = append(items, ui.MenuItem{Label: label, Do: func() {
			p.watching, p.sent = true, ""
			c.Change(table.Change{Kind: kind, Entry: e})
		}})
	}
	if place.Bot == "" {
		offer("With a bot", table.SeatBot)
	}
	if !own {
		offer("With a newcomer, by a new link", table.Invite)
	}
	if !mine {
		offer("I will play it", table.Sit)
	}
	return items
}

// prompt offers a link's own seat to whoever comes by it, and hands over a
// newcomer's link.
func (p *players) prompt(f *ui.Frame, v *play.View, link string) {
	c, room := v.Client, v.Client.Room()
	if room.You == table.Nobody || room.Revealed || c.Busy() {
		return
	}
	for _, place := range room.Places {
		if place.Invite != "" && place.Invite != p.sent {
			p.invite(f, link[:max(0, strings.LastIndex(link, "/t/"))]+"/t/"+place.Invite, place.Invite)
			return
		}
	}
	own := &room.Places[room.You]
	if p.watching || own.Unused || own.Holder == room.You && own.Name != table.Newcomer {
		return
	}
	p.watching = f.Popup("This link's seat is free for you", 460, func(body *ui.Rect) {
		f.Paragraph(body, "The game has begun. You can take the seat over as it stands.", ui.Body)
		body.CutTop(ui.Gap)
		p.name.Hint, p.name.Limit = "Your name", sim.MaxNameLength
		f.Field(body.Row(ui.RowHeight), &p.name)
		if f.Buttons(body, "Take the seat") == 0 || p.name.Entered {
			c.Change(table.Change{Kind: table.Sit, Entry: room.You, Text: cmp.Or(strings.TrimSpace(p.name.Text), returning(own))})
		}
	})
}

// returning is the name of someone who takes their link's seat and gives none.
func returning(own *table.Place) string {
	if own.Name == table.Newcomer {
		return "A guest"
	}
	return own.Name
}

func (p *players) invite(f *ui.Frame, link, token string) {
	done := false
	if f.Popup("A link for the newcomer", 620, func(body *ui.Rect) {
		f.Paragraph(body, "Send them this. The seat's old link no longer works.", ui.Body)
		body.CutTop(ui.Gap)
		f.Paragraph(body, escape.Line(link), ui.Body.In(ui.Accent))
		if f.Buttons(body, "Copy the link") == 0 {
			f.Copy(link)
			done = true
		}
	}) || done {
		p.sent = token
	}
}
