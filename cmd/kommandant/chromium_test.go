package main

import (
	"encoding/json"
	"image"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

// tab is the browser client in a real Chromium, driven by its mouse and keys.
type tab struct {
	*rod.Page
	t *testing.T
}

// plainHost is loopback under a name that Chromium does not trust, as with a link on a
// club's network. Such a page has no clipboard API, and cannot ask for the keyboard's layout.
const plainHost = "table.test"

func overPlainHTTP(link string) string { return strings.Replace(link, "127.0.0.1", plainHost, 1) }

func openTab(t *testing.T, link string) *tab {
	b := blankTab(t)
	b.MustSetViewport(1280, 800, 1, false).MustNavigate(link)
	return b
}

func blankTab(t *testing.T) *tab {
	chromium := launcher.New().Bin(testenv.Need(t, "chromium")).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("use-gl", "angle").Set("use-angle", "swiftshader").Set("enable-unsafe-swiftshader").
		Set("disable-component-update").Set("disable-quic").Set("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	control, err := chromium.Launch()
	require.NoError(t, err)
	browser := rod.New().ControlURL(control).NoDefaultDevice()
	t.Cleanup(func() {
		chromium.Kill()
		chromium.Cleanup()
	})
	require.NoError(t, browser.Connect())
	browser = browser.WithPanic(func(problem any) { t.Fatal(problem) })
	page := browser.MustPage()
	// The page also counts the notes that it plays.
	page.MustEvalOnNewDocument(`window.` + screenmap.Variable + ` = ""; window.notes = 0;
		const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); }`)
	return &tab{page, t}
}

// until has the patience for a busy machine, and does not count the time in which the host builds the client.
func (b *tab) until(what string, passes func(*screenmap.Map) bool) {
	b.t.Helper()
	const patience = 90 * time.Second
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		var m screenmap.Map
		if result, err := b.Eval(`() => window.` + screenmap.Variable); err == nil && json.Unmarshal([]byte(result.Value.Str()), &m) == nil && passes(&m) {
			return
		}
		said := b.loadingStatus()
		if strings.Contains(said, "is building") {
			deadline = time.Now().Add(patience)
		}
		if time.Now().After(deadline) || strings.Contains(said, "The table cannot open") {
			b.t.Fatalf("waited in vain for %s; the page has:\n%s\n%s", what, strings.Join(m.Names(), " | "), said)
		}
	}
}

func (b *tab) see(name string) (item screenmap.Item) {
	b.t.Helper()
	b.until(name, func(m *screenmap.Map) (found bool) {
		item, found = m.Find(name)
		return found
	})
	return item
}

func (b *tab) move(to image.Point) {
	b.t.Helper()
	b.Mouse.MustMoveTo(float64(to.X), float64(to.Y))
	b.until("the pointer", func(m *screenmap.Map) bool { return m.Pointer == to })
}

func (b *tab) press() {
	b.t.Helper()
	b.until("the time for a double click to pass", func(m *screenmap.Map) bool { return !m.JustClicked })
	b.Mouse.MustDown(proto.InputMouseButtonLeft)
	b.until("the press", func(m *screenmap.Map) bool { return m.Down })
}

func (b *tab) release() {
	b.t.Helper()
	b.Mouse.MustUp(proto.InputMouseButtonLeft)
	b.until("the release", func(m *screenmap.Map) bool { return !m.Down })
}

func (b *tab) click(name string) {
	b.t.Helper()
	b.move(b.see(name).Center())
	b.press()
	b.release()
}

// paste puts text on the clipboard, and presses Ctrl+V.
func (b *tab) paste(text string) {
	b.t.Helper()
	b.copy(text)
	b.pressWithCtrl("v", "KeyV", 'V')
}

func (b *tab) copy(text string) {
	b.t.Helper()
	require.NoError(b.t, proto.BrowserGrantPermissions{
		Permissions: []proto.BrowserPermissionType{proto.BrowserPermissionTypeClipboardSanitizedWrite},
	}.Call(b.Browser()))
	b.MustEval(`text => navigator.clipboard.writeText(text)`, text)
}

// pressWithCtrl presses a key, given by its letter, its place, and the letter that the system takes it for.
func (b *tab) pressWithCtrl(key, code string, shortcut rune) {
	b.t.Helper()
	const ctrl = 2
	for _, event := range []proto.InputDispatchKeyEventType{proto.InputDispatchKeyEventTypeRawKeyDown, proto.InputDispatchKeyEventTypeKeyUp} {
		require.NoError(b.t, proto.InputDispatchKeyEvent{Type: event, Modifiers: ctrl, Key: key, Code: code, WindowsVirtualKeyCode: int(shortcut)}.Call(b))
	}
}

// loadingStatus is what the page says in place of the client, if anything.
func (b *tab) loadingStatus() string {
	result, err := b.Eval(`() => document.body.innerText`)
	if err != nil {
		return "" // The page is being reloaded.
	}
	return result.Value.Str()
}
