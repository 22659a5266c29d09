// Package army reads army lists and gives their models stats.
//
// Stats come from the list itself or from a [Catalog] that the user supplies; a
// model that has none gets a marked stand-in. [Sample] needs no files.
package army

import (
	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/sim"
)

// Samples returns the one-word names of the sample armies. The first four are
// the default table. The first eight play by the core rules alone, and the rest have card rules.
func Samples() []string { return army.Samples() }

// Sample returns the sample army of that short or full name, in any case.
func Sample(name string) (sim.Army, bool) { return army.Sample(name) }

// Catalog holds the stats of models, by name. It is safe for concurrent use.
type Catalog struct{ cards *army.Catalog }

// ReadCatalog reads catalog files: the WHAC app's cards, Click'n Feat's models or
// their folder, or Kommandant's TOML, gzipped or not. Stats come from WHAC, and bases and
// boxes from Click'n Feat. TOML files correct both, and later files win.
func ReadCatalog(paths ...string) (*Catalog, error) {
	cards := &army.Catalog{}
	for _, path := range paths {
		if err := cards.AddFile(path); err != nil {
			return nil, err
		}
	}
	return &Catalog{cards}, nil
}

// List is an army list that has been given its stats.
type List struct {
	Army    sim.Army // ready for [sim.Setup.Enlist]
	Faction string
	// Points is what counts against a limit: the costs paid, less the battlegroup
	// points used. Whether that is too many is for the caller.
	Points int
	// Warnings say, by line, where the army may differ from what was meant.
	Warnings []string
}

// Parse returns the lists in a text, of which there is at least one. It takes what
// Conflict Chamber, War Room and the Mk4 app export, a list typed by hand, and
// Kommandant's TOML. The catalog may be nil.
func Parse(text string, catalog *Catalog) ([]List, error) {
	if catalog == nil {
		catalog = &Catalog{}
	}
	read, err := army.Read(text, catalog.cards)
	var lists []List
	for _, l := range read {
		lists = append(lists, List{l.Army(), l.Faction, l.Points(), l.Warnings()})
	}
	return lists, err
}
