// Package pagetest opens HTML pages in Chromium, with no network but loopback.
package pagetest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

// Open shows the page at an address until the test ends. It skips the test if there is no Chromium.
func Open(t *testing.T, address string) *rod.Page {
	start := launcher.New().Bin(testenv.Need(t, "chromium")).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	browser := rod.New().ControlURL(start.MustLaunch()).Timeout(2 * time.Minute).MustConnect()
	t.Cleanup(func() {
		start.Kill()
		start.Cleanup()
	})
	return browser.MustPage(address).MustWaitLoad()
}

// OpenText is [Open] for a page that is yet to be put in a file.
func OpenText(t *testing.T, html string) *rod.Page {
	path := filepath.Join(t.TempDir(), "page.html")
	require.NoError(t, os.WriteFile(path, []byte(html), 0o600))
	return Open(t, "file://"+path)
}

// unreadable leaves out pictures of the table, whose few letters are part of the picture.
const unreadable = `() => {
	const faults = document.documentElement.scrollWidth > 390 ? ["the page scrolls sideways"] : [];
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	while (texts.nextNode()) {
		const text = texts.currentNode, element = text.parentElement;
		if (!text.data.trim() || !element.checkVisibility() || element.closest(".turn svg, .parts, title")) continue;
		const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
		if (size < 11.95) faults.push(text.data + " is " + size.toFixed(1) + " pixels high");
		for (const word of text.data.matchAll(/\p{L}{2,15}/gu)) {
			const range = new Range();
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			if (range.getClientRects().length > 1) faults.push(word[0] + " is broken over lines");
		}
	}
	for (const card of document.querySelectorAll(".card")) {
		if (card.scrollWidth > card.clientWidth) faults.push("a card is cut off: " + card.innerText.slice(0, 40));
	}
	return faults;
}`

// UnreadableOnAPhone makes a page 390 pixels wide, and lists what then reads badly.
func UnreadableOnAPhone(page *rod.Page) (faults []string) {
	for _, fault := range page.MustSetViewport(390, 844, 1, true).MustEval(unreadable).Arr() {
		faults = append(faults, fault.Str())
	}
	return faults
}
