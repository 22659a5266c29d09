// Package assets holds the files that are built into the program. A later release
// may change any of them.
package assets

import (
	"embed"
	"io/fs"
)

var (
	//go:embed armies/*.toml
	armies embed.FS
	//go:embed armies/card-rules/*.toml
	cardRuleArmies embed.FS
	//go:embed scenarios/*.toml
	scenarios embed.FS
	//go:embed rules/*.toml
	rules embed.FS
	//go:embed terrain/*.toml
	terrain embed.FS
	//go:embed fonts/Inter-Regular.otf
	regular []byte
	//go:embed fonts/Inter-SemiBold.otf
	bold []byte
)

// Armies returns a TOML list for each sample army that has no card rules, numbered
// in the order in which they are offered. Their names and stats are invented.
func Armies() fs.FS { return inside(armies, "armies") }

// CardRuleArmies is [Armies] for the samples that have card rules.
func CardRuleArmies() fs.FS { return inside(cardRuleArmies, "armies/card-rules") }

// Scenarios returns a TOML file for each scenario, numbered in the order in which they are offered.
func Scenarios() fs.FS { return inside(scenarios, "scenarios") }

// Rules returns the TOML files of the library of card rules.
func Rules() fs.FS { return inside(rules, "rules") }

// Terrain returns a TOML file for each terrain layout. They are for a 48 in table.
func Terrain() fs.FS { return inside(terrain, "terrain") }

// RegularFont returns the OpenType file of the text in the window and the
// pictures, which the caller must not change. It is Inter 4.0, cut down to Latin,
// Greek, Cyrillic and a few signs, under the licence in fonts/OFL.txt.
func RegularFont() []byte { return regular }

// BoldFont is [RegularFont] for headings.
func BoldFont() []byte { return bold }

func inside(files fs.FS, folder string) fs.FS {
	sub, _ := fs.Sub(files, folder) // It fails only for a malformed name.
	return sub
}
