package army

import (
	"slices"
	"strings"

	"github.com/kommandant/kommandant/sim"
)

// faction is what a faction's name tells, however a list builder spells it.
type faction struct {
	name     string
	resource sim.Resource
	stems    []string // a word of the name starts with one of these
	forHire  bool     // other factions field its models
}

var factions = []faction{
	{name: "Cygnar", resource: sim.Focus, stems: []string{"cygnar"}},
	{name: "Khador", resource: sim.Focus, stems: []string{"khador"}},
	{name: "Cryx", resource: sim.Focus, stems: []string{"cryx"}},
	{name: "Protectorate", resource: sim.Focus, stems: []string{"protectorate", "menoth"}},
	{name: "Retribution", resource: sim.Focus, stems: []string{"retribution", "scyrah"}},
	{name: "Convergence", resource: sim.Focus, stems: []string{"convergence", "cyriss"}},
	{name: "Crucible Guard", resource: sim.Focus, stems: []string{"crucible"}},
	{name: "Mercenaries", resource: sim.Focus, stems: []string{"merc", "cephalyx"}, forHire: true},
	{name: "Trollbloods", resource: sim.Fury, stems: []string{"troll", "kriel"}},
	{name: "Circle", resource: sim.Fury, stems: []string{"circle", "orboros"}},
	{name: "Skorne", resource: sim.Fury, stems: []string{"skorne"}},
	{name: "Legion", resource: sim.Fury, stems: []string{"everblight"}},
	{name: "Minions", resource: sim.Fury, stems: []string{"minion", "thornfall", "blindwater"}, forHire: true},
	{name: "Grymkin", resource: sim.Fury, stems: []string{"grymkin"}},
	{name: "Khymaera", resource: sim.Fury, stems: []string{"khymaera"}},
	{name: "Infernals", resource: sim.Essence, stems: []string{"infernal"}},
}

// factionOf returns the faction that a name means. An unknown one keeps its name.
func factionOf(name string) faction {
	for _, f := range factions {
		if strings.EqualFold(name, f.name) {
			return f
		}
		for _, word := range words(name) {
			if slices.ContainsFunc(f.stems, func(stem string) bool { return strings.HasPrefix(word, stem) }) {
				return f
			}
		}
	}
	return faction{name: name}
}

// namesFaction reports whether a line is a faction's name and no more. Many models'
// names have their faction's in them.
func namesFaction(text string) bool {
	f := factionOf(text)
	if f.stems == nil {
		return false
	}
	return !slices.ContainsFunc(stems(text), func(word string) bool {
		inName := slices.Contains(stems(f.name), word) || word == "army" || word == "list"
		return !inName && !slices.ContainsFunc(f.stems, func(stem string) bool { return strings.HasPrefix(word+"s", stem) })
	})
}
