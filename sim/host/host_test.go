package host_test

import (
	"encoding/json"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/host"
)

func TestAHostThatIsStartedAgainHasTheSameLinksAndItsClientsComeBack(t *testing.T) {
	config := host.Config{Folder: t.TempDir()}
	h, stop := start(t, config)
	link, club := open(t, h).Players[0].Link, h.ClubLink()
	c := begin(t, link, "Ana")
	stop()
	c.Submit(sim.Action{Verb: sim.Roll, N: 2})
	until(t, c, func() bool { return c.Status().LinkError != "" })

	h, _ = start(t, config)
	assert.Equal(t, []string{link, club}, []string{h.Tables()[0].Players[0].Link, h.ClubLink()})
	assert.Empty(t, until(t, c, func() bool { return !c.Busy() }))
	assert.Len(t, c.Record().Steps(), 2)
	assert.Empty(t, c.Status().LinkError)
}

func TestAPastedListGetsItsStatsFromTheHostsCatalog(t *testing.T) {
	catalog := filepath.Join(t.TempDir(), "cards.toml")
	require.NoError(t, os.WriteFile(catalog, []byte("[[card]]\nname = 'Marshal Ilse'\ntype = 'caster'\nspd = 9\n"), 0o600))
	h, _ := start(t, host.Config{Catalogs: []string{catalog}})
	c := join(t, open(t, h).Players[0].Link)
	require.Empty(t, change(t, c, table.Sit, 0, "Ana"))

	const list = "[[model]]\nname = 'Marshal Ilse'\n[[model]]\nname = 'Mystery'\npoints = "
	assert.Contains(t, change(t, c, table.Enlist, 0, catalog), "no army list found", "a text is never taken for a file's name")
	assert.Contains(t, change(t, c, table.Enlist, 0, list+"26"), "25")
	assert.Contains(t, change(t, c, table.Enlist, 0, strings.Repeat("x", 1<<20)), "the limit is 512 KB")
	require.Empty(t, change(t, c, table.Enlist, 0, list+"4"))
	assert.Contains(t, c.Room().Places[0].Remarks, "Mystery")

	// The first release's screens had no catalog, and so sent stand-ins.
	trimmed, err := army.Read(list+"4", nil)
	require.NoError(t, err)
	require.Empty(t, change(t, c, table.Enlist, 0, trimmed[0].TOML()))
	change(t, c, table.Fill, 0, "")
	change(t, c, table.Ready, 0, "")
	assert.Equal(t, 9, c.State().Models[0].Stat(sim.SPD))
}

func TestAPortInUseTouchesNothing(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	home := t.TempDir()
	t.Setenv("KOMMANDANT_HOME", home)

	_, err = host.Start(host.Config{Listen: taken.Addr().String()})
	require.ErrorContains(t, err, "cannot listen on "+taken.Addr().String())
	files, err := os.ReadDir(home)
	require.NoError(t, err)
	assert.Empty(t, files)
}

func TestTwoHostsCannotShareAFolder(t *testing.T) {
	config := host.Config{Listen: "127.0.0.1:0", Folder: t.TempDir(), NoBrowser: true}
	start(t, config)
	_, err := host.Start(config)
	assert.ErrorContains(t, err, "another host is using")
}

func TestAFinishedGameIsListedWithItsReplayAndNamesStayText(t *testing.T) {
	config := host.Config{Folder: t.TempDir()}
	h, stop := start(t, config)
	played, waiting := open(t, h), open(t, h)
	c := begin(t, played.Players[0].Link, "<script>")
	for seat := range sim.SE {
		act(t, c, sim.Action{Verb: sim.Concede, Seat: seat})
	}
	until(t, c, func() bool { return c.Room().Revealed })
	stop()

	h, _ = start(t, config)
	_, page := get(t, h.ClubLink())
	assert.Contains(t, page, filepath.Base(played.Watch)+`">Replay`)
	assert.Contains(t, page, filepath.Base(waiting.Watch)+`">Watch`)
	assert.Contains(t, page, "&lt;script&gt;")
	assert.NotContains(t, page, "<script")
	assert.NotContains(t, page, filepath.Base(waiting.Players[0].Link))

	_, save := get(t, played.Watch+"/save")
	saved, err := record.Parse([]byte(save))
	require.NoError(t, err)
	v, err := saved.Verify()
	require.NoError(t, err)
	assert.True(t, v.Dice)
}

func TestADownloadedSaveCanBeHostedElsewhere(t *testing.T) {
	h, _ := start(t, host.Config{})
	first := open(t, h)
	before := begin(t, first.Players[0].Link, "Ana")
	_, save := get(t, first.Players[0].Link+"/save")
	path := filepath.Join(t.TempDir(), "game.jsonl")
	require.NoError(t, os.WriteFile(path, []byte(save), 0o600))

	elsewhere, _ := start(t, host.Config{})
	second, err := elsewhere.Open(sim.DefaultSettings(), path)
	require.NoError(t, err)
	again, err := elsewhere.Open(sim.DefaultSettings(), path)
	require.NoError(t, err)
	assert.Equal(t, second.Watch, again.Watch)
	after := begin(t, second.Players[1].Link, "Bo")
	assert.Equal(t, before.State().Hash(), after.State().Hash())
	assert.Empty(t, after.Status().DiceError)
}

func TestADamagedTableIsReportedAndTheOthersPlayOn(t *testing.T) {
	config := host.Config{Folder: t.TempDir()}
	h, stop := start(t, config)
	open(t, h)
	sound := open(t, h)
	stop()
	damaged := filepath.Join(config.Folder, "table-1.json")
	require.NoError(t, os.WriteFile(damaged, []byte(`{"kommandant_host": 1, "number": 1, "save": "x"}`), 0o600))

	var log strings.Builder
	config.Log = &log
	h, _ = start(t, config)
	assert.Equal(t, damaged+": it is damaged\n", log.String())
	assert.Equal(t, sound.Watch, h.Tables()[0].Watch)
	assert.Equal(t, 3, open(t, h).Number)
}

func TestAMissingSaveIsReportedAndItsTableOpensOnceItIsBack(t *testing.T) {
	var log strings.Builder
	config := host.Config{Folder: t.TempDir(), Log: &log}
	h, stop := start(t, config)
	opened := open(t, h)
	begin(t, opened.Players[0].Link, "Ana").Close()
	stop()
	require.NoError(t, os.Rename(opened.Save, opened.Save+".moved"))

	h, _ = start(t, config)
	assert.Contains(t, log.String(), "table 1 cannot be opened: "+opened.Save)
	assert.Equal(t, "It cannot be opened", h.Tables()[0].Status)
	require.NoError(t, os.Rename(opened.Save+".moved", opened.Save))
	c := join(t, opened.Players[0].Link)
	until(t, c, func() bool { return c.Record() != nil })
}

func TestAClosedTablesLinksStopWorkingAndItsSaveStays(t *testing.T) {
	h, _ := start(t, host.Config{})
	opened := open(t, h)
	c := begin(t, opened.Players[0].Link, "Ana")
	require.NoError(t, h.CloseTable(opened.Number))
	until(t, c, func() bool { return strings.Contains(c.Status().LinkError, "not known here") })
	status, _ := get(t, opened.Watch)
	assert.Equal(t, http.StatusNotFound, status)
	assert.FileExists(t, opened.Save)
	assert.Empty(t, h.Tables())
}

func TestAFolderOfFormatVersion1StillOpens(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/v1")))
	h, _ := start(t, host.Config{Folder: folder})
	c := join(t, h.Tables()[0].Players[0].Link)
	until(t, c, func() bool { return c.Room().Lobby != nil })
	assert.Equal(t, table.Entry(0), c.Room().Places[0].Holder)
	assert.Equal(t, "Ana", c.Room().Places[0].Name)
	assert.Contains(t, c.Room().Lobby.Terms, "rounds = 5")
}

func TestAClosedHostOpensNoTableAndLeavesItsSuccessorAlone(t *testing.T) {
	config := host.Config{Listen: "127.0.0.1:0", Folder: t.TempDir(), NoBrowser: true}
	old, stop := start(t, config)
	stop()
	start(t, config)
	_, err := old.Open(sim.DefaultSettings(), "")
	require.ErrorContains(t, err, "the host has stopped")
	require.NoError(t, old.Close())
	_, err = host.Start(config)
	assert.ErrorContains(t, err, "another host is using")
}

func TestTheClubPageGivesEachScoreBesideTheNameThatTheTableUses(t *testing.T) {
	config := host.Config{Folder: t.TempDir(), Pace: time.Minute}
	h, stop := start(t, config)
	c := join(t, open(t, h).Players[0].Link)
	change(t, c, table.Sit, 0, "Ana")
	change(t, c, table.Fill, 0, "")
	change(t, c, table.Ready, 0, "")
	hers, _ := c.Seats().Only()
	for seat := range c.Bots().All() {
		change(t, c, table.Sit, table.Entry(c.State().Players[seat].Entry), narrate.Colour(seat))
	}
	for seat := range sim.AllSeats.Without(hers).All() {
		act(t, c, sim.Action{Verb: sim.Concede, Seat: seat})
	}
	until(t, c, func() bool { return c.Room().Revealed })
	stop()

	// An older host stored a result with bare numbers.
	path := filepath.Join(config.Folder, "table-1.json")
	var stored map[string]any
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &stored))
	stored["result"] = "Ana wins (0–0–0–0)"
	delete(stored, "names")
	data, err = json.Marshal(stored)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, data, 0o600))

	h, _ = start(t, config)
	_, page := get(t, h.ClubLink())
	assert.NotContains(t, page, "Bot ")
	for seat := range sim.AllSeats.All() {
		assert.Contains(t, page, narrate.Player(c.State(), seat)+" 0")
	}
}

func TestEachPlaceStartsWithTheSampleThatQuickGameGivesIt(t *testing.T) {
	h, _ := start(t, host.Config{})
	s := begin(t, open(t, h).Players[0].Link, "Ana").State()
	for _, p := range s.Players {
		sample, _ := army.Sample(army.CardRuleSamples()[p.Entry])
		assert.Equal(t, sample.Name, p.Army)
	}
}
