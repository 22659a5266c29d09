package deals

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Update puts offers and answers in the log, and announces answers and breaches that concern this screen.
func (p *Panel) Update(f *ui.Frame, v *play.View, u table.Update) {
	if !u.Reset && u.Line == nil {
		return
	}
	p.history.Follow(p.table.Record())
	s, held := p.table.State(), p.table.Seats()
	for _, e := range p.history.Entries {
		if !u.Reset && e.Line != u.Line.Number || !e.Deal.KnownTo(held, s) {
			continue
		}
		line := narrate.Line{Kind: narrate.Deal, Seat: e.Seat}
		line.Headline, line.Detail = e.Words(s)
		if e.Deal.Breach != nil {
			line.Kind, line.Model = narrate.Betrayal, e.Deal.Breach.Model
			line.Measure = breachMeasure(s, e.Deal.Breach)
		}
		v.Log(e.Line, line)
		news := e.Deal.Breach != nil || e.Deal.Status(s) != deal.Waiting && !held.Has(e.Seat)
		if news && !u.Reset && e.Deal.Parties()&held != 0 {
			f.Toast(line.Headline)
		}
	}
}

// breachMeasure is the attack that broke a deal, or the place that was to be left alone.
func breachMeasure(s *sim.State, b *deal.Breach) narrate.Measure {
	switch b.Term.Kind {
	case deal.NoAttacks:
		return narrate.Measure{Path: []geometry.Point{b.Blow.From, b.Blow.To}}
	case deal.LeaveFlag:
		return narrate.Measure{Area: new(geometry.Disc(b.Term.FlagIn(s).Base))}
	default:
		return narrate.Measure{Area: &s.Zones()[b.Zone].Shape}
	}
}

// Warning says so if the move being dragged, or an attack on the model under the
// pointer, would break a deal.
func (p *Panel) Warning(v *play.View) string {
	s, what := v.State, "This move"
	var e sim.Event
	m := v.Dragged
	switch {
	case len(p.history.Deals) == 0:
		return ""
	case m != nil:
		s = measure.Suppose(s, []measure.Ghost{{Model: m.ID, At: m.Base.Center, Facing: m.Facing}})
		e = (sim.Event{Kind: sim.MoveBegan, Cause: sim.ByAdvance, Seat: m.Seat, Model: m.ID})
		if v.Pointed != nil {
			e.Other = v.Pointed.ID // a charge
		}
	case v.Selected != nil && v.Pointed != nil && s.CanActivate(v.Selected):
		e, what = sim.Event{Kind: sim.Attacked, Seat: v.Selected.Seat, Model: v.Selected.ID, Other: v.Pointed.ID}, "An attack on it"
	default:
		return ""
	}
	if d := p.history.AtStake(e, s); d != nil && e.Seat == v.Seat {
		return "⚠ " + what + " would break your deal with " + narrate.Players(s, d.Parties().Without(e.Seat))
	}
	return ""
}
