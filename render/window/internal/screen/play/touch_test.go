package play

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
)

// sitWithPhone is sit for someone with only a touch screen.
func sitWithPhone(t *testing.T, size image.Point, game *record.Session) player {
	screen := New(table.Local(game, table.Options{}))
	return player{uitest.OpenHandheld(t, size, screen), t, screen}
}

func skirmishByTouch(t *testing.T, size image.Point) player {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	return sitWithPhone(t, size, gametest.Script(t, position(t, "skirmish")))
}

// dragTo drags a model until its base, which is held clear of the finger, is at a pixel.
func (p player) dragTo(id string, base image.Point) {
	from, to := p.model(id), base.Add(image.Pt(0, gripBelow))
	p.Touch(0, platform.Landed, from)
	p.Touch(0, platform.Moved, from.Add(image.Pt(0, gripBelow)))
	p.Touch(0, platform.Moved, to)
	p.Touch(0, platform.Lifted, to)
	assert.Empty(p.t, p.Map().Cramped())
}

func (p player) draftAt() geometry.Point { return p.screen.hand().ghost().Base.Center }

func TestADragLeavesADraftThatIsNudgedTurnedAndConfirmed(t *testing.T) {
	p := skirmishByTouch(t, uitest.Phone)
	p.dragTo("anvil", p.at(19, 26))
	require.Empty(t, p.verbs())
	left := p.draftAt()
	assert.True(t, left.Within(geometry.At(19, 26), geometry.Inch/10), left)

	p.Tap("Nudge right", "Nudge right", "Nudge down")
	facing := p.screen.hand().ghost().Facing
	p.Tap("Turn left", "Confirm")
	assert.Equal(t, []sim.Verb{sim.Move}, p.verbs())
	assert.Equal(t, left.Add(geometry.At(0.2, -0.1)), p.named("anvil").Base.Center)
	assert.Equal(t, facing.Turn(geometry.Degrees(-15)), p.named("anvil").Facing)

	p.Tap("Move", "Nudge up", "Confirm")
	assert.Equal(t, []sim.Verb{sim.Move}, p.verbs(), "the same move, changed")
	assert.Equal(t, left.Add(geometry.At(0.2, 0)), p.named("anvil").Base.Center)
}

func TestADraftIsMovedByItsGripWithoutAJump(t *testing.T) {
	p := skirmishByTouch(t, uitest.Phone)
	p.dragTo("anvil", p.at(19, 26))
	before, grip := p.screen.board.At(p.draftAt()), p.See("grip").Center().Add(image.Pt(9, 9))
	p.Swipe(grip, grip.Add(image.Pt(-15, 0)))
	after := p.screen.board.At(p.draftAt())
	assert.InDelta(t, before.X-15, after.X, 0.1)
	assert.InDelta(t, before.Y, after.Y, 0.1)
	p.Tap("Cancel")
	assert.Empty(t, p.verbs())
	assert.Nil(t, p.screen.hand())
}

func TestASecondFingerCancelsADragButAPinchKeepsADraft(t *testing.T) {
	p := skirmishByTouch(t, uitest.Phone)
	p.Touch(0, platform.Landed, p.model("anvil"))
	p.Touch(0, platform.Moved, p.at(15, 22))
	require.NotNil(t, p.screen.hand())
	p.Touch(1, platform.Landed, p.at(10, 10))
	p.Touch(0, platform.Lifted, p.at(15, 22))
	p.Touch(1, platform.Lifted, p.at(10, 10))
	assert.Nil(t, p.screen.hand())

	p.dragTo("anvil", p.at(19, 26))
	draft, scale, middle := p.draftAt(), p.screen.board.Scale(), p.at(15, 30)
	p.Pinch([2]image.Point{middle.Sub(image.Pt(30, 0)), middle.Add(image.Pt(30, 0))}, [2]image.Point{middle.Sub(image.Pt(60, 0)), middle.Add(image.Pt(60, 0))})
	assert.InEpsilon(t, 2*scale, p.screen.board.Scale(), 0.001)
	assert.InDelta(t, middle.X, p.at(15, 30).X, 1)
	assert.Equal(t, draft, p.draftAt())
	assert.Empty(t, p.verbs())
}

func TestATapPicksTheNearestBaseAndADragOfTheGroundPans(t *testing.T) {
	p := skirmishByTouch(t, uitest.Phone)
	p.TapAt(p.model("scout").Add(image.Pt(-24, 0)))
	assert.Equal(t, p.named("scout").ID, p.screen.selected)
	from := p.at(20, 42)
	p.Swipe(from, from.Sub(image.Pt(50, 0)))
	assert.Equal(t, from.Sub(image.Pt(50, 0)), p.at(20, 42))
}

func TestAChargeAnAttackAndASpellNeedOnlyAFinger(t *testing.T) {
	for _, size := range []image.Point{uitest.Phone, uitest.PhoneSideways, uitest.Tablet} {
		p := skirmishByTouch(t, size)
		p.dragTo("anvil", p.model("bear"))
		p.Tap("Confirm", "Attack")
		p.TapAt(p.model("marshal"))
		if p.screen.sheet.Open != cardPage {
			p.Tap("Card tab")
		}
		p.SwipeTo("Bulwark", "Marshal")
		p.Tap("Bulwark", "model marshal")
		if in[*confirming](p.screen) {
			p.Tap(p.screen.mode.(*confirming).cautions[0].Yes)
		}
		assert.Equal(t, []sim.Verb{sim.Charge, sim.Attack, sim.Cast}, p.verbs(), size)
	}
}

func TestALongPressOpensTheOverridesAndEachDialogFitsAPhone(t *testing.T) {
	p := skirmishByTouch(t, uitest.Phone)
	p.LongPress(p.model("bear"))
	p.Tap("Damage", "3")
	assert.Equal(t, 3, p.named("bear").Damage)
	for _, item := range []string{"Read its whole card", "Push…"} {
		p.LongPress(p.model("bear"))
		p.Tap(item, "Close")
	}
	p.LongPress(p.model("bear"))
	p.Tap("Mark it, or change a stat…", "Change a stat", "DEF", "+2 DEF", "Cancel")
	for _, item := range []string{"Standing orders…", "Enter real dice…", "This game’s settings…", "Concede…"} {
		p.Tap("Menu", item, "Close")
	}
	p.Tap("model anvil", "Log tab", "Turn tab", "Card tab")
	p.SwipeTo("Mark its boxes…", "Advance")
	p.Tap("Mark its boxes…", "box 3,1")
	assert.Equal(t, 1, p.named("anvil").Damage)
}

func TestSeveralModelsAreSelectedByTapsOrOneTrooperIsTakenFromItsUnit(t *testing.T) {
	p := skirmishByTouch(t, uitest.Phone)
	p.Tap("More…", "Select several", "model anvil", "model marshal", "Done selecting")
	assert.Equal(t, []sim.ModelID{p.named("anvil").ID, p.named("marshal").ID}, p.screen.party)

	p.dragTo("rifle1", p.at(20, 13))
	require.Len(t, p.screen.hand().movers, 10)
	p.Tap("Options", "Only this model", "Confirm")
	assert.Equal(t, []sim.Verb{sim.Move}, p.verbs())
}

func TestADraftOutlastsAReloadButNotAChangeOfTheGame(t *testing.T) {
	p := skirmishByTouch(t, uitest.Phone)
	p.dragTo("anvil", p.at(19, 26))
	p.Tap("Nudge left", "Turn right")
	draft := *p.screen.hand().ghost()

	again := sitWithPhone(t, uitest.Phone, gametest.Script(t, position(t, "skirmish")))
	again.See("Confirm")
	assert.Equal(t, draft.Base, again.screen.hand().ghost().Base)
	assert.Equal(t, draft.Facing, again.screen.hand().ghost().Facing)

	later := sitWithPhone(t, uitest.Phone, gametest.Script(t, position(t, "skirmish"), "done scout"))
	assert.Nil(t, later.screen.hand())
}
