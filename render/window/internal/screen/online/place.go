package online

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// placeCard shows one of the lobby's four places.
type placeCard struct {
	name    ui.Field
	edited  bool // the name, since it was last sent
	seated  bool // this screen held the place in the last frame
	samples ui.Menu
	remarks ui.Scroll
}

func (p *placeCard) sendName(c *table.Client, e table.Entry) {
	if p.edited && strings.TrimSpace(p.name.Text) != "" {
		c.Change(table.Change{Kind: table.Rename, Entry: e, Text: p.name.Text})
	}
	p.edited = false
}

func (p *placeCard) frame(f *ui.Frame, r ui.Rect, l *Lobby, e table.Entry) {
	c, room := l.client, l.client.Room()
	place := &room.Places[e]
	mine := place.Holder != table.Nobody && place.Holder == room.You
	inner := f.Panel(r)
	if mine {
		f.Outline(r, ui.Corner, 1.5, ui.Accent)
	}
	who := inner.Column(230)
	inner.CutLeft(ui.Gap)
	actions := inner.CutRight(150)
	inner.CutRight(2 * ui.Gap)

	caption := fmt.Sprintf("Player %d", e+1)
	if e == room.You {
		caption += " · your link"
	}
	f.Section(&who, caption)
	p.person(f, who.Row(ui.RowHeight), c, e, mine)
	switch status := who.Row(20); {
	case place.Away:
		f.Label(status, "⚠ Not connected", ui.Body.In(ui.Warning))
	case place.Ready:
		f.Label(status, "✓ Ready", ui.Body.In(ui.Good))
	case !place.Empty():
		f.Label(status, "Not ready", ui.Body.In(ui.Muted))
	}
	if !place.Empty() || place.Army != "" {
		p.army(f, inner, l, e, mine || place.Bot != "" && room.You != table.Nobody)
	}
	if room.You != table.Nobody {
		l.seatButtons(f, actions, e, mine)
	}
}

func (p *placeCard) person(f *ui.Frame, r ui.Rect, c *table.Client, e table.Entry, mine bool) {
	place := &c.Room().Places[e]
	sat := mine && !p.seated
	p.seated = mine
	switch {
	case mine:
		if !f.Focused(&p.name) && !p.edited && !c.Busy() || sat {
			p.name = ui.Field{Text: place.Name, Hint: "Your name", Limit: sim.MaxNameLength}
		}
		if sat && !place.Ready {
			f.Focus(&p.name)
		}
		p.edited = f.Field(r, &p.name) || p.edited
		if !c.Busy() {
			p.sendName(c, e)
		}
	case place.Bot != "" && c.Room().You != table.Nobody:
		names := bot.Names()
		labels := make([]string, len(names))
		for i, name := range names {
			labels[i] = "Bot: " + bot.Label(name)
		}
		if chosen := slices.Index(names, place.Bot); f.Select(r, &chosen, labels...) {
			c.Change(table.Change{Kind: table.SeatBot, Entry: e, Text: names[chosen]})
		}
	case place.Bot != "":
		f.Label(r, "Bot: "+escape.Line(bot.Label(place.Bot)), ui.Heading)
	case place.Unused:
		f.Label(r, "Empty seat", ui.Heading.In(ui.Faint))
	case place.Empty() && place.Name != "" && c.Room().Lobby.Samples == nil:
		f.Label(r, "Open, was "+escape.Line(place.Name), ui.Heading.In(ui.Muted))
	case place.Empty():
		f.Label(r, "Open", ui.Heading.In(ui.Muted))
	default:
		f.Label(r, escape.Line(place.Name), ui.Heading)
	}
}

func (p *placeCard) army(f *ui.Frame, r ui.Rect, l *Lobby, e table.Entry, mayChange bool) {
	c := l.client
	place, samples := &c.Room().Places[e], c.Room().Lobby.Samples
	row := r.Row(ui.RowHeight)
	if mayChange && samples != nil {
		if f.Button(row.CutRight(64), "Edit…") {
			l.editor.openPlace(f, l, e)
		}
		row.CutRight(ui.Gap)
		if f.Button(row.CutRight(104), "Paste a list…") {
			l.paste.open(f, e)
		}
		row.CutRight(ui.Gap)
		if button := row.CutRight(88); f.Button(button, "Samples") {
			p.samples.OpenBelow(button, sampleItems(c, e, samples)...)
		}
		row.CutRight(ui.Gap)
		f.Menu(&p.samples)
	}
	f.Section(&row, "Army")
	none := "No army yet"
	if samples == nil {
		none = "None in this game"
	}
	f.Label(r.CutTop(24), cmp.Or(escape.Line(place.Army), none), ui.Body)
	if place.Remarks != "" {
		f.Scroll(r, &p.remarks, func(area *ui.Rect) { f.Paragraph(area, escape.Text(place.Remarks), ui.Small.In(ui.Warning)) })
	}
}

func sampleItems(c *table.Client, e table.Entry, samples []string) []ui.MenuItem {
	var items []ui.MenuItem
	for _, name := range samples {
		item := ui.MenuItem{Label: escape.Line(name), Do: func() { c.Change(table.Change{Kind: table.Enlist, Entry: e, Text: name}) }}
		if list, known := army.SampleList(name); known {
			item.Label, item.Note = list.Name, narrate.Count(list.Models(), "model")
		}
		items = append(items, item)
	}
	return items
}

func (l *Lobby) seatButtons(f *ui.Frame, r ui.Rect, e table.Entry, mine bool) {
	room := l.client.Room()
	place := &room.Places[e]
	const mostButtons = 3
	height := min(ui.RowHeight, (r.H+ui.Gap)/mostButtons-ui.Gap)
	offer := func(label string, look ui.Look, do func(table.Entry)) {
		if f.Button(r.Row(height), label, look) {
			do(e)
		}
	}
	vacate := func(e table.Entry) { l.client.Change(table.Change{Kind: table.Vacate, Entry: e}) }
	skip := func(e table.Entry) { l.client.Change(table.Change{Kind: table.Skip, Entry: e}) }
	// A saved game has fixed the number of players.
	newGame := room.Lobby.Samples != nil
	if place.Unused {
		if newGame {
			offer("Open the seat", ui.Plain, vacate)
		}
		return
	}
	switch {
	case mine:
		offer("Leave the seat", ui.Plain, vacate)
	case e == room.You:
		offer("Take this seat", ui.Primary, l.sit)
	case place.Holder == table.Nobody && slices.ContainsFunc(room.Places[:], func(p table.Place) bool { return p.Holder == room.You }):
		offer("Play this seat too", ui.Plain, l.sit)
	}
	switch {
	case place.Bot != "":
		offer("Remove the bot", ui.Plain, vacate)
	case place.Empty() || place.Away:
		offer("Seat a bot", ui.Plain, l.seatBot)
	}
	if newGame && (place.Holder == table.Nobody || place.Away) {
		offer("Leave it empty", ui.Plain, skip)
	}
}
