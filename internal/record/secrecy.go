package record

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// Viewer is someone who is shown a save.
type Viewer struct {
	Seats sim.Set[sim.Seat]
	// AfterTheEnd shows the private notes that open at the end. A table sets it only
	// when the end can no longer be undone.
	AfterTheEnd bool
}

func (v Viewer) sees(n *Note) bool {
	return n.To == 0 || v.Seats&n.To != 0 || v.Seats.Has(n.From) || n.OpenAtEnd && v.AfterTheEnd
}

// Visible reports whether a replay shows n to someone who holds those seats.
func (r *Record) Visible(n *Note, seats sim.Set[sim.Seat]) bool {
	return Viewer{Seats: seats, AfterTheEnd: r.state.Phase == sim.Over}.sees(n)
}

// LineFor returns a line as a viewer may see it: without
// others' private notes, a seed or a pledge's secret.
func (r *Record) LineFor(l *Line, v Viewer) []byte {
	if l.Pledge != nil {
		data, _ := (&savedLine{Number: l.Number, Pledge: l.Pledge.saved(nil)}).encode() // It has been encoded before.
		return data
	}
	if l.Seed == nil && (l.Note == nil || v.sees(l.Note)) {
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
func (r *Record) BytesFor(v Viewer) []byte {
	data := append(r.PublicHeader(), '\n')
	for _, l := range r.lines {
		data = append(append(data, r.LineFor(l, v)...), '\n')
	}
	return data
}
