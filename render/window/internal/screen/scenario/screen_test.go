package scenario

import (
	"image"
	"math"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
)

type editor struct {
	*uitest.Window
	screen *Screen
	played []sim.Settings
}

func open(t *testing.T) *editor {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	e := &editor{}
	play := Use{"Play it", func(_ *ui.Frame, rules sim.Settings) { e.played = append(e.played, rules) }}
	e.screen = New(Options{Rules: sim.DefaultSettings(), Uses: []Use{play}, Done: func(sim.Settings) {}})
	e.Window = uitest.Open(t, e.screen)
	return e
}

// at returns the pixel of a point on the table.
func (e *editor) at(x, y float64) image.Point {
	sw, ne := e.See("south-west corner").Center(), e.See("north-east corner").Center()
	scale := float64(ne.X-sw.X) / e.screen.side()
	return sw.Add(image.Pt(int(math.Round(x*scale)), -int(math.Round(y*scale))))
}

func (e *editor) fill(field, text string) {
	e.Click(field)
	e.Key("ctrl+a")
	e.Type(text)
}

func TestAClickChangesNothingAndADragMakesOnlyThatListTheScenariosOwn(t *testing.T) {
	e := open(t)
	e.ClickAt(e.at(24, 24), ui.Left)
	assert.Equal(t, sim.DefaultSettings(), e.screen.rules)

	e.Drag(e.at(25, 25), e.at(13.1, 25))
	assert.Equal(t, geometry.At(12, 24), e.screen.rules.Zones()[0].Shape.Center())
	assert.Empty(t, e.screen.rules.OwnFlags)

	e.Key("ctrl+z")
	assert.Equal(t, sim.DefaultSettings(), e.screen.rules, "a drag is one step")
	e.Click("Redo")
	assert.NotEmpty(t, e.screen.rules.OwnZones)
}

func TestAPieceCannotBeDraggedOffTheTable(t *testing.T) {
	e := open(t)
	e.Drag(e.at(18, 18), e.at(-5, -5))
	e.Drag(e.at(24, 24), e.at(60, 24))
	assert.Equal(t, geometry.At(0.8, 0.8), e.screen.rules.Flags()[0].Base.Center)
	assert.Equal(t, geometry.At(42, 24), e.screen.rules.Zones()[0].Shape.Center())
	assert.NoError(t, e.screen.rules.Check())
}

func TestACornerSizesARectangleFromTheOppositeOneAndTheStalkTurnsIt(t *testing.T) {
	e := open(t)
	e.ClickAt(e.at(24, 24), ui.Left)
	e.Click("Rectangle")
	e.Drag(e.at(30, 30), e.at(22, 26))
	assert.Equal(t, geometry.Rect(geometry.At(20, 22), 4*geometry.Inch, 8*geometry.Inch, 0), e.screen.rules.Zones()[0].Shape)

	e.Drag(e.at(22+turnStalk, 22), e.at(25, 17))
	assert.Equal(t, geometry.Degrees(45), e.screen.rules.Zones()[0].Shape.Facing())
}

func TestMirroringGivesEachQuarterItsOwnFlagOnce(t *testing.T) {
	e := open(t)
	for _, p := range []image.Point{{18, 30}, {30, 30}, {30, 18}} {
		e.ClickAt(e.at(float64(p.X), float64(p.Y)), ui.Left)
		e.Key("Delete")
	}
	e.Drag(e.at(18, 18), e.at(10, 20))
	e.Click("Mirror to all quarters", "Mirror to all quarters")
	e.See("It is in every quarter already.")
	places := map[string]geometry.Point{}
	for _, f := range e.screen.rules.Flags() {
		assert.Equal(t, f.Owner.String(), f.Name)
		places[f.Name] = f.Base.Center
	}
	assert.Equal(t, map[string]geometry.Point{
		"sw": geometry.At(10, 20), "nw": geometry.At(10, 28), "ne": geometry.At(38, 28), "se": geometry.At(38, 20),
	}, places)
}

func TestAZoneOnACentreLineHasOneMirrorImageAndThreeTurns(t *testing.T) {
	e := open(t)
	e.Click("+ Square zone")
	e.fill("piece’s name", "ford")
	e.fill("east", "24")
	e.fill("north", "40,5″")
	e.fill("width", "10")
	names := func() (all []string) {
		for _, zone := range e.screen.rules.Zones() {
			all = append(all, zone.Name)
		}
		return all
	}
	e.Click("Mirror to all quarters")
	assert.Equal(t, []string{"centre", "ford", "ford south"}, names())
	e.Click("Turn to all quarters")
	assert.Equal(t, []string{"centre", "ford", "ford south", "ford east", "ford west"}, names())
	assert.Equal(t, geometry.Rect(geometry.At(40.5, 24), 10*geometry.Inch, 6*geometry.Inch, 90*geometry.Degree), e.screen.rules.Zones()[3].Shape)
}

func TestWhatCannotMakeAGameIsNamedAndCannotBePlayed(t *testing.T) {
	e := open(t)
	e.Drag(e.at(18, 18), e.at(18, 29.5))
	e.See(`flag "nw" overlaps flag "sw"`)
	assert.True(t, e.See("Play it").Off)

	e.Key("ArrowDown", "ArrowDown", "ArrowDown")
	e.fill("points", "many")
	e.See(`Points: "many" is not a whole number`)
	e.fill("points", "2")
	e.Click("Play it")
	require.Len(t, e.played, 1)
	assert.Equal(t, 2, e.played[0].Flags()[0].Points)
}

func TestTheKillboxIsShownRoundByRound(t *testing.T) {
	e := open(t)
	e.See("killbox 12″")
	e.Click("round 7")
	e.See("killbox 22″")
	e.Click("round 1")
	e.See("no killbox")
}

func TestSavingNeedsANameAndAsksBeforeItReplacesAnother(t *testing.T) {
	e := open(t)
	other := sim.DefaultSettings()
	other.Name = "Club night"
	_, err := scenario.Save(&other)
	require.NoError(t, err)

	e.Click("+ Flag", "Save")
	e.See("ive the scenario a name")
	e.fill("name", "club night")
	e.Click("Save", "Keep that one")
	assert.Equal(t, other, scenario.Saved()[0].Rules)
	assert.NotEmpty(t, e.screen.AtStake())
	e.Click("Save", "Replace it")
	assert.Equal(t, e.screen.rules, scenario.Saved()[0].Rules)
	assert.Empty(t, e.screen.AtStake())
}

func TestItStartsFromAShippedScenarioOrADroppedFile(t *testing.T) {
	e := open(t)
	e.Click("scenario", "Two fords")
	assert.Len(t, e.screen.rules.Zones(), 2)
	e.Drop(fstest.MapFS{"mine.toml": {Data: []byte("name = \"Mine\"\nflag = []")}})
	e.See("Mine")
	assert.Empty(t, e.screen.rules.Flags())
	e.Drop(fstest.MapFS{"bad.toml": {Data: []byte("players = 5")}})
	e.See("players is 5")
	assert.Equal(t, "Mine", e.screen.rules.Name)
}
