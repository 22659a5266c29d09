package ui

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/render/window/internal/platform"
)

func TestAControlClickIsARightClickToItsEnd(t *testing.T) {
	var r inputReader
	left, right := buttons{Left: true}, buttons{Right: true}
	press, release := input{pressed: left, down: left}, input{released: left}
	r.controlClick(&press, true)
	r.controlClick(&release, false) // the key came up first
	assert.Equal(t, []input{{pressed: right, down: right}, {released: right}}, []input{press, release})

	press = input{pressed: left, down: left}
	r.controlClick(&press, false)
	assert.Equal(t, input{pressed: left, down: left}, press)
}

func TestLosingTheFocusIsNoRelease(t *testing.T) {
	releases := func(focusAtPress, focusAtRelease bool) bool {
		var r inputReader
		release := input{released: buttons{Left: true}}
		r.voidRelease(&input{pressed: buttons{Left: true}}, func() bool { return focusAtPress })
		r.voidRelease(&release, func() bool { return focusAtRelease })
		return release.released[Left]
	}
	assert.False(t, releases(true, false))
	assert.True(t, releases(true, true))
	assert.True(t, releases(false, false), "some systems never report the focus")
}

func TestATrackpadsFractionsAddUpToNotches(t *testing.T) {
	f, notches := newFrame(), 0
	for range 10 {
		pass(f, input{wheel: 0.25}, func() { notches += f.Notches(f.Bounds) })
	}
	assert.Equal(t, 2, notches)
}

func TestEscapeLeavesAFieldAndClosesItsModalOnlyIfItIsEmpty(t *testing.T) {
	for text, closes := range map[string]bool{"": true, "3 5": false} {
		f := newFrame()
		field := Field{Text: text}
		dismissed := false
		screen := func() { dismissed = f.Modal("Dice", 300, 200, func(body Rect) { f.Field(body, &field) }) }
		f.Focus(&field)
		pass(f, input{}, screen)
		pass(f, input{keys: []ebiten.Key{ebiten.KeyEscape}}, screen)
		assert.Equal(t, closes, dismissed, text)
		assert.False(t, f.Focused(&field))
	}
}

type editor struct {
	stake  string
	closed bool
}

func (*editor) Frame(*Frame)      {}
func (e *editor) AtStake() string { return e.stake }
func (e *editor) Close()          { e.closed = true }

func TestClosingTheWindowAsksOnlyIfSomethingWouldBeLost(t *testing.T) {
	safe := &editor{}
	(&App{stack: []Screen{safe}}).close()
	assert.True(t, safe.closed)

	beneath := &editor{stake: "An army."}
	a := &App{stack: []Screen{beneath, &editor{}}}
	a.close()
	require.NotNil(t, a.closing)
	assert.False(t, beneath.closed)
	a.close()
	assert.True(t, beneath.closed)
}

func TestTheFirstWindowLeavesRoomForTheSystemsBars(t *testing.T) {
	for monitor, want := range map[[2]int][2]int{{1366, 768}: {1366, 678}, {1920, 1080}: {1440, 920}, {3840, 2160}: {2880, 1800}, {}: {1440, 920}} {
		w, h := firstSize(monitor[0], monitor[1])
		assert.Equal(t, want, [2]int{w, h})
	}
}

func TestAnEditByTheSystemKeepsToTheFieldsLimitsAndLosesOnlyWhatIsNew(t *testing.T) {
	f, field := newFrame(), Field{Text: "ad", Limit: 5}
	f.Focus(&field)
	changed := false
	edit := platform.Typing{Text: "aЖ\nbcccd", Caret: 8, Anchor: 8}
	pass(f, input{edit: &edit}, func() { changed = f.Field(f.Bounds, &field) })
	assert.True(t, changed)
	assert.Equal(t, "aЖ bd", field.Text)
}

func TestAnInputMethodsUnfinishedTextShowsAndTakesTheKeys(t *testing.T) {
	f, field := newFrame(), Field{Text: "a"}
	f.Focus(&field)
	in := input{keys: []ebiten.Key{ebiten.KeyBackspace}, chars: []rune("n")}
	in.takeEditing(platform.EditorNews{Unfinished: "ñ", Composing: true})
	pass(f, in, func() { f.Field(Rect{0, 0, 200, 32}, &field) })
	assert.Equal(t, "a", field.Text)
	assert.True(t, slices.ContainsFunc(f.ops, func(o op) bool { return o.text == "ñ" }))
}
