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
}

var factions = []faction{
	{"Cygnar", sim.Focus, []string{"cygnar"}},
	{"Khador", sim.Focus, []string{"khador"}},
	{"Cryx", sim.Focus, []string{"cryx"}},
	{"Protectorate", sim.Focus, []string{"protectorate", "menoth"}},
	{"Retribution", sim.Focus, []string{"retribution"}},
	{"Convergence", sim.Focus, []string{"convergence", "cyriss"}},
	{"Mercenaries", sim.Focus, []string{"merc"}},
	{"Trollbloods", sim.Fury, []string{"troll", "kriel"}},
	{"Circle", sim.Fury, []string{"circle", "orboros"}},
	{"Skorne", sim.Fury, []string{"skorne"}},
	{"Legion", sim.Fury, []string{"everblight"}},
	{"Minions", sim.Fury, []string{"minion", "thornfall", "blindwater"}},
	{"Grymkin", sim.Fury, []string{"grymkin"}},
	{"Khymaera", sim.Fury, []string{"khymaera"}},
	{"Infernals", sim.Essence, []string{"infernal"}},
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
