package window_test

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
)

var soak = flag.Uint64("soak", 0, "also run the long window tests, with this seed")

func soaking(t *testing.T) {
	if *soak == 0 {
		t.Skip("run with -soak SEED")
	}
}

func (p player) canClick(name string) bool {
	item, found := p.Map().Find(name)
	return found && item.Name == name && item.Control && !item.Off
}

func (p player) clickIfThere(name string) {
	if p.canClick(name) {
		p.Click(name)
	}
}

// answer says yes to a card rule's question, if one is put.
func (p player) answer() {
	p.clickIfThere("Yes, choose for me")
	p.clickIfThere("Yes")
}

func TestAWholeGameAgainstBotsIsPlayedWithTheMouse(t *testing.T) {
	soaking(t)
	t.Parallel()
	p := sit(t, windowtest.Options{Args: []string{"play", "--seed", fmt.Sprint(*soak)}})
	for _, name := range []string{"Quick game", "Menu", "Bots’ speed", "At once", "Menu", "Remind me of"} {
		p.Click(name)
	}
	for round := 1; ; round++ {
		s := p.saved("our turn", func(s *sim.State) bool {
			p.answer()
			return s.Phase == sim.Over || s.Round >= round && s.Turn == sim.SW && s.Question == nil
		}).State()
		for m := range s.Army(sim.SW) {
			p.fightWith(m.Name())
		}
		if p.state().Phase == sim.Over {
			break
		}
		p.answer()
		p.clickIfThere("End turn")
		p.clickIfThere("Take the damage")
	}
	p.See("Watch the replay")
	_, err := p.saved("the end", func(*sim.State) bool { return true }).Verify()
	require.NoError(t, err)
	t.Log(len(p.verbs()), "actions")
}

// fightWith drags a model at the nearest enemy, or at the zone, and attacks while it can.
func (p player) fightWith(id string) {
	p.answer()
	s := p.state()
	m := s.Named(id)
	foe := s.NearestOpponent(m.Seat, m.Base)
	if foe == nil || !s.CanActivate(m) || !p.Has("model "+id) {
		return
	}
	p.Key("Escape")
	switch {
	case !s.CanMove(m, sim.Move) || s.InMelee(m):
		p.Click("model " + id)
	case m.Base.Within(foe.Base, m.Allowance(sim.Charge)):
		p.Drag(p.model(id), p.model(foe.Name()))
	default:
		p.drag(id, 24, 24)
	}
	p.clickIfThere("Take the damage")
	if !p.canClick("Attack") && p.Has("model "+foe.Name()) {
		p.Click("model " + foe.Name())
	}
	for p.canClick("Attack") {
		p.clickIfThere("Boost hit")
		p.clickIfThere("Attack")
		p.clickIfThere("Take the damage")
	}
}

func TestAMonkeyCannotCrashTheTableOrSpoilItsSave(t *testing.T) {
	soaking(t)
	t.Parallel()
	p, luck := skirmish(t), rand.New(rand.NewPCG(*soak, 0))
	keys := strings.Fields("Escape Escape Escape Return Tab Up Left Down Right q e a r s f space BackSpace Home ctrl+z")
	somewhere := func(prefix string) image.Point {
		m := p.Map()
		items := slices.DeleteFunc(m.Items, func(i screenmap.Item) bool {
			leaves := slices.ContainsFunc([]string{"Leave", "replay", "Concede"}, func(w string) bool { return strings.Contains(i.Name, w) })
			return i.Covered || !i.Control || leaves || !strings.HasPrefix(i.Name, prefix)
		})
		if len(items) == 0 {
			return image.Pt(luck.IntN(m.Size.X), luck.IntN(m.Size.Y))
		}
		return items[luck.IntN(len(items))].Center()
	}
	for end := time.Now().Add(3 * time.Minute); time.Now().Before(end); {
		model := somewhere("model ")
		switch luck.IntN(10) {
		case 0:
			p.ClickAt(model, windowtest.Right)
		case 1:
			p.Drag(model, somewhere("model "))
		case 2:
			p.Drag(model, model.Add(image.Pt(luck.IntN(120)-60, luck.IntN(120)-60)).Mod(image.Rectangle{Max: p.Map().Size}))
		case 3:
			p.ClickAt(model, windowtest.Left)
		case 4, 5:
			p.Key(keys[luck.IntN(len(keys))])
		default:
			p.ClickAt(somewhere(""), windowtest.Left)
		}
	}
	r := p.saved("anything", func(*sim.State) bool { return true })
	_, err := r.Verify()
	require.NoError(t, err)
	t.Log(len(r.Lines()), "lines")
}
