package bot

import "github.com/kommandant/kommandant/sim/bot/internal/greedy"

// kind is a way to play.
type kind struct {
	name, about      string
	random, searches bool
	style            greedy.Style
}

var kinds = []kind{
	{name: Default, about: "plays like a sensible newcomer", style: greedy.Newcomer},
	{name: "holder", about: "packs the zone and fights for it", style: greedy.Holder},
	{name: "runner", about: "sends its fastest models after the flags", style: greedy.Runner},
	{name: "assassin", about: "hunts casters", style: greedy.Assassin},
	{name: "search", about: "tries its turn many ways on other dice, and plays the best", style: greedy.Newcomer, searches: true},
	{name: "random", about: "does anything legal", random: true},
}
