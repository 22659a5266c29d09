package window_test

import (
	"flag"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

var screenshots = flag.Bool("screenshots", false, "redraw the pictures of docs/playing/window.md")

// shoot writes the window to docs/images, in few enough colours to be small.
func (p player) shoot(name string) {
	path := filepath.Join("..", "..", "docs", "images", name+".png")
	p.Screenshot(path)
	require.NoError(p.t, exec.Command("mogrify", "+dither", "-colors", "255", path).Run())
}

// thickOfIt has bots play until the first seat's third turn, in a game where one of
// its warjacks can then charge. It saves the game, and returns that charge.
func thickOfIt(t *testing.T, path string) (s *sim.State, charge sim.Action) {
	setup := sim.Setup{Rules: sim.DefaultSettings(), Seated: true}
	setup.Players = [...]sim.Entrant{{Name: "Blue"}, {Bot: bot.Default}, {Bot: bot.Default}, {Bot: bot.Default}}
	for seat := range sim.AllSeats.All() {
		list, _ := army.Sample(army.CardRuleSamples()[seat])
		setup.Enlist(seat, list)
	}
	for seed := range uint64(100) {
		game, err := record.Start(record.Header{Setup: setup, Seed: new(sim.SeedOf(seed)), Started: time.Now()})
		require.NoError(t, err)
		b, err := bot.New(bot.Default, seed)
		for s = game.State(); err == nil && s.Round < 3 && s.Phase != sim.Over; s = game.State() {
			_, err = game.Do(b.Next(s))
		}
		require.NoError(t, err)
		for m := range s.Army(sim.SW) {
			for foe := range s.Standing() {
				charge, err = plan.Charge(s, m, foe)
				if err == nil && m.Profile.Type == sim.Warjack && foe.Seat != m.Seat && foe.Profile.Grid != nil && !s.InMelee(m) && foe.Base.Within(s.Rules.Zone(), 0) && s.InControlRange(m) && s.Turn == sim.SW {
					require.NoError(t, game.SaveAs(path))
					require.NoError(t, game.Close())
					return s, charge
				}
			}
		}
	}
	t.Fatal("no game has a charge to show")
	return nil, charge
}

func TestScreenshotsForTheDocs(t *testing.T) {
	if !*screenshots {
		t.Skip("run with -screenshots to redraw the pictures")
	}
	home := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(home, "saves"), 0o700))
	s, charge := thickOfIt(t, filepath.Join(home, "saves", "game.jsonl"))
	jack, foe := s.Model(charge.Model).Name(), s.Model(charge.Target).Name()
	o := windowtest.Options{Args: []string{"play", "--seed", "2"}, Home: home, Size: image.Pt(1440, 900)}
	p := sit(t, o)
	p.See("Resume")
	p.shoot("start")

	p.Click("Resume")
	p.Click("+ " + jack)
	p.Click("+ " + jack)
	p.Click("model " + s.Caster(sim.SW).Name())
	p.Click("Hue and Cry · 2")
	time.Sleep(time.Second) // for its tip
	p.shoot("card-rules")
	p.Key("Escape")
	p.Hover("model " + jack)
	p.Press(windowtest.Left)
	p.Move(p.model(foe))
	p.shoot("charge")
	p.Release(windowtest.Left)
	p.Hover("Boost hit")
	p.shoot("table")
	p.menu(p.model(foe), "Condition")
	p.shoot("overrides")
	p.Kill()

	p = skirmish(t)
	p.Move(p.OnTable(24, 8))
	p.Scroll(windowtest.WheelUp, 3)
	p.hold("rifle3", 25, 14)
	p.Key("f")
	p.shoot("unit")
}
