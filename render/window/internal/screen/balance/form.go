package balance

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/army"
	internalbalance "github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/window/internal/panel/settings"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	armyscreen "github.com/kommandant/kommandant/render/window/internal/screen/army"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/balance"
	"github.com/kommandant/kommandant/sim/bot"
)

const labelWidth = 76

// form is the experiment as the organiser has set it.
type form struct {
	scroll     ui.Scroll
	bots       [sim.SeatCount]int
	armies     [sim.SeatCount]int
	lists      options
	allowOver  bool
	terrain    int
	layouts    options
	deals      bool
	rules      sim.Settings
	dialog     settings.Dialog
	chooser    settings.Chooser
	comparison comparison
	games      int
	seed       int
	pool       pool

	tunes  bool // search for settings, rather than judge those as set
	space  space
	budget int
}

// options are things to choose among, to which the user can add files.
type options struct{ labels, names []string }

func (o *options) add(label, name string) int {
	if at := slices.Index(o.names, name); at >= 0 {
		return at
	}
	o.labels, o.names = append(o.labels, label), append(o.names, name)
	return len(o.names) - 1
}

// choose shows the options, and last a way to more.
func (o *options) choose(f *ui.Frame, r ui.Rect, chosen *int, more string, open func()) {
	at := *chosen
	if !f.Select(r, &at, append(slices.Clip(o.labels), more)...) {
		return
	}
	if at == len(o.labels) {
		open()
	} else {
		*chosen = at
	}
}

// newForm begins from the start screen's armies and bots, with the default bot for a person.
func newForm(l prefs.Lineup) (form, error) {
	m := form{rules: l.Rules, games: 2400, seed: 1, budget: internalbalance.TuningGames}
	// To keep score only is for people, who then fight by hand. Bots would not fight at all.
	m.rules.Referee = sim.FullReferee
	for _, name := range army.Samples() {
		sample, _ := army.SampleList(name)
		m.lists.add(sample.Name, name)
	}
	m.layouts.add("Placed by the bots", "")
	for _, name := range balance.Layouts() {
		m.layouts.add("Fixed: "+name, name)
	}
	var err error
	// Those who are away come last, so that they play only if the form adds seats.
	for i, p := range l.Players.ClosedUp() {
		m.bots[i], m.armies[i] = slices.Index(bot.Names(), cmp.Or(p.Bot, bot.Default)), i
		if p.Sample != "" {
			m.armies[i] = slices.Index(m.lists.names, p.Sample)
		} else {
			err = cmp.Or(err, m.enlist(i, p.List, p.AllowOver))
		}
	}
	m.pool = newPool(m.lists)
	m.space.follow(m.rules)
	return m, err
}

// enlist gives a player a list of their own.
func (m *form) enlist(i int, list *army.List, allowOver bool) error {
	path, err := keep(list)
	if err == nil {
		m.armies[i], m.allowOver = m.lists.add("Own: "+list.Name, path), m.allowOver || allowOver
	}
	return err
}

func (m *form) experiment() (balance.Experiment, error) {
	rules := m.rules
	e := balance.Experiment{
		Games: m.games, Seed: uint64(m.seed), Terrain: m.layouts.names[m.terrain], Deals: m.deals, AllowOver: m.allowOver,
		Rules: func(r *sim.Settings) error { *r = rules; return nil },
	}
	for i := range m.players() {
		e.Bots, e.Armies = append(e.Bots, bot.Names()[m.bots[i]]), append(e.Armies, m.lists.names[m.armies[i]])
	}
	var err error
	if m.pool.on {
		e.Armies, err = m.pool.names()
	}
	if err == nil && !m.tunes {
		err = m.comparison.addTo(&e)
	}
	return e, err
}

// search keeps its games in the data folder until it ends, so that it goes on after a stop.
func (m *form) search() (balance.Search, error) {
	e, err := m.experiment()
	e.Games = m.budget
	vary, varyErr := m.space.sweeps()
	folder, folderErr := files.DataPath(files.Balance)
	return balance.Search{Experiment: e, Vary: vary, Folder: folder, Tidy: true}, cmp.Or(err, varyErr, folderErr)
}

// players returns how many play under the rules as set, or under those compared if they seat more.
func (m *form) players() int {
	most := m.rules.Seats().Len()
	if m.tunes {
		return most
	}
	values, _ := m.comparison.list() // What is wrong with them is said when the games are to be played.
	for _, value := range values {
		other := m.rules
		if other.Set(m.comparison.name, value) == nil {
			most = max(most, other.Seats().Len())
		}
	}
	return most
}

// question is the choice between judging the scenario and searching for a better one.
func (m *form) question(f *ui.Frame, r ui.Rect) {
	if choose(f, r, &m.tunes, "Is it fair?", "Find fairer settings") && m.tunes {
		// Settings that suit four armies may suit no others.
		m.pool.on = true
	}
}

func (m *form) frame(f *ui.Frame, r ui.Rect) {
	f.Scroll(r, &m.scroll, func(area *ui.Rect) {
		caption := "Players, who take every seat in turn"
		if m.rules.Teams {
			caption = "Players 1 and 3 against 2 and 4, in every seat in turn"
		}
		f.Section(area, caption)
		choose(f, area.Row(ui.RowHeight), &m.pool.on, "An army each", "Draw armies from a pool")
		if m.pool.on {
			for i, cell := range labelled(f, area, "Bots").Columns(m.players(), 4) {
				m.bot(f, cell, i)
			}
			m.poolFrame(f, area)
		} else {
			for i := range m.players() {
				m.player(f, labelled(f, area, "Player "+strconv.Itoa(i+1)), i)
			}
		}
		section(f, area, "Scenario")
		m.scenario(f, area)
		if m.tunes {
			section(f, area, "How many games in all")
			m.size(f, area, &m.budget, []int{10_000, internalbalance.TuningGames, 400_000}, "Rough", "Good", "Thorough")
			section(f, area, "What may change")
			m.space.follow(m.rules)
			m.space.frame(f, area, m.comparable())
		} else {
			section(f, area, "Compare it with")
			m.comparison.frame(f, area, m.comparable())
			section(f, area, "How many")
			m.size(f, area, &m.games, []int{240, 2400, 24000}, "Glance, ±5%", "Good, ±2%", "Fine, ±0.5%")
		}
	})
	m.dialog.Frame(f)
}

// choose is a choice of two, and reports whether it was changed.
func choose(f *ui.Frame, r ui.Rect, second *bool, labels ...string) bool {
	chosen := 0
	if *second {
		chosen = 1
	}
	changed := f.Choice(r, &chosen, labels...)
	*second = chosen == 1
	return changed
}

func section(f *ui.Frame, area *ui.Rect, caption string) {
	area.CutTop(ui.Gap)
	f.Section(area, caption)
}

func labelled(f *ui.Frame, area *ui.Rect, label string) ui.Rect {
	return f.Labelled(area, labelWidth, label)
}

func (m *form) bot(f *ui.Frame, which ui.Rect, i int) {
	f.Name(which, "bot "+strconv.Itoa(i+1))
	labels := bot.Names()
	for i, name := range labels {
		labels[i] = bot.Label(name)
	}
	f.Select(which, &m.bots[i], labels...)
	if b, err := bot.New(bot.Names()[m.bots[i]], 0); err == nil {
		f.Tip(which, b.Name()+" "+b.About())
	}
}

func (m *form) player(f *ui.Frame, row ui.Rect, i int) {
	m.bot(f, row.Column(120), i)
	f.Name(row, "army "+strconv.Itoa(i+1))
	m.lists.choose(f, row, &m.armies[i], "Own list…", func() { m.ownList(f, i) })
}

func (m *form) ownList(f *ui.Frame, i int) {
	var current *army.List
	if lists, err := army.Open(m.lists.names[m.armies[i]], nil); err == nil {
		current = lists[0]
	}
	f.Push(armyscreen.New(armyscreen.Options{
		Title: "Army for player " + strconv.Itoa(i+1), Current: current, Limit: m.rules.ArmyPoints,
		Done: func(list *army.List, allowOver bool) { f.Failed(m.enlist(i, list, allowOver)) },
	}))
}

// keep puts a list in a file named for its text, so that the command in a report
// goes on giving the same games.
func keep(list *army.List) (string, error) {
	dir, err := files.DataFolder(files.Balance)
	if err != nil {
		return "", err
	}
	text := []byte(list.TOML())
	path := filepath.Join(dir, fmt.Sprintf("army-%.6x.toml", sha256.Sum256(text)))
	return path, files.Write(path, text)
}

func (m *form) scenario(f *ui.Frame, area *ui.Rect) {
	var changes []string
	for _, s := range scenario.Changes(&m.rules) {
		changes = append(changes, s.Name+" "+s.Value)
	}
	m.chooser.Frame(f, labelled(f, area, "Scenario"), &m.rules)
	row := labelled(f, area, "Settings")
	if f.Button(row.Column(120), "Change…") {
		m.dialog.Open(&m.rules)
	}
	f.Label(row, cmp.Or(strings.Join(changes, ", "), "As published"), ui.Body)

	row = labelled(f, area, "Terrain")
	m.layouts.choose(f, row.Column(190), &m.terrain, "Fixed: own file…", func() {
		f.OpenFile("Open a terrain layout", func(_ *ui.Frame, file platform.File) {
			m.terrain = m.layouts.add("Fixed: "+filepath.Base(file.Name), file.Path)
		})
	})
	f.Toggle(row, "Bots make deals", &m.deals)
}

// comparable returns all that a comparison can change, with its value now.
func (m *form) comparable() []sim.Setting {
	deals := "off"
	if m.deals {
		deals = "on"
	}
	list := slices.DeleteFunc(m.rules.List(), func(s sim.Setting) bool { return scenario.IsList(s) || s.Name == "name" })
	for i := range list {
		s := &list[i]
		s.Choices = settings.Choices(*s)
		// Only a seat's own range can be unset.
		s.Value = cmp.Or(s.Value, m.rules.DeployRange.Decimal())
	}
	return append(list,
		sim.Setting{Name: "deals", Value: deals, Choices: []string{"off", "on"}, Help: "Bots offer, weigh and break deals"},
		sim.Setting{
			Name: "terrain", Value: cmp.Or(m.layouts.names[m.terrain], "placed"), Help: "Placed by the bots, or a fixed layout",
			Choices: append([]string{"placed"}, balance.Layouts()...),
		})
}

func (m *form) size(f *ui.Frame, area *ui.Rect, count *int, sizes []int, labels ...string) {
	chosen := slices.Index(sizes, *count)
	if f.Choice(area.Row(ui.RowHeight), &chosen, labels...) {
		*count = sizes[chosen]
	}
	row := labelled(f, area, "Games")
	games := row.Column(160)
	f.Name(games, "number of games")
	f.Number(games, count, 1, 10_000_000)
	f.Label(row.Column(40), "Seed", ui.Body.In(ui.Muted).Right())
	f.Number(row, &m.seed, 0, 999_999)
}
