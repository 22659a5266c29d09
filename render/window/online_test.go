package window_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

var onlinePictures = flag.String("online-pictures", "", "write screenshots of online play to this folder")

// friend is a player on another machine.
type friend struct {
	*table.Client
	t *testing.T
}

func (f friend) until(so func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(time.Minute); f.Busy() || !so(); time.Sleep(time.Millisecond) {
		for _, u := range f.Poll() {
			require.Nil(f.t, u.Refusal)
		}
		require.True(f.t, time.Now().Before(deadline), "it never came to pass: %+v", f.Status())
	}
}

func seatOf(seats table.Seats) sim.Seat {
	for seat := range seats.All() {
		return seat
	}
	return sim.NoSeat
}

func TestAPlayerHostsFromTheWindowAndAFriendJoins(t *testing.T) {
	// The form remembers its last answers, here a free port. Without go on the
	// path, no browser client is built.
	data := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(data, "host"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(data, "host", "reach.json"), []byte(`{"kommandant_host":1,"who":0,"port":0}`), 0o600))
	env := []string{"KOMMANDANT_HOME=" + data}
	if *onlinePictures == "" {
		env = append(env, "PATH=")
	}
	w := windowtest.Start(t, windowtest.Options{Env: env})
	picture := func(name string) {
		if *onlinePictures != "" {
			w.Screenshot(filepath.Join(*onlinePictures, name+".png"))
		}
	}
	w.Click("army 1")
	w.Click("Quarry Clan")
	w.Click("army 4")
	w.Click("Fen Smugglers")
	w.Click("Host a game")
	w.Click("This network")
	picture("network")
	w.Click("The internet")
	w.Click("Start hosting")
	w.See("Give the public URL")
	picture("internet")
	w.Click("This machine")
	w.Click("Start hosting")
	w.See("QR code")
	var links []string
	for _, name := range w.Map().Names() {
		if strings.HasPrefix(name, "http://127.0.0.1:") && strings.Contains(name, "/t/") {
			links = append(links, name)
		}
	}
	require.Len(t, links, 5)

	client, err := table.Join(links[1], nil)
	require.NoError(t, err)
	defer client.Close()
	bo := friend{client, t}
	bo.Change(table.Change{Kind: table.Sit, Entry: 1, Text: "Bo"})
	bo.Change(table.Change{Kind: table.SeatBot, Entry: 2})
	bo.until(func() bool { return true })
	bo.Change(table.Change{Kind: table.Ready, Entry: 1})
	bo.Note(record.Note{Kind: table.Chat, Text: "Evening, all."})
	w.See("Bo, connected")
	picture("host")
	w.Click("Play here")
	w.Click("Take this seat")
	w.See("I am ready")
	w.See("Quarry Clan")
	w.Type("Ana")
	w.See("Bo: Evening, all.")
	picture("lobby")
	w.Click("Paste a list…")
	w.Type("Bring dice.")
	w.Click("Use this list")
	w.See("No army list found")
	picture("paste")
	long := filepath.Join(t.TempDir(), "long.txt")
	require.NoError(t, os.WriteFile(long, []byte(strings.Repeat("x\n", table.MaxRequest)), 0o600))
	w.Click("Open a file…")
	w.Type(long)
	w.Key("Return")
	w.See("long.txt: it is too large to be sent")
	w.Click("Edit or trim…")
	w.See("That cannot be read")
	w.Click("OK")
	w.See("Your army")
	w.Click("Back")
	w.Click("Close")
	w.Click("Fill open seats with bots")
	w.See("Fen Smugglers")
	w.Click("I am ready")

	bo.until(func() bool { return bo.Record() != nil })
	w.See("Chat")
	his, hers := seatOf(bo.Seats()), seatOf(sim.AllSeats&^bo.Seats()&^bo.Bots())
	bo.Note(record.Note{Kind: table.Chat, From: his, To: sim.SetOf(hers), Text: "Truce?"})
	w.See("Bo whispers to Ana")
	w.Click("Chat (1)")
	w.Click("To everyone")
	w.Click("Whisper to Bo")
	w.Type("Never")
	w.Key("Return")
	bo.until(func() bool { return len(bo.Record().Notes(table.Chat)) == 3 })
	require.Equal(t, sim.SetOf(his), bo.Record().Notes(table.Chat)[2].To)

	// The bots stand still while a person has the turn, so nothing is stale.
	settled := func() bool { return !bo.Bots().Has(bo.State().Turn) }
	bo.until(settled)
	bo.Submit(sim.Action{Verb: sim.EnterDice, Seat: his, Dice: []sim.Face{6, 6}})
	w.See("Bo asks to type in real dice: 6 6.")
	picture("vote")
	w.Click("Agree")
	bo.until(func() bool { return len(bo.State().Queue) == 2 })

	for bo.until(settled); bo.State().Phase < sim.Deploying; bo.until(settled) {
		if bo.State().Turn == his {
			bo.Submit(append(bot.Arrange(bo.State(), 1), sim.Action{Verb: sim.End, Seat: his})...)
		} else {
			w.Click("Do it for me")
			w.Gone("Do it for me")
			w.Click("Done")
			bo.until(func() bool { return bo.State().Turn != hers })
		}
	}
	pieces := len(bo.State().Terrain)
	bo.Submit(sim.Action{Verb: sim.RemoveTerrain, Seat: his, N: 1})
	w.See("Bo set the rules aside")
	picture("objection")
	w.Click("Object")
	w.See("Ana objected")
	bo.until(func() bool { return len(bo.State().Terrain) == pieces })

	bo.Close()
	w.Click("⚠ Players")
	w.Click("replace " + his.String())
	picture("players")
	w.Click("With a newcomer, by a new link")
	w.See("A link for the newcomer")
	link := w.See("/t/").Name
	picture("newcomer")

	eve := windowtest.Start(t, windowtest.Options{Args: []string{"join", link}})
	eve.Click("Your name")
	eve.Type("Eve")
	eve.Click("Take the seat")
	w.See("Eve now plays")
	eve.Click("Chat")
	eve.Type("Hello")
	eve.Key("Return")
	eve.See(narrate.Glyph(his) + " Eve")
}
