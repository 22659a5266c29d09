package hexmap

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/support/escape"
)

// The size of a holder's name, and the room for it, in hex radii.
const (
	nameSize  = 0.3
	nameWidth = 1.55
)

// shortNames returns what stands for each player's name on a hex. No two are the same.
func shortNames(players []*campaign.Player) map[string]string {
	short := map[string]string{}
	for _, p := range players {
		short[p.Name] = fit(p.Name)
	}
	for _, alike := range clashes(players, short) {
		for _, name := range alike {
			short[name] = fit(withoutCommonStart(name, alike))
		}
	}
	for _, alike := range clashes(players, short) {
		for _, name := range alike {
			joined := slices.IndexFunc(players, func(p *campaign.Player) bool { return p.Name == name })
			short[name] = fit(fmt.Sprint(joined+1, ". ", short[name]))
		}
	}
	return short
}

// fit cuts the end off a name that is too long for a hex.
func fit(name string) string {
	label := canvas.Label(canvas.Point{}, escape.Line(name), nameSize, palette.White).Strong()
	return canvas.Fitted(label, nameWidth).Text
}

// clashes returns the groups of names that have one short name.
func clashes(players []*campaign.Player, short map[string]string) [][]string {
	byShortName := map[string][]string{}
	for _, p := range players {
		byShortName[short[p.Name]] = append(byShortName[short[p.Name]], p.Name)
	}
	var groups [][]string
	for _, names := range byShortName {
		if len(names) > 1 {
			groups = append(groups, names)
		}
	}
	return groups
}

// withoutCommonStart keeps a name's first letters, and then goes on from where it
// differs from the likest of the others: "Alexander Smith" is "Al…Smith".
func withoutCommonStart(name string, alike []string) string {
	const firstLetters = 2
	// It goes back to the start of a word that is at most this far off.
	const maxStepBack = 2
	letters := []rune(name)
	common := 0
	for _, other := range alike {
		if other != name {
			common = max(common, commonStart(letters, []rune(other)))
		}
	}
	// A name that is the start of another ends in its last letters.
	common = min(common, len(letters)-1)
	from := max(0, common-maxStepBack)
	for i := from; i < common; i++ {
		if letters[i] == ' ' {
			from = i + 1
		}
	}
	if from <= firstLetters {
		return name
	}
	return string(letters[:firstLetters]) + "…" + string(letters[from:])
}

func commonStart(a, b []rune) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
