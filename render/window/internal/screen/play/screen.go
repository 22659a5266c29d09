package play

import (
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/board"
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
	resultShown   bool
	copied        int // how many lines the game had when a copy was last saved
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
	s.pointToWaitingModels(f)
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

// seat returns who acts from this screen now, or NoSeat for a spectator.
func (s *Screen) seat() sim.Seat { return acting(s.state, s.client.Seats()) }

func (s *Screen) myTurn() bool {
	return s.client.Seats().Has(s.state.Turn) && s.state.Question == nil && s.state.Phase != sim.Over
}

// fullReferee reports whether the referee rules on everything, and does not only keep score.
func (s *Screen) fullReferee() bool { return s.state.Rules.Referee == sim.FullReferee }

// name returns what the window calls a model.
func (s *Screen) name(m *sim.Model) string { return narrate.Model(s.state, m) }
