package talk

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// dealPanel is the panel of deals, and the card that shows an offer as it comes in.
type dealPanel struct {
	table   *table.Client
	minutes deal.History
	open    bool
	scroll  ui.Scroll
	form    form
	later   []deal.ID // offers whose card has been put aside
}

// Open shows the panel.
func (p *dealPanel) Open() { p.open = true }

func (p *dealPanel) name(seat sim.Seat) string { return narrate.Player(p.table.State(), seat) }

// known returns the deals that this screen may see, newest first.
func (p *dealPanel) known() []*deal.Deal {
	p.minutes.Follow(p.table.Record())
	var deals []*deal.Deal
	for i := range slices.Backward(p.minutes.Deals) {
		if d := &p.minutes.Deals[i]; d.KnownTo(p.table.Seats(), p.table.State()) {
			deals = append(deals, d)
		}
	}
	return deals
}

// owed returns the seats of this screen that have yet to answer a deal.
func (p *dealPanel) owed(d *deal.Deal) deal.Seats { return d.Awaits(p.table.State()) & p.table.Seats() }

func (p *dealPanel) unanswered() []*deal.Deal {
	return slices.DeleteFunc(p.known(), func(d *deal.Deal) bool { return p.owed(d) == 0 })
}

// Button opens the panel, and counts the offers that wait for an answer.
func (p *dealPanel) Button(f *ui.Frame, r ui.Rect) {
	label, waiting := "Deals", len(p.unanswered())
	if waiting > 0 {
		label = fmt.Sprintf("Deals · %d", waiting)
	}
	f.Tip(r, "Offer a deal, or see who has promised what (O)")
	if f.Button(r, label, ui.Primary.If(waiting > 0)) {
		p.Open()
	}
}

// Frame shows the panel if it is open, or else any new offer, at the top of the board.
func (p *dealPanel) Frame(f *ui.Frame, board ui.Rect) {
	if p.open {
		p.open = !f.Modal("Deals", 940, 520, func(body ui.Rect) { p.panel(f, body) })
		return
	}
	offers := slices.DeleteFunc(p.unanswered(), func(d *deal.Deal) bool { return slices.Contains(p.later, d.ID) })
	if len(offers) == 0 {
		return
	}
	const width = 400
	d := offers[0]
	box := ui.Rect{X: board.Center().X - width/2, Y: board.Y + ui.Gap, W: width, H: p.height(f, d, width)}
	f.Float(box, func() {
		f.Sheet(box)
		p.card(f, box, d, true)
	})
}

func (p *dealPanel) panel(f *ui.Frame, body ui.Rect) {
	if p.table.Seats() != 0 && p.table.State().Phase != sim.Over {
		p.compose(f, body.CutRight(450))
		body.CutRight(24)
	}
	f.Section(&body, "So far")
	deals := p.known()
	if len(deals) == 0 {
		f.Paragraph(&body, "Nobody has offered a deal yet.\n\nA deal never binds, but the log says who broke it. "+
			"Bots weigh the terms, cannot read free text, and remember betrayal.", ui.Body.In(ui.Muted))
	}
	f.Scroll(body, &p.scroll, func(area *ui.Rect) {
		for _, d := range deals {
			if box := area.Row(p.height(f, d, area.W)); f.Visible(box) {
				f.Rounded(box, ui.Corner, ui.Sunken)
				p.card(f, box, d, false)
			}
		}
	})
}

const answerHeight = 28

var statusColours = map[deal.Status]ui.Color{
	deal.Waiting: ui.Warning, deal.InForce: ui.Good, deal.Kept: ui.Good, deal.Broken: ui.Bad,
	deal.Declined: ui.Muted, deal.Withdrawn: ui.Muted, deal.Lapsed: ui.Muted,
}

// outcome says how a deal stands, and by whose doing.
func (p *dealPanel) outcome(d *deal.Deal) string {
	switch s := p.table.State(); d.Status(s) {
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

func (p *dealPanel) mayWithdraw(d *deal.Deal) bool {
	return d.Status(p.table.State()) == deal.Waiting && p.table.Seats().Has(d.From) && p.owed(d) == 0
}

func (p *dealPanel) height(f *ui.Frame, d *deal.Deal, width float64) float64 {
	rows := p.owed(d).Len()
	if p.mayWithdraw(d) {
		rows++
	}
	return 2*ui.Padding + 22 + f.Height(d.Words(p.table.State()), ui.Body, width-2*ui.Padding) + 20 + float64(rows)*(answerHeight+6)
}

func (p *dealPanel) card(f *ui.Frame, box ui.Rect, d *deal.Deal, floating bool) {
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
		row := r.CutTop(answerHeight)
		if button(&row, "Accept", ui.Primary) {
			p.say(f, deal.Move{Verb: deal.Accept, Seat: seat, Deal: d.ID})
		}
		if button(&row, "Decline", ui.Plain) {
			p.say(f, deal.Move{Verb: deal.Decline, Seat: seat, Deal: d.ID})
		}
		if floating && button(&row, "Later", ui.Quiet) {
			p.later = append(p.later, d.ID)
		}
		if p.table.Seats().Len() > 1 {
			f.Label(row, "For "+p.name(seat), ui.Body.In(palette.Seat(seat)))
		}
	}
	if row := r.CutBottom(answerHeight); p.mayWithdraw(d) && button(&row, "Withdraw", ui.Plain) {
		p.say(f, deal.Move{Verb: deal.Withdraw, Seat: d.From, Deal: d.ID})
	}
}

func (p *dealPanel) say(f *ui.Frame, m deal.Move) {
	if note, err := p.minutes.Note(m, p.table.State()); !f.Failed(err) {
		p.table.Note(note)
	}
}
