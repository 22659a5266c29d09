// Package play is the table screen: the board, the panels round it, and the mouse
// and keys by which a game is played.
package play

import (
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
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
	dialog   ui.Dialog
	panels   panels
	farewell bool // the winners have been shown
	copied   int  // how many lines the game had when a copy was last saved
}

// knowledge is what has been worked out about the present state.
type knowledge struct {
	last    plan.Batch
	outlook []plan.Remark
	chores  []plan.Chore
	powers  map[sim.ModelID][]plan.Offer
	strikes map[strikeKey][]plan.Strike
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

// AtStake says what leaving would lose, if the game is this screen's and is not on disk.
func (s *Screen) AtStake() string {
	c := s.client
	if c.Remote() || c.Path() != "" && c.Status().SaveError == "" || s.copied == len(c.Record().Lines()) {
		return ""
	}
	return "The game is not saved as it stands. To keep it, make room on the disk, or choose Save a copy in the menu."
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
		s.sent.next = nil
		if next == nil {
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
		var uses match.Uses
		if u.Line.Step.Action.Verb == sim.PutMark {
			uses = match.UsesIn(s.client.Record())
		}
		s.log.tell(uses, u.Before, u.Line.Step)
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
	s.dialog.Show(f)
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
	s.farewell = s.farewell && now.Phase == sim.Over
	if now.Phase == sim.Over && !s.farewell {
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
		s.turnBegan = f.Now
		if now.Phase != sim.RollingOff && was.Turn != now.Turn {
			f.Toast(narrate.Glyph(now.Turn) + " Over to " + narrate.Player(now, now.Turn))
		}
	}
}

func (s *Screen) seat() sim.Seat { return acting(s.state, s.client.Seats()) }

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
		s.selected = id
		s.pace = anyPace
		s.aiming = nil
		s.attack = attack{}
		s.panels.card = ui.Scroll{}
	}
	if !slices.Contains(s.party, id) {
		s.party = nil
	}
}

// name returns what the window calls a model.
func (s *Screen) name(m *sim.Model) string { return narrate.Model(s.state, m) }
