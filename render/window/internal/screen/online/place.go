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
	height  float64 // when it is stacked
}

func (p *placeCard) sendName(c *table.Client, e table.Entry) {
	if p.edited && strings.TrimSpace(p.name.Text) != "" {
		c.Change(table.Change{Kind: table.Rename, Entry: e, Text: p.name.Text})
	}
	p.edited = false
}

var remarksStyle = ui.Small.In(ui.Warning)

// frame lays the place out in three columns.
func (p *placeCard) frame(f *ui.Frame, r ui.Rect, l *Lobby, e table.Entry) {
	inner := p.panel(f, r, l, e)
	p.who(f, new(inner.Column(230)), l, e)
	inner.CutLeft(ui.Gap)
	actions := inner.CutRight(150)
	inner.CutRight(2 * ui.Gap)
	if l.hasArmy(e) {
		p.army(f, &inner, l, e)
		f.Scroll(inner, &p.remarks, func(area *ui.Rect) { f.Paragraph(area, remarks(l, e), remarksStyle) })
	}
	const mostButtons = 3
	height := min(ui.RowHeight, (actions.H+ui.Gap)/mostButtons-ui.Gap)
	for _, o := range l.seatOffers(e) {
		o.button(f, actions.Row(height), e)
	}
}

func (l *Lobby) holds(e table.Entry) bool {
	room := l.client.Room()
	return room.You != table.Nobody && room.Places[e].Holder == room.You
}

func (l *Lobby) hasArmy(e table.Entry) bool {
	place := &l.client.Room().Places[e]
	return !place.Empty() || place.Army != ""
}

func remarks(l *Lobby, e table.Entry) string { return escape.Text(l.client.Room().Places[e].Remarks) }

func (p *placeCard) panel(f *ui.Frame, r ui.Rect, l *Lobby, e table.Entry) ui.Rect {
	inner := f.Panel(r)
	if l.holds(e) {
		f.Outline(r, ui.Corner, 1.5, ui.Accent)
	}
	return inner
}

// who cuts off r who has the place, and whether they are ready.
func (p *placeCard) who(f *ui.Frame, r *ui.Rect, l *Lobby, e table.Entry) {
	room := l.client.Room()
	caption := fmt.Sprintf("Player %d", e+1)
	if e == room.You {
		caption += " · your link"
	}
	status := ui.Rect{X: r.X, Y: r.Y, W: r.W, H: 16}
	f.Section(r, caption)
	p.person(f, r.Row(ui.RowHeight), l.client, e, l.holds(e))
	style := ui.Body.Right()
	if !f.Compact {
		status, style = r.Row(20), ui.Body
	}
	place := &room.Places[e]
	switch {
	case place.Away:
		f.Label(status, "⚠ Not connected", style.In(ui.Warning))
	case place.Ready:
		f.Label(status, "✓ Ready", style.In(ui.Good))
	case !place.Empty():
		f.Label(status, "Not ready", style.In(ui.Muted))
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
		if sat && !place.Ready && !f.Touch {
			f.Focus(&p.name)
		}
		editing := f.Focused(&p.name)
		p.edited = f.Field(r, &p.name) || p.edited
		if f.Touch && !editing && f.Focused(&p.name) {
			f.Focus(&p.name) // all selected, which is awkward with a finger
		}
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

// army cuts off r the place's army, and the buttons that change it.
func (p *placeCard) army(f *ui.Frame, r *ui.Rect, l *Lobby, e table.Entry) {
	c := l.client
	place, samples := &c.Room().Places[e], c.Room().Lobby.Samples
	mayChange := samples != nil && (l.holds(e) || place.Bot != "" && c.Room().You != table.Nobody)
	height := ui.RowHeight
	if f.Compact && !mayChange {
		height = ui.Gap
	}
	row := r.Row(height)
	if mayChange {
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
	f.Label(row, "ARMY", ui.Caption)
	none := "No army yet"
	if samples == nil {
		none = "None in this game"
	}
	f.Label(r.CutTop(24), cmp.Or(escape.Line(place.Army), none), ui.Body)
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

// seatOffer is something that this screen may do about a place.
type seatOffer struct {
	label string
	look  ui.Look
	do    func(table.Entry)
}

func (o seatOffer) button(f *ui.Frame, r ui.Rect, e table.Entry) {
	if f.Button(r, o.label, o.look) {
		o.do(e)
	}
}

func (l *Lobby) seatOffers(e table.Entry) (offers []seatOffer) {
	room := l.client.Room()
	if room.You == table.Nobody {
		return nil
	}
	place := &room.Places[e]
	offer := func(label string, look ui.Look, do func(table.Entry)) {
		offers = append(offers, seatOffer{label, look, do})
	}
	vacate := func(e table.Entry) { l.client.Change(table.Change{Kind: table.Vacate, Entry: e}) }
	skip := func(e table.Entry) { l.client.Change(table.Change{Kind: table.Skip, Entry: e}) }
	// A saved game has fixed the number of players.
	newGame := room.Lobby.Samples != nil
	if place.Unused {
		if newGame {
			offer("Open the seat", ui.Plain, vacate)
		}
		return offers
	}
	switch {
	case l.holds(e):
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
	return offers
}
