// Package play is the table screen: the board, the panels round it, and the mouse
// and keys by which a game is played.
package play

import (
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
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
	viewing viewing
	log     log

	state     *sim.State
	shown     *sim.State // on the board in this frame: state, or a preview
	known     knowledge
	turnBegan time.Time
	sent      outgoing

	mode     mode
	press    *press // on the board, while it is held
	cursor   cursor
	habits   draftHabits
	selected sim.ModelID
	party    []sim.ModelID // several selected together
	commands [commandCount]command
	// justAttacked is the last target, until the pointer leaves it. No odds pop up over its dice.
	justAttacked sim.ModelID

	menu          ui.Menu
	dialog        ui.Dialog
	panels        panels
	sheet         sheet
	keptDraft     *prefs.Kept[string]
	noReminders   bool // of unspent points and unused models
	passedUp      []offerKey
	recap         recapBox
	lastMark      *sim.Mark // that was made by hand at this screen
	photosBrought bool
	winnersShown  bool
	copied        int // how many lines the game had when a copy was last saved
}

// knowledge is what has been worked out about the present state.
type knowledge struct {
	last    plan.Batch
	outlook []plan.Remark
	chores  []plan.Chore
	powers  map[sim.ModelID][]plan.Offer
	byHand  map[sim.ModelID][]plan.Bookkeeping
	targets map[sim.ModelID][]sim.ModelID
	strikes map[strikeKey][]plan.Strike
	auras   map[sim.ModelID][]plan.Aura

	question *plan.Offer  // a card rule's, for whichever player
	passing  []plan.Offer // that lapse with the next other action
	parting  []plan.Offer // as the open activation ends
}

// New returns the screen for a client whose game has begun. Closing it closes the client.
func New(client *table.Client, addons ...Addon) *Screen {
	s := &Screen{client: client, addons: addons, updates: []table.Update{{Reset: true}}, mode: selecting{}, commands: commandTable()}
	s.log.read(client.Record())
	s.board.Photos = photo.AlbumOf(client.Record())
	s.viewing.reframe = true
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

// NeedsFrame takes in the table's news, and reports whether there is any to show.
func (s *Screen) NeedsFrame() bool {
	for more := true; more; more = s.sendNext() {
		for _, u := range s.client.Poll() {
			s.hear(u)
		}
	}
	return len(s.updates) > 0
}

func (s *Screen) hear(u table.Update) {
	switch {
	case u.Reset:
		s.log.read(s.client.Record())
		s.board.Photos = photo.AlbumOf(s.client.Record())
	case u.Line != nil && u.Line.Note != nil && u.Line.Note.Kind == photo.Kind:
		s.board.Photos = photo.AlbumOf(s.client.Record())
	case u.Refusal != nil:
		s.sent.undos, s.sent.actions = 0, nil
	case u.Line != nil && u.Line.Step != nil:
		var uses match.Uses
		if u.Line.Step.Action.Verb == sim.PutMark {
			uses = match.UsesIn(s.client.Record())
		}
		s.log.tell(uses, u.Before, u.Line.Step)
		s.follow(u.Line.Step)
		rolled := slices.ContainsFunc(u.Line.Step.Events, func(e sim.Event) bool { return e.Rolls() })
		u.Replayed = u.Replayed || s.sent.preview != nil && !rolled
	case u.Line != nil && u.Line.Undo > 0:
		s.log.undo(s.client.Record())
	}
	s.updates = append(s.updates, u)
}

// Frame implements [ui.Screen].
func (s *Screen) Frame(f *ui.Frame) {
	s.NeedsFrame()
	s.catchUp(f)
	l := s.layout(f)
	if s.stage.Empty() {
		s.stage = l.stage
	}
	s.turnByWheel(f)
	s.placeBoard(f)
	s.openView(f, &l)
	for _, a := range s.addons {
		a.Frame(f, &s.view)
	}
	s.resizeStage(f)

	s.runKeys(f)
	s.point(f)
	if f.Compact {
		s.keepDraft()
		s.compactPanels(f, &l)
	} else {
		s.widePanels(f, &l)
	}
	f.Menu(&s.menu)
	s.dialog.Show(f)
}

func (s *Screen) widePanels(f *ui.Frame, l *layout) {
	f.KeepTipsOff(s.board.Area)
	s.topBar(f, l)
	s.seatPanels(f, l.seats)
	s.leftColumn(f, l.left)
	s.rightColumn(f, s.view.Side, l.right)
	s.drawBoard(f)
	s.pointToStragglers(f)
	s.viewButtons(f, &l.hint)
	s.hintLine(f, l.hint)
}

func (s *Screen) openView(f *ui.Frame, l *layout) {
	s.view = View{
		Client: s.client, State: s.state, Board: &s.board, Seat: s.seat(), Updates: s.updates,
		Selected: s.selection(), Pointed: s.board.Pointed(f, s.state),
		TopBar: l.bar, Stage: l.stage, Side: l.side, Hint: s.mode.hint(s), Ruling: s.view.Ruling, log: &s.log, sheet: &s.sheet,
	}
	if s.drafting() != nil {
		s.view.Hint = "Drag it by its grip, tap where it should go, or nudge it by 0.1″"
	}
	if h := s.hand(); h != nil && h.recruit == nil {
		s.view.Dragged = h.ghost()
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
	if was == now || s.sent.actions != nil {
		return
	}
	s.state = now
	s.known = knowledge{
		last:    plan.LastMoves(s.client.Record(), s.client.Seats()),
		powers:  map[sim.ModelID][]plan.Offer{},
		byHand:  map[sim.ModelID][]plan.Bookkeeping{},
		targets: map[sim.ModelID][]sim.ModelID{},
		strikes: map[strikeKey][]plan.Strike{},
		auras:   map[sim.ModelID][]plan.Aura{},
	}
	s.readOffers()
	if s.myTurn() && now.Phase == sim.Playing {
		s.known.outlook, s.known.chores = plan.Outlook(now), plan.Control(now)
	}
	s.party = slices.DeleteFunc(s.party, func(id sim.ModelID) bool { return s.standing(id) == nil })
	if was != nil {
		s.changeOver(f, was)
	} else {
		s.openRecap()
	}
	s.bringPhotos(f)
	if m, ok := s.mode.(staleMode); ok {
		m.gameChanged(s)
	}
	s.takeUpQuestion()
	over := now.Phase == sim.Over
	if over && !s.winnersShown {
		s.dialog = s.winners
	}
	s.winnersShown = over
}

// changeOver clears the screen for a new turn of its own, or when an undo has taken a model away.
func (s *Screen) changeOver(f *ui.Frame, was *sim.State) {
	now, seats := s.state, s.client.Seats()
	newTurn := was.Turn != now.Turn || was.Phase != now.Phase || was.Round != now.Round
	if newTurn && (seats.Has(was.Turn) || seats.Has(now.Turn)) || len(was.Models) > len(now.Models) {
		s.rest()
		s.choose(sim.NoModel)
	}
	if newTurn {
		s.openRecap()
	}
	if newTurn && s.myTurn() {
		s.turnBegan = f.Now
		s.viewing.reframe = true
		if now.Phase != sim.RollingOff && was.Turn != now.Turn {
			f.Toast(narrate.Glyph(now.Turn) + " Over to " + narrate.Player(now, now.Turn))
		}
	}
}

// seat returns who acts from this screen now, or NoSeat for a spectator.
func (s *Screen) seat() sim.Seat { return acting(s.state, s.client.Seats()) }

func (s *Screen) myTurn() bool {
	return s.client.Seats().Has(s.state.Turn) && s.state.Question == nil && s.state.Phase != sim.Over
}

// full reports whether the referee rules on everything, and does not only keep score.
func (s *Screen) full() bool { return s.state.Rules.Referee == sim.FullReferee }

// name returns what the window calls a model.
func (s *Screen) name(m *sim.Model) string { return narrate.Model(s.state, m) }
