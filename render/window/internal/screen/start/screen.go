package start

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"strconv"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/render/window/internal/panel/saves"
	"github.com/kommandant/kommandant/render/window/internal/panel/settings"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// Options are what the start screen begins with.
type Options struct {
	Rules   sim.Settings
	Seed    *sim.Seed // of new games; fresh if nil
	Entries []Entry
	// Uses are what the scenario editor can do with a scenario, besides playing it here.
	Uses []Entry
	// Play opens the table. A session with no file yet is for it to save.
	Play func(*ui.Frame, *record.Session)
}

// Screen is the start screen.
type Screen struct {
	Options
	players  prefs.Players
	names    [sim.SeatCount]ui.Field
	settings settings.Dialog
	chooser  settings.Chooser
	saves    saves.Panel
}

// New returns the start screen, with the players of last time.
func New(o Options) *Screen {
	s := &Screen{Options: o, players: prefs.LastPlayers(), saves: saves.Panel{Play: o.Play}}
	for i, p := range s.players {
		s.names[i] = ui.Field{Text: p.Name, Hint: fmt.Sprintf("Player %d’s name", i+1), Limit: sim.MaxNameLength}
	}
	return s
}

// Close remembers the players.
func (s *Screen) Close() {
	_ = s.players.Remember() // a disk that fails is reported where a game is at stake
}

// Frame implements [ui.Screen].
func (s *Screen) Frame(f *ui.Frame) {
	s.players.Fit(&s.Rules)
	page := f.Bounds.Centered(min(f.Bounds.W-48, 1320), min(f.Bounds.H-28, 712))
	head := page.CutTop(70)
	f.Label(head.CutTop(40), "KOMMANDANT", ui.Title.Sized(30))
	f.Label(head.CutTop(22), "Four armies, one zone, and a killbox that closes in.", ui.Body.Sized(14).In(ui.Muted))
	if len(s.Entries) > 0 {
		s.entries(f, page.CutBottom(72))
		page.CutBottom(ui.Padding)
	}
	s.saves.Frame(f, page.CutRight(430))
	page.CutRight(ui.Padding)
	s.newGame(f, f.Panel(page).Inset(6))
	s.settings.Frame(f)
}

func (s *Screen) entries(f *ui.Frame, r ui.Rect) {
	for i, tile := range r.Columns(len(s.Entries), ui.Padding) {
		e, inner := s.Entries[i], f.Panel(tile).Pad(4, -2)
		if f.Item(tile, false) {
			e.Open(f, s.lineup())
		}
		f.Name(tile, e.Label)
		f.Label(inner.CutTop(20), e.Label, ui.Heading)
		f.Clip(inner, func() { f.Paragraph(&inner, e.About, ui.Small.Sized(11.5)) })
	}
}

func (s *Screen) newGame(f *ui.Frame, r ui.Rect) {
	f.Section(&r, "New game")
	for i := range s.players {
		s.playerRow(f, r.Row(52), i)
	}
	r.CutTop(4)
	f.Section(&r, "Rules")
	s.scenario(f, r.Row(ui.RowHeight))
	s.rules(f, &r)

	buttons := r.CutBottom(46).Columns(2, ui.Padding)
	notes := r.CutBottom(24).Columns(2, ui.Padding)
	err := s.check()
	if err != nil {
		f.Label(ui.Rect{X: r.X, Y: notes[0].Y, W: r.W, H: notes[0].H}, err.Error(), ui.Body.In(ui.Bad))
	} else {
		f.Label(notes[0], "Seated as listed, with terrain and armies placed", ui.Small.Centered())
		f.Label(notes[1], "Roll off, place terrain and deploy by hand", ui.Small.Centered())
	}
	if f.Button(buttons[0], "Quick game", ui.Primary, ui.Disabled.If(err != nil)) {
		s.begin(f, true)
	}
	if f.Button(buttons[1], "Full set-up", ui.Disabled.If(err != nil)) {
		s.begin(f, false)
	}
}

func (s *Screen) rules(f *ui.Frame, r *ui.Rect) {
	row, referee := r.Row(ui.RowHeight), int(s.Rules.Referee)
	label := "All settings…"
	if n := len(scenario.Changes(&s.Rules)); n > 0 {
		label = fmt.Sprintf("Settings: %d changed", n)
	}
	if f.Button(row.CutRight(170), label) {
		s.settings.Open(&s.Rules)
	}
	row.CutRight(ui.Padding)
	if f.Choice(row, &referee, "Referee everything", "Only keep score") {
		s.Rules.Referee = sim.Referee(referee)
	}
	f.Tip(row, []string{
		"Movement, attacks, focus, fury and most card rules are refereed. The rest are played by a right-click.",
		"Drag any model anywhere, roll free dice and mark damage yourselves. The scenario is still refereed.",
	}[referee])
	row = r.Row(26)
	f.Label(row.CutLeft(92), "House rules", ui.Body.In(ui.Muted))
	for _, setting := range s.Rules.List() {
		if !settings.IsHouseRule(setting) {
			continue
		}
		on, name := setting.Value == "true", plan.Capital(setting.Name)
		cell := row.CutLeft(f.Width(name, ui.Body) + 46)
		if f.Toggle(cell, name, &on) {
			f.Failed(s.Rules.Set(setting.Name, strconv.FormatBool(on)))
		}
		f.Tip(cell, setting.Help)
	}
}

// check returns what stands in the way of a game.
func (s *Screen) check() error {
	for i := range s.players {
		if p := &s.players[i]; !p.AllowOver && !p.Away {
			if err := p.List.Check(s.Rules.ArmyPoints); err != nil {
				return fmt.Errorf("%s: %w", cmp.Or(p.List.Name, "An army"), err)
			}
		}
	}
	return s.Rules.Check()
}

func (s *Screen) lineup() prefs.Lineup { return prefs.Lineup{Rules: s.Rules, Players: s.players} }

func (s *Screen) begin(f *ui.Frame, quick bool) {
	_ = s.players.Remember() // as in Close
	header := record.Header{Setup: new(s.lineup()).Setup(), Seed: s.Seed, Started: f.Now}
	header.Setup.Seated = quick
	game, err := record.Start(header)
	if err == nil && quick {
		err = placeEverything(game)
	}
	if !f.Failed(err) {
		s.Play(f, game)
	}
}

// placeEverything has a bot do every player's set-up.
func placeEverything(game *record.Session) error {
	b, err := bot.New(bot.Default, binary.BigEndian.Uint64(game.Header().Seed[:]))
	for err == nil && game.State().Phase < sim.Playing {
		_, err = game.Do(b.Next(game.State()))
	}
	return err
}
