package main

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
)

var firefoxPicture = flag.String("firefox", "", "try the client in firefox-esr, and write a screenshot to this file")

func TestFirefoxJoinsAGameAndMovesAModel(t *testing.T) {
	if *firefoxPicture == "" {
		t.Skip("it runs with -firefox FILE")
	}
	link, rest := hostSkirmish(t)
	b := openFirefox(t, link)
	b.click("Take this seat")
	b.see("I am ready")
	b.typeText("Zoë")
	b.see("Zoë")
	b.click("I am ready")

	b.see("End turn")
	scout := b.see("model scout").Center()
	b.drag(scout, scout.Add(image.Pt(0, -20)), scout.Add(image.Pt(0, -40)))
	awaitVerb(t, rest, sim.Move)
	assert.Contains(t, rest.State().Players[sim.SW].Name, "Zoë")

	b.see("Scout advances")
	var shot struct{ Data []byte }
	b.call("browsingContext.captureScreenshot", fields{"context": b.tab}, &shot)
	require.NoError(t, os.WriteFile(*firefoxPicture, shot.Data, 0o600))
}

// firefox is the browser client in a real Firefox, driven by WebDriver BiDi.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
}

// fields is a JSON object.
type fields = map[string]any

// offlinePrefs stop the background requests that a remotely driven Firefox still makes.
// With no names to look up, it can reach only the host's address.
const offlinePrefs = `user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

func openFirefox(t *testing.T, link string) *firefox {
	profile := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(offlinePrefs), 0o600))
	browser := exec.Command(testenv.Need(t, "firefox-esr"), "--profile", profile, "--remote-debugging-port", "0", "about:blank")
	// Without a display it has no WebGL.
	browser.Env = append(os.Environ(), "DISPLAY="+windowtest.Display(t, image.Pt(1400, 1000)), "HOME="+profile)
	log, err := browser.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, browser.Start())
	t.Cleanup(func() {
		_ = browser.Process.Signal(os.Interrupt) // It may have ended already.
		_ = browser.Wait()
	})

	b := &firefox{t: t}
	b.socket, _, err = websocket.Dial(t.Context(), bidiAddress(t, log)+"/session", nil) //nolint:bodyclose // Dial's doc says never to.
	require.NoError(t, err)
	b.socket.SetReadLimit(-1)
	b.call("session.new", fields{"capabilities": fields{}}, nil)
	var tab struct{ Context string }
	b.call("browsingContext.create", fields{"type": "tab"}, &tab)
	b.tab = tab.Context
	b.call("browsingContext.setViewport", fields{"context": b.tab, "viewport": fields{"width": 1280, "height": 800}}, nil)
	b.call("script.addPreloadScript", fields{"functionDeclaration": `() => { window.` + screenmap.Variable + ` = "" }`}, nil)
	b.call("browsingContext.navigate", fields{"context": b.tab, "url": link, "wait": "interactive"}, nil)
	return b
}

func bidiAddress(t *testing.T, log io.Reader) string {
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); found {
			go io.Copy(io.Discard, log) //nolint:errcheck // It only keeps the pipe from filling.
			return address
		}
	}
	t.Fatal("Firefox did not start")
	return ""
}

func (b *firefox) call(method string, params fields, result any) {
	b.t.Helper()
	require.NoError(b.t, wsjson.Write(b.t.Context(), b.socket, fields{"id": 1, "method": method, "params": params}))
	answer := struct {
		Error, Message string
		Result         any
	}{Result: result}
	require.NoError(b.t, wsjson.Read(b.t.Context(), b.socket, &answer))
	require.Empty(b.t, answer.Error, "%s: %s", method, answer.Message)
}

func (b *firefox) evaluate(expression string) string {
	var answer struct{ Result struct{ Value string } }
	b.call("script.evaluate", fields{"expression": expression, "target": fields{"context": b.tab}, "awaitPromise": false}, &answer)
	return answer.Result.Value
}

func (b *firefox) until(what string, passes func(*screenmap.Map) bool) {
	b.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); ; time.Sleep(100 * time.Millisecond) {
		var m screenmap.Map
		if json.Unmarshal([]byte(b.evaluate("window."+screenmap.Variable)), &m) == nil && passes(&m) {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s; the page has %q\n%s", what, m.Names(), b.evaluate("document.body.innerText"))
		}
	}
}

func (b *firefox) see(name string) (item screenmap.Item) {
	b.t.Helper()
	b.until(name, func(m *screenmap.Map) (found bool) {
		item, found = m.Find(name)
		return found
	})
	return item
}

func (b *firefox) perform(device string, actions ...fields) {
	b.call("input.performActions", fields{"context": b.tab, "actions": []fields{{"type": device, "id": device, "actions": actions}}}, nil)
}

func (b *firefox) move(to image.Point) {
	b.perform("pointer", fields{"type": "pointerMove", "x": to.X, "y": to.Y})
	b.until(fmt.Sprint("the pointer at ", to), func(m *screenmap.Map) bool { return m.Pointer == to && !m.JustClicked })
}

func (b *firefox) drag(from image.Point, through ...image.Point) {
	b.move(from)
	b.perform("pointer", fields{"type": "pointerDown", "button": 0})
	b.until("the press", func(m *screenmap.Map) bool { return m.Down })
	for _, at := range through {
		b.move(at)
	}
	b.perform("pointer", fields{"type": "pointerUp", "button": 0})
	b.until("the release", func(m *screenmap.Map) bool { return !m.Down })
}

func (b *firefox) click(name string) { b.drag(b.see(name).Center()) }

func (b *firefox) typeText(text string) {
	for _, letter := range text {
		b.perform("key", fields{"type": "keyDown", "value": string(letter)}, fields{"type": "keyUp", "value": string(letter)})
	}
}
