// Package replay looks back over a game: its log by turn, its comments, each
// player's luck, and who was winning when.
//
// A moment of a game is the number of steps that have been taken.
package replay

import (
	"slices"
	"sort"
	"strconv"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table/clock"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/sim"
)

// Reel is a record, told. It holds what a spectator may know, so private talk
// shows only when the record opens it.
type Reel struct {
	Record  *record.Record
	Photos  *photo.Album
	Entries []Entry // in order
	Turns   []Turn  // at least one
}

// Entry is a line of the log, and the moment from which it holds.
type Entry struct {
	narrate.Line
	Moment int
}

// Turn is a seat's turn, or as round 0 the whole set-up.
type Turn struct {
	Round    int
	Seat     sim.Seat
	From, To int // the moments at which it starts and ends
	Entries  []Entry
}

// New tells a record, which must not change while the reel is in use.
func New(r *record.Record) *Reel {
	reel, s := &Reel{Record: r, Photos: photo.AlbumOf(r)}, r.StateAt(0)
	turn := Turn{Seat: sim.NoSeat}
	if s.Phase >= sim.Playing {
		turn.Round, turn.Seat = s.Round, s.Turn
		reel.Entries = []Entry{{Line: narrate.Heading(s, s.Round, s.Turn)}}
	}
	asides := asides(r)
	uses := match.UsesIn(r)
	starts := []int{0}
	reel.Entries = append(reel.Entries, asides[0]...)
	for i, step := range r.Steps() {
		lines := uses.Tell(s, step)
		var began []Turn
		for _, e := range step.Events {
			_ = s.Apply(e) // The record has applied them before.
			if e.Kind == sim.TurnBegan {
				began = append(began, Turn{Round: e.N, Seat: e.Seat, From: i + 1})
			}
		}
		for _, l := range lines {
			if l.Kind == narrate.Turn && s.Phase >= sim.Playing && len(began) > 0 {
				turn.To = i + 1
				reel.Turns, starts = append(reel.Turns, turn), append(starts, len(reel.Entries))
				turn, began = began[0], began[1:]
			}
			reel.Entries = append(reel.Entries, Entry{Line: l, Moment: i + 1})
		}
		reel.Entries = append(reel.Entries, asides[i+1]...)
	}
	turn.To = reel.End()
	reel.Turns, starts = append(reel.Turns, turn), append(starts, len(reel.Entries))
	for i := range reel.Turns {
		reel.Turns[i].Entries = slices.Clip(reel.Entries[starts[i]:starts[i+1]])
	}
	return reel
}

// asides returns what was said beside the game, by moment.
func asides(r *record.Record) map[int][]Entry {
	byMoment, last := map[int][]Entry{}, r.State()
	add := func(moment int, kind narrate.Kind, seat sim.Seat, headline, detail string) {
		l := narrate.Line{Kind: kind, Seat: seat, Headline: escape.Line(headline), Detail: escape.Line(detail)}
		byMoment[moment] = append(byMoment[moment], Entry{l, moment})
	}
	for _, e := range deal.Read(r).Entries {
		kind := narrate.Deal
		if e.Deal.KnownTo(0, last) {
			if e.Deal.Breach != nil {
				kind = narrate.Betrayal
			}
			headline, detail := e.Words(last)
			add(min(e.Step, len(r.Steps())), kind, e.Seat, headline, detail)
		}
	}
	for _, n := range r.Notes() {
		if reading, ok := clock.ReadingOf(n); ok {
			if words, ok := reading.Words(last, n.From); ok {
				add(n.Step, narrate.Minor, n.From, words, "")
			}
		}
	}
	for _, c := range comments(r) {
		add(c.moment, narrate.Comment, c.by, c.text, "")
	}
	return byMoment
}

// End returns the last moment.
func (r *Reel) End() int { return len(r.Record.Steps()) }

// Until returns the entries that hold at a moment.
func (r *Reel) Until(moment int) []Entry {
	return r.Entries[:sort.Search(len(r.Entries), func(i int) bool { return r.Entries[i].Moment > moment })]
}

// Between returns the entries after one moment, up to another.
func (r *Reel) Between(after, until int) []Entry {
	return r.Until(until)[len(r.Until(min(after, until))):]
}

// TurnAt returns the index of the turn that is under way at a moment.
func (r *Reel) TurnAt(moment int) int {
	return max(0, sort.Search(len(r.Turns), func(i int) bool { return r.Turns[i].From > moment })-1)
}

// Closing returns the state in which a turn ends, before the next begins.
func (r *Reel) Closing(t Turn) *sim.State {
	if t.To == t.From {
		return r.Record.StateAt(t.To)
	}
	s := r.Record.StateAt(t.To - 1)
	for _, e := range r.Record.Steps()[t.To-1].Events {
		if e.Kind == sim.TurnBegan {
			break
		}
		_ = s.Apply(e) // The record has applied them before.
	}
	return s
}

// Name returns a turn as --at takes it: "3.nw", or "0" for the set-up.
func (t Turn) Name() string {
	if t.Seat == sim.NoSeat {
		return strconv.Itoa(t.Round)
	}
	return strconv.Itoa(t.Round) + "." + t.Seat.String()
}

// Title names a turn for a reader, given any state after the roll-off.
func (t Turn) Title(s *sim.State) string {
	if t.Round == 0 {
		return "Set-up"
	}
	return narrate.Heading(s, t.Round, t.Seat).Headline
}

// Brief returns entries without the bookkeeping, and with each unit's moves as one.
func Brief(entries []Entry) []Entry {
	var brief []Entry
	for _, e := range entries {
		if e.Kind == narrate.Minor {
			continue
		}
		if last := len(brief) - 1; last >= 0 {
			if joined, ok := brief[last].Joined(e.Line); ok {
				brief[last].Line, brief[last].Moment = joined, e.Moment
				continue
			}
		}
		brief = append(brief, e)
	}
	return brief
}

// Notable reports whether an entry earns a mark on a timeline.
func (e *Entry) Notable() bool { return e.Kind >= narrate.Score && e.Kind != narrate.Deal }
