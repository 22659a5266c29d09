package host

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/host"
)

// Joiner pushes the screen for the table at a link. Public is the link as
// others would have it.
type Joiner func(f *ui.Frame, link, public string) error

// Screen asks who can join, and then hosts for as long as it is open.
type Screen struct {
	rules sim.Settings // of new tables
	join  Joiner

	form    reachForm
	problem string
	host    *host.Host

	chosen  int // a table's number
	link    int // whose QR code is shown: a player's index, or after them the spectators'
	list    ui.Scroll
	code    qrCode
	closing bool
}

// New returns the Host screen, for games with those settings.
func New(rules sim.Settings, join Joiner) *Screen {
	return &Screen{rules: rules, join: join, form: newReachForm(), link: 1}
}

// Close stops the host.
func (s *Screen) Close() {
	if s.host != nil {
		if err := s.host.Close(); err != nil {
			s.problem = narrate.Capital(err.Error())
			fmt.Fprintln(os.Stderr, err) // The window may be closing too.
		}
		s.host = nil
	}
}

// AtStake says so if closing the window would cut anybody off.
func (s *Screen) AtStake() string {
	if s.host == nil {
		return ""
	}
	for _, t := range s.host.Tables() {
		if !t.Finished && slices.ContainsFunc(t.Players[:], func(p host.Player) bool { return p.Present && !p.Bot }) {
			return "This window is the host. Everyone at its tables must wait until you host again; their links and games are kept."
		}
	}
	return ""
}

// Frame implements [ui.Screen].
func (s *Screen) Frame(f *ui.Frame) {
	if s.host != nil {
		s.running(f)
		return
	}
	body := f.Page("Host a game")
	area := f.Panel(body.Centered(760, min(body.H, 560))).Inset(ui.Padding)
	row := area.CutBottom(40)
	s.form.frame(f, &area)
	f.Paragraph(&area, s.problem, ui.Body.In(ui.Bad))
	if f.Button(row.CutRight(180), "Start hosting", ui.Primary) {
		s.problem = ""
		if err := s.start(f.App); err != nil {
			s.problem = narrate.Sentence(err.Error())
			s.Close()
		}
	}
	f.Label(row, "Unfinished games are taken up again, with the same links.", ui.Small)
}

// toasts shows a host's log.
type toasts struct{ app *ui.App }

func (t toasts) Write(line []byte) (int, error) {
	words := escape.Line(string(line))
	t.app.Post(func(f *ui.Frame) { f.Toast(words) })
	return len(line), nil
}

func (s *Screen) start(app *ui.App) error {
	config, err := s.form.config()
	if err != nil {
		return err
	}
	config.Effort = play.BotEffort
	config.Pace, config.Log = 600*time.Millisecond, toasts{app}
	if s.host, err = host.Start(config); err != nil {
		return err
	}
	if err := s.form.remember(); err != nil {
		return err
	}
	for _, t := range slices.Backward(s.host.Tables()) {
		if !t.Finished && t.Rules == s.rules {
			s.chosen = t.Number
			return nil
		}
	}
	return s.openTable()
}

func (s *Screen) openTable() error {
	t, err := s.host.Open(s.rules, "")
	if err == nil {
		s.chosen = t.Number
	}
	return err
}

func (s *Screen) running(f *ui.Frame) {
	bar, body := f.Bar()
	if f.Button(bar.Column(130), "Stop hosting") {
		s.Close()
		return
	}
	f.Label(bar.Column(110).Pad(ui.Gap, 0), "Hosting", ui.BarTitle)
	f.Label(bar, "Keep this window open while anyone plays. Stopping loses nothing.", ui.Small.Right())
	body = body.Inset(ui.Padding)
	body = body.Centered(min(body.W, 1360), min(body.H, 700))

	tables := s.host.Tables()
	slices.Reverse(tables)
	s.tableList(f, f.Panel(body.CutLeft(250)), tables)
	body.CutLeft(ui.Padding)
	panel := f.Panel(body).Inset(ui.Gap)
	if i := slices.IndexFunc(tables, func(t host.Table) bool { return t.Number == s.chosen }); i >= 0 {
		s.links(f, panel, &tables[i])
	} else {
		f.Label(panel, "Choose a table, or open a new one.", ui.Body.In(ui.Muted).Centered())
	}
}

func (s *Screen) tableList(f *ui.Frame, r ui.Rect, tables []host.Table) {
	f.Section(&r, "Tables")
	if f.Button(r.CutBottom(ui.RowHeight), "Open another table") {
		f.Failed(s.openTable())
	}
	r.CutBottom(ui.Gap)
	f.List(r, &s.list, len(tables), 66, func(i int, row ui.Rect) {
		t := &tables[i]
		if f.Item(row, t.Number == s.chosen) {
			s.chosen = t.Number
		}
		var names []string
		for _, p := range t.Players {
			if p.Name != "" {
				names = append(names, p.Name)
			}
		}
		row = row.Pad(10, 6)
		f.Label(row.CutTop(20), fmt.Sprintf("Table %d · %s", t.Number, t.Opened.Format("2 Jan")), ui.Body.Strong())
		f.Label(row.CutTop(17), t.Status, ui.Small)
		f.Label(row.CutTop(17), strings.Join(names, ", "), ui.Small)
	})
}
