package record

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// Visible reports whether someone who holds those seats may see n.
func (r *Record) Visible(n *Note, seats sim.Set[sim.Seat]) bool {
	return n.To == 0 || seats&n.To != 0 || seats.Has(n.From) || n.OpenAtEnd && r.state.Phase == sim.Over
}

// LineFor returns a line as someone who holds those seats may see it: without
// others' private notes, a seed or a pledge's secret.
func (r *Record) LineFor(l *Line, seats sim.Set[sim.Seat]) []byte {
	if l.Pledge != nil {
		data, _ := (&savedLine{Number: l.Number, Pledge: l.Pledge.saved(nil)}).encode() // It has been encoded before.
		return data
	}
	if l.Seed == nil && (l.Note == nil || r.Visible(l.Note, seats)) {
		return l.data
	}
	return fmt.Appendf(nil, `{"n":%d,"hidden":true}`, l.Number)
}

// PublicHeader returns the save's first line without its seed, and with no line end.
func (r *Record) PublicHeader() []byte {
	if r.publicHead == nil {
		public := r.header
		public.Seed = nil
		r.publicHead, _ = public.encode() // What was decoded can be encoded.
	}
	return slices.Clip(r.publicHead)
}

// BytesFor returns the whole save as [Record.LineFor] shows it.
func (r *Record) BytesFor(seats sim.Set[sim.Seat]) []byte {
	data := append(r.PublicHeader(), '\n')
	for _, l := range r.lines {
		data = append(append(data, r.LineFor(l, seats)...), '\n')
	}
	return data
}
