package deals

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// form is an offer being drawn up.
type form struct {
	from        sim.Seat
	chosen      bool // from was picked by hand
	to          deal.Seats
	flags       sim.Set[sim.FlagID]
	truce, zone bool
	givers      [3]int // by deal.TermKind, an index in giverNames
	lasts       int    // an index in the lengths that are on offer
	private     bool
	text        ui.Field
}

// choices is what is remembered of the form, between offers and between games.
type choices struct {
	Private bool `json:"private"`
}

const choicesFile = "deals.json"

func newForm() form {
	var last choices
	prefs.Recall(&last, choicesFile)
	return form{private: last.Private}
}

// chooseAudience comes first in the form, as Enter sends an offer from its text field.
func (o *form) chooseAudience(f *ui.Frame, r ui.Rect) {
	const public, private = 0, 1
	audience := public
	if o.private {
		audience = private
	}
	if f.Choice(r, &audience, "Public", "Private until the end") {
		o.private = audience == private
		_ = prefs.Remember(choices{o.private}, choicesFile) // It holds for this game even so.
	}
}

const everyone, onlyThey, onlyI = 0, 1, 2

var giverNames = []string{everyone: "All of us", onlyThey: "Only they", onlyI: "Only I"}

// compose cuts the form off the top of r.
func (p *Panel) compose(f *ui.Frame, r *ui.Rect) {
	s, o := p.table.State(), &p.form
	row := func(label string) ui.Rect { return f.Labelled(r, 60, label) }
	f.Section(r, "New offer")
	o.chooseAudience(f, r.Row(ui.RowHeight))
	if !o.chosen || !p.table.Seats().Has(o.from) {
		o.from = play.Acting(p.table)
	}
	if p.table.Seats().Len() > 1 {
		if from, ok := p.seats(f, row("From"), p.table.Seats(), sim.SetOf(o.from), "From "); ok {
			o.from, o.chosen = from, true
		}
	}
	o.to = o.to.Without(o.from)
	if seat, ok := p.seats(f, row("To"), s.SeatsInPlay().Without(o.from), o.to, "To "); ok {
		o.to ^= sim.SetOf(seat)
	}
	term := func(kind deal.TermKind, on bool) ui.Rect {
		row := r.Row(ui.RowHeight)
		givers := row.CutRight(120)
		if on {
			f.Select(givers, &o.givers[kind], giverNames...)
		}
		return row
	}
	f.Toggle(term(deal.NoAttacks, o.truce), "No attacks", &o.truce)
	if n := len(s.Zones()); n == 1 {
		f.Toggle(term(deal.LeaveZone, o.zone), "Stay out of the zone", &o.zone)
	} else if n > 1 {
		f.Toggle(term(deal.LeaveZone, o.zone), "Stay out of the zones", &o.zone)
	}
	if flags := slices.Collect(s.StandingFlags()); len(flags) > 0 {
		f.Label(term(deal.LeaveFlag, o.flags != 0), "Leave these flags alone", ui.Body)
		p.flagButtons(f, r, flags)
	}
	o.text.Hint, o.text.Limit = "Anything else, in your own words", deal.MaxText
	f.Field(r.Row(ui.RowHeight), &o.text)
	p.unsent.Set(o.text.Text)
	rounds, labels := lengths(s)
	o.lasts = min(o.lasts, len(labels)-1)
	f.Select(r.Row(ui.RowHeight), &o.lasts, labels...)

	move := deal.Move{Seat: o.from, Offer: o.offer(s, rounds[o.lasts])}
	err := p.history.Check(move, s)
	words, style := (&deal.Deal{From: o.from, Offer: move.Offer}).Words(s), ui.Small.In(ui.Ink)
	if err != nil {
		words, style = narrate.Sentence(err.Error()), ui.Small
	}
	button := r.Row(ui.Target(36))
	f.Paragraph(r, words, style)
	label := "Offer in public"
	if o.private {
		label = "Offer in private"
	}
	if f.Button(button, label, ui.Primary, ui.Disabled.If(err != nil)) || err == nil && o.text.Entered {
		p.send(f, move)
		*o = form{private: o.private}
		p.scroll = ui.Scroll{}
		if f.Narrow() { // the offer is listed out of sight
			p.open = false
			p.unsent.Set("")
			f.Toast("Your offer has been made")
		}
	}
}

// seats is a button for each of some seats, and returns the one that is clicked.
func (p *Panel) seats(f *ui.Frame, r ui.Rect, among, on deal.Seats, name string) (clicked sim.Seat, ok bool) {
	seats := slices.Collect(among.All())
	for i, cell := range r.Columns(len(seats), 4) {
		f.Name(cell, name+p.name(seats[i]))
		if f.Button(cell, narrate.Glyph(seats[i])+" "+p.name(seats[i]), ui.Primary.If(on.Has(seats[i]))) {
			clicked, ok = seats[i], true
		}
	}
	return clicked, ok
}

// flagButtons lets flags be ticked. Many flags get smaller buttons, in two rows.
func (p *Panel) flagButtons(f *ui.Frame, r *ui.Rect, flags []*sim.Flag) {
	const roomyRow = 5
	perRow := max(roomyRow, (len(flags)+1)/2)
	for row := range slices.Chunk(flags, perRow) {
		for i, cell := range r.Row(ui.RowHeight).Columns(min(perRow, len(flags)), 4)[:len(row)] {
			flag := row[i]
			label := escape.Line(flag.Name)
			if flag.Name == flag.Owner.String() && p.table.State().Rules.Seats().Has(flag.Owner) {
				label = narrate.Glyph(flag.Owner) + " " + p.name(flag.Owner)
				f.Name(cell, "Flag of "+p.name(flag.Owner))
			}
			f.Tip(cell, narrate.Capital(narrate.Flag(p.table.State(), flag)))
			if f.Button(cell, label, ui.Primary.If(p.form.flags.Has(flag.ID))) {
				p.form.flags ^= sim.SetOf(flag.ID)
			}
		}
	}
}

// lengths returns how long a deal can run. The usual one, through the next round, is first.
func lengths(s *sim.State) (until []int, labels []string) {
	for round := s.Round + 1; round <= s.LastRound; round++ {
		until = append(until, round)
	}
	until = append(until, 0)
	if len(until) > 1 {
		until[0], until[1] = until[1], until[0]
	}
	for _, round := range until {
		label := fmt.Sprintf("Until round %d begins", round)
		if round == 0 {
			label = "For the whole game"
		}
		labels = append(labels, label)
	}
	return until, labels
}

func (o *form) offer(s *sim.State, until int) deal.Offer {
	offer := deal.Offer{To: o.to, Private: o.private, Text: strings.TrimSpace(o.text.Text), Until: until}
	by := func(kind deal.TermKind) deal.Seats {
		return [...]deal.Seats{everyone: o.to.With(o.from), onlyThey: o.to, onlyI: sim.SetOf(o.from)}[o.givers[kind]]
	}
	if o.truce {
		offer.Terms = append(offer.Terms, deal.Term{Kind: deal.NoAttacks, By: by(deal.NoAttacks)})
	}
	if o.zone {
		offer.Terms = append(offer.Terms, deal.Term{Kind: deal.LeaveZone, By: by(deal.LeaveZone)})
	}
	for flag := range s.StandingFlags() {
		// Nobody can take their own side's flag, and guarding it is no breach.
		if others := by(deal.LeaveFlag) &^ s.Team(flag.Owner); others != 0 && o.flags.Has(flag.ID) {
			offer.Terms = append(offer.Terms, deal.Term{Kind: deal.LeaveFlag, By: others, Flag: flag.Name})
		}
	}
	return offer
}
