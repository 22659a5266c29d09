package play

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// playAtRandom clicks and drags about the table and its panels. It favours the models of the player to act.
func (p player) playAtRandom(luck *rand.Rand, gestures int) {
	oneOf := func(wanted func(screenmap.Item) bool) image.Point {
		items := slices.DeleteFunc(slices.Clone(p.Map().Items), func(i screenmap.Item) bool { return i.Covered || i.Off || !i.Control || !wanted(i) })
		if len(items) == 0 {
			return image.Pt(640, 400)
		}
		return items[luck.IntN(len(items))].Center()
	}
	modelOf := func(item screenmap.Item) *sim.Model {
		if id, isModel := strings.CutPrefix(item.Name, "model "); isModel {
			return p.named(id)
		}
		return nil
	}
	own := func(i screenmap.Item) bool { return modelOf(i) != nil && modelOf(i).Seat == p.state().ToAct() }
	near := func(i screenmap.Item) bool {
		me, m := p.screen.selection(), modelOf(i)
		return m != nil && (me == nil || me.Base.Within(m.Base, 8*geometry.Inch))
	}
	button := func(i screenmap.Item) bool {
		avoided := []string{"Menu", "Undo", "portrait", "box ", "Leave", "Save", "End turn", "whole card"}
		return modelOf(i) == nil && !slices.ContainsFunc(avoided, func(w string) bool { return strings.Contains(i.Name, w) })
	}
	for range gestures {
		n := luck.IntN(40)
		switch {
		case n == 0:
			p.Key("ctrl+Enter", "Enter")
		case n < 4:
			p.Key("Escape")
		case n < 8:
			p.Key("Enter")
		case n < 13:
			p.ClickAt(oneOf(own), ui.Left)
		case n < 21:
			p.ClickAt(oneOf(near), ui.Left)
		case n < 25:
			p.Drag(oneOf(own), oneOf(near).Add(image.Pt(luck.IntN(40)-20, luck.IntN(40)-20)))
		default:
			p.ClickAt(oneOf(button), ui.Left)
		}
	}
}

func TestRandomClicksAmongCardRulesLeaveAGameThatReplays(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	for seed, script := range []string{overtaking, cleaving, admonished, blasting} {
		p := ruled(t, script)
		before := len(p.verbs())
		p.playAtRandom(rand.New(rand.NewPCG(uint64(seed), 0)), 60)
		require.Greater(t, len(p.verbs()), before)
		_, err := p.screen.client.Record().Verify()
		require.NoError(t, err)
	}
}
