// Package deals is the table screen's panel for offering deals, and answering them.
package deals

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Panel is the panel of deals, and the card that shows an offer as it comes in.
type Panel struct {
	table      *table.Client
	history    deal.History
	open       bool
	scroll     ui.Scroll
	form       form
	formScroll ui.Scroll
	unsent     *prefs.Kept[string] // the form's own words
	later      []deal.ID           // offers whose card has been put aside
}

// New returns the panel for a table.
func New(t *table.Client) *Panel {
	p := &Panel{table: t, form: newForm(), unsent: prefs.KeepAt[string](t.Record().StateAt(0).Hash(), "offer")}
	p.form.text.Text = p.unsent.Get()
	return p
}

// Open shows the panel.
func (p *Panel) Open() { p.open = true }

func (p *Panel) name(seat sim.Seat) string { return narrate.Player(p.table.State(), seat) }

// known returns the deals that this screen may see, newest first.
func (p *Panel) known() []*deal.Deal {
	p.history.Follow(p.table.Record())
	var deals []*deal.Deal
	for i := range slices.Backward(p.history.Deals) {
		if d := &p.history.Deals[i]; d.KnownTo(p.table.Seats(), p.table.State()) {
			deals = append(deals, d)
		}
	}
	return deals
}

// owed returns the seats of this screen that have yet to answer a deal.
func (p *Panel) owed(d *deal.Deal) deal.Seats { return d.Awaits(p.table.State()) & p.table.Seats() }

func (p *Panel) unanswered() []*deal.Deal {
	return slices.DeleteFunc(p.known(), func(d *deal.Deal) bool { return p.owed(d) == 0 })
}

// Purpose says what the panel lets this screen do.
func (p *Panel) Purpose() string {
	if p.mayOffer() {
		return "Offer a deal, or see the deals so far"
	}
	return "See the deals so far"
}

func (p *Panel) mayOffer() bool { return p.table.Seats() != 0 && p.table.State().Phase != sim.Over }

// Button opens the panel, and counts the offers that wait for an answer.
func (p *Panel) Button(f *ui.Frame, r ui.Rect) {
	label, waiting := "Deals", len(p.unanswered())
	if waiting > 0 {
		label = fmt.Sprintf("Deals · %d", waiting)
	}
	f.Tip(r, p.Purpose()+" (O)")
	if f.Button(r, label, ui.Primary.If(waiting > 0)) {
		p.Open()
	}
}

// Frame shows the panel if it is open, or else any new offer.
func (p *Panel) Frame(f *ui.Frame, v *play.View) {
	if p.open && f.Narrow() {
		if f.Popup("Deals", 450, func(area *ui.Rect) { p.oneColumn(f, area) }) {
			p.open = false
		}
		return
	}
	if p.open {
		p.open = !f.Modal("Deals", 940, 560+8*(ui.RowHeight-32), func(body ui.Rect) { p.panel(f, body) })
		return
	}
	offers := slices.DeleteFunc(p.unanswered(), func(d *deal.Deal) bool { return slices.Contains(p.later, d.ID) })
	if len(offers) == 0 {
		return
	}
	d := offers[0]
	box := v.Banner(f, offerWidth, func(width float64) float64 { return p.height(f, d, width) })
	f.Float(box, func() {
		f.Sheet(box)
		p.card(f, box, d, true)
	})
}

func (p *Panel) panel(f *ui.Frame, body ui.Rect) {
	if p.mayOffer() {
		f.Scroll(body.CutRight(min(450, 0.55*body.W)), &p.formScroll, func(area *ui.Rect) { p.compose(f, area) })
		body.CutRight(24)
	}
	f.Scroll(body, &p.scroll, func(area *ui.Rect) { p.soFar(f, area) })
}

// oneColumn is the panel on a narrow screen. Offers that wait for an answer come first.
func (p *Panel) oneColumn(f *ui.Frame, area *ui.Rect) {
	waiting := len(p.unanswered()) > 0
	if waiting {
		p.soFar(f, area)
	}
	if p.mayOffer() {
		p.compose(f, area)
		area.CutTop(ui.Padding)
	}
	if !waiting {
		p.soFar(f, area)
	}
}

func (p *Panel) soFar(f *ui.Frame, area *ui.Rect) {
	f.Section(area, "So far")
	deals := p.known()
	if len(deals) == 0 {
		f.Paragraph(area, "Nobody has offered a deal yet.\n\nA deal never binds, but the log says who broke it. "+
			"Bots weigh the terms, cannot read free text, and remember betrayal.", ui.Body.In(ui.Muted))
	}
	for _, d := range deals {
		if box := area.Row(p.height(f, d, area.W)); f.Visible(box) {
			f.Rounded(box, ui.Corner, ui.Sunken)
			p.card(f, box, d, false)
		}
	}
}

const offerWidth, answerHeight, whoseHeight = 400, 28, 20

var statusColours = map[deal.Status]ui.Color{
	deal.Waiting: ui.Warning, deal.InForce: ui.Good, deal.Kept: ui.Good, deal.Broken: ui.Bad,
	deal.Declined: ui.Muted, deal.Withdrawn: ui.Muted, deal.Lapsed: ui.Muted,
}

// outcome says how a deal stands, and by whose doing.
func (p *Panel) outcome(d *deal.Deal) string {
	s := p.table.State()
	switch d.Status(s) {
	case deal.Waiting:
		return "Waiting for " + narrate.Players(s, d.Awaits(s))
	case deal.Broken:
		return "Broken by " + p.name(d.Breach.Seat)
	case deal.Declined:
		return "Declined by " + p.name(d.Refuser)
	default:
		return map[deal.Status]string{deal.InForce: "In force", deal.Kept: "Kept", deal.Withdrawn: "Withdrawn", deal.Lapsed: "Never answered"}[d.Status(s)]
	}
}

func (p *Panel) mayWithdraw(d *deal.Deal) bool {
	return d.Status(p.table.State()) == deal.Waiting && p.table.Seats().Has(d.From) && p.owed(d) == 0
}

func (p *Panel) height(f *ui.Frame, d *deal.Deal, width float64) float64 {
	rows := p.owed(d).Len()
	if p.mayWithdraw(d) {
		rows++
	}
	height := 2*ui.Padding + 22 + f.Height(d.Words(p.table.State()), ui.Body, width-2*ui.Padding) + 20
	if p.table.Seats().Len() > 1 {
		height += float64(p.owed(d).Len()) * whoseHeight
	}
	return height + float64(rows)*(ui.Target(answerHeight)+6)
}

func (p *Panel) card(f *ui.Frame, box ui.Rect, d *deal.Deal, floating bool) {
	s, r := p.table.State(), box.Inset(ui.Padding)
	head := r.CutTop(22)
	if d.Private {
		head.CutRight(f.Label(head, "Private", ui.Small.Right()) + ui.Gap)
	}
	f.Label(head.CutLeft(18), narrate.Glyph(d.From), ui.Small.In(palette.Seat(d.From)))
	f.Label(head, p.name(d.From)+" offers "+narrate.Players(s, d.To), ui.Body.Strong())
	f.Paragraph(&r, d.Words(s), ui.Body)
	f.Label(r.CutTop(20), p.outcome(d), ui.Small.In(statusColours[d.Status(s)]))

	button := func(row *ui.Rect, label string, look ui.Look) bool {
		defer row.CutRight(6)
		return f.Button(row.CutRight(f.ButtonWidth(label)), label, look, ui.Disabled.If(p.table.Busy()))
	}
	for seat := range p.owed(d).All() {
		r.CutTop(6)
		if p.table.Seats().Len() > 1 {
			f.Label(r.CutTop(whoseHeight), "For "+p.name(seat), ui.Body.In(palette.Seat(seat)).Right())
		}
		row := r.CutTop(ui.Target(answerHeight))
		if button(&row, "Accept", ui.Primary) {
			p.send(f, deal.Move{Verb: deal.Accept, Seat: seat, Deal: d.ID})
		}
		if button(&row, "Decline", ui.Plain) {
			p.send(f, deal.Move{Verb: deal.Decline, Seat: seat, Deal: d.ID})
		}
		if floating && button(&row, "Later", ui.Quiet) {
			p.later = append(p.later, d.ID)
		}
	}
	if row := r.CutBottom(ui.Target(answerHeight)); p.mayWithdraw(d) && button(&row, "Withdraw", ui.Plain) {
		p.send(f, deal.Move{Verb: deal.Withdraw, Seat: d.From, Deal: d.ID})
	}
}

func (p *Panel) send(f *ui.Frame, m deal.Move) {
	if note, err := p.history.Note(m, p.table.State()); !f.Failed(err) {
		p.table.Note(note)
	}
}
