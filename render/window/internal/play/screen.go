// Package play is the table screen: the board, the panels round it, and the mouse
// and keys by which a game is played.
package play

import (
	"fmt"
	"slices"
	"time"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/story"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Screen is the table screen.
type Screen struct {
	// Replay, if set, opens the replay of a game.
	Replay func(*ui.Frame, *record.Record)

	client  *table.Client
	addons  []Addon
	view    View
	updates []table.Update
	board   board.Board
	stage   ui.Rect
	log     log

	state     *sim.State
	known     knowledge
	turnBegan time.Time
	sent      outgoing

	selected sim.ModelID
	party    []sim.ModelID // several selected together
	pace     pace
	gesture  gesture
	hand     *hand
	piece    *piece
	aiming   *plan.Offer // it waits for its target
	attack   attack

	menu     ui.Menu
	dialog   func(*ui.Frame) (closed bool)
	panels   panels
	farewell bool // the winners have been shown
}

// knowledge is what has been worked out about the present state.
type knowledge struct {
	last    plan.Batch
	outlook []plan.Remark
	chores  []plan.Chore
	powers  map[sim.ModelID][]plan.Offer
	strikes map[strikeKey][]plan.Strike
}

// outgoing is what has been asked of the table, until it answers.
type outgoing struct {
	next    []sim.Action // to submit once an undo has been granted
	preview *sim.State   // to show meanwhile
	byHand  bool
}

// New returns the screen for a client whose game has begun. Closing it closes the client.
func New(client *table.Client, addons ...Addon) *Screen {
	s := &Screen{client: client, addons: addons, updates: []table.Update{{Reset: true}}}
	s.log.read(client.Record())
	return s
}

// Close leaves the table.
func (s *Screen) Close() {
	for _, a := range s.addons {
		if closer, ok := a.(interface{ Close() }); ok {
			closer.Close()
		}
	}
	_ = s.client.Close() // a save that fails has been on screen since it did
}

// Stirred takes in the table's news, and reports whether there is any to show.
func (s *Screen) Stirred() bool {
	for {
		for _, u := range s.client.Poll() {
			s.hear(u)
		}
		next := s.sent.next
		if s.client.Busy() {
			break
		}
		if s.sent.next = nil; next == nil {
			s.sent = outgoing{}
			break
		}
		s.client.Submit(next...)
	}
	return len(s.updates) > 0
}

func (s *Screen) hear(u table.Update) {
	switch {
	case u.Reset:
		s.log.read(s.client.Record())
	case u.Refusal != nil:
		s.sent.next = nil
	case u.Line != nil && u.Line.Step != nil:
		s.log.tell(u.Before, u.Line.Step)
		rolled := slices.ContainsFunc(u.Line.Step.Events, func(e sim.Event) bool { return e.Rolls() })
		u.Replayed = u.Replayed || s.sent.byHand && !rolled
	case u.Line != nil && u.Line.Undo > 0:
		s.log.undo(s.client.Record())
	}
	s.updates = append(s.updates, u)
}

// Frame implements [ui.Screen].
func (s *Screen) Frame(f *ui.Frame) {
	s.Stirred()
	s.catchUp(f)
	l := s.layout(f)
	if s.stage.Empty() {
		s.stage = l.stage
	}
	s.turnByWheel(f)
	s.board.Place(f, s.stage, s.state)
	s.openView(f, &l)
	for _, a := range s.addons {
		a.Frame(f, &s.view)
	}
	if s.stage != s.view.Stage {
		s.stage = s.view.Stage
		f.Wake()
	}

	s.keys(f)
	if !s.view.TookPointer {
		s.point(f)
	}
	s.topBar(f, &l)
	s.leftColumn(f, l.left)
	s.rightColumn(f, s.view.Side, l.right)
	s.drawBoard(f)
	f.Label(l.hint, s.view.Hint, ui.Body.In(ui.Muted).Centered())
	f.Menu(&s.menu)
	if open := s.dialog; open != nil {
		if s.dialog = nil; !open(f) && s.dialog == nil { // it may open another as it closes
			s.dialog = open
		}
	}
}

func (s *Screen) openView(f *ui.Frame, l *layout) {
	s.view = View{
		Client: s.client, State: s.state, Board: &s.board, Seat: s.seat(), Updates: s.updates,
		Selected: s.selection(), Pointed: s.board.Pointed(f, s.state),
		TopBar: l.bar, Stage: l.stage, Side: l.side, Hint: s.hint(), Ruling: s.view.Ruling, log: &s.log,
	}
	if s.hand != nil && s.hand.recruit == nil {
		s.view.Dragged = s.hand.ghost()
	}
	for _, u := range s.updates {
		if u.Refusal != nil {
			s.refuse(f, u.Refusal.Reason, u.Refusal.Measured)
		}
	}
	s.updates = nil
}

// catchUp brings the screen's own state into line with the game's.
func (s *Screen) catchUp(f *ui.Frame) {
	was, now := s.state, s.client.State()
	if was == now || s.sent.next != nil {
		return
	}
	s.state = now
	s.known = knowledge{
		last: plan.LastMoves(s.client.Record(), s.client.Seats()), powers: map[sim.ModelID][]plan.Offer{}, strikes: map[strikeKey][]plan.Strike{},
	}
	if s.myTurn() && now.Phase == sim.Playing {
		s.known.outlook, s.known.chores = plan.Outlook(now), plan.Control(now)
	}
	s.party = slices.DeleteFunc(s.party, func(id sim.ModelID) bool { return s.standing(id) == nil })
	s.followUp()
	if s.hand != nil {
		s.hand.draft = nil
	}
	if was != nil {
		s.changeOver(f, was)
	}
	if s.farewell = s.farewell && now.Phase == sim.Over; now.Phase == sim.Over && !s.farewell {
		s.farewell, s.dialog = true, s.winners
	}
}

// changeOver clears the screen for a new turn of its own, or when an undo has taken a model away.
func (s *Screen) changeOver(f *ui.Frame, was *sim.State) {
	now, seats := s.state, s.client.Seats()
	newTurn := was.Turn != now.Turn || was.Phase != now.Phase || was.Round != now.Round
	if newTurn && (seats.Has(was.Turn) || seats.Has(now.Turn)) || len(was.Models) > len(now.Models) {
		s.putDown()
		s.choose(sim.NoModel)
	}
	if newTurn && s.myTurn() {
		if s.turnBegan = f.Now; now.Phase != sim.RollingOff && was.Turn != now.Turn {
			f.Toast(story.Glyph(now.Turn) + " Over to " + story.Player(now, now.Turn))
		}
	}
}

// seat returns who acts from this screen now, or NoSeat for a spectator.
func (s *Screen) seat() sim.Seat {
	seats := s.client.Seats()
	if seats.Has(s.state.ToAct()) {
		return s.state.ToAct()
	}
	for seat := range seats.All() {
		return seat
	}
	return sim.NoSeat
}

func (s *Screen) myTurn() bool {
	return s.client.Seats().Has(s.state.Turn) && s.state.Question == nil && s.state.Phase != sim.Over
}

func (s *Screen) full() bool { return s.state.Rules.Referee == sim.FullReferee }

func (s *Screen) standing(id sim.ModelID) *sim.Model {
	if m := s.state.Model(id); m != nil && m.OnTable() {
		return m
	}
	return nil
}

func (s *Screen) selection() *sim.Model { return s.standing(s.selected) }

func (s *Screen) choose(id sim.ModelID) {
	if id != s.selected {
		s.selected, s.pace, s.aiming, s.attack, s.panels.card = id, anyPace, nil, attack{}, ui.Scroll{}
	}
	if !slices.Contains(s.party, id) {
		s.party = nil
	}
}

// name returns what the window calls a model.
func (s *Screen) name(m *sim.Model) string { return story.Model(s.state, m) }

func (s *Screen) reason(err error) string { return plan.Reason(s.state, err.Error()) }

// refuse says why something cannot be done, and shows the measurement.
func (s *Screen) refuse(f *ui.Frame, why string, measured geometry.Segment) {
	f.Warn(plan.Reason(s.state, why))
	if measured.From != measured.To {
		s.view.Ruling = story.Measure{Path: []geometry.Point{measured.From, measured.To}}
	}
}

// submit sends actions to the table, once the player has been warned of the killbox.
func (s *Screen) submit(actions ...sim.Action) {
	s.warned(s.state, actions, func() { s.client.Submit(actions...) })
}

// act submits an action as whoever acts from this screen.
func (s *Screen) act(a sim.Action) {
	if a.Seat = s.seat(); a.Seat != sim.NoSeat {
		s.submit(a)
	}
}

// commit submits the plan of a draft.
func (s *Screen) commit(d *plan.Draft, p plan.Plan) {
	from := s.state
	if d.Amends {
		from = s.known.last.Before
	}
	s.warned(from, p.Actions, func() {
		if s.sent = (outgoing{preview: p.After, byHand: true}); d.Amends {
			s.sent.next = p.Actions
			s.client.Undo()
		} else {
			s.client.Submit(p.Actions...)
		}
	})
}

func (s *Screen) warned(from *sim.State, actions []sim.Action, send func()) {
	if s.client.Busy() {
		return // the last request would make this one stale
	}
	s.view.Ruling = story.Measure{}
	caster := plan.Killboxed(from, actions)
	if caster == nil {
		send()
		return
	}
	s.confirm("In the killbox", fmt.Sprintf("%s’s activation would end within %s of the table’s edge. It takes %d damage that nothing can turn aside, and cannot be healed for a round.",
		s.name(caster), story.Inches(from.Rules.Killbox(from.Round)), from.Rules.PenaltyDamage), "Take the damage", send)
}

// confirm asks before doing something. The question lapses if the game moves on in the player's own turn.
func (s *Screen) confirm(title, question, yes string, do func()) {
	asked, mine := s.state, s.myTurn()
	s.dialog = func(f *ui.Frame) bool {
		if mine && s.state != asked {
			return true
		}
		answer := f.Ask(title, question, "Go back", yes)
		if answer == 1 {
			do()
		}
		return answer >= 0
	}
}
