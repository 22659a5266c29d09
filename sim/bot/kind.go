package bot

import "github.com/kommandant/kommandant/sim/bot/internal/intent"

// kind is a way to play.
type kind struct {
	name, about string
	method      method
	style       intent.Style
}

// method is how a bot comes by its turn.
type method uint8

const (
	byOneStyle method = iota // greedy, in the kind's style
	byStyles                 // greedy, in the style that does best on trial
	byChance
)

var kinds = []kind{
	{name: Default, about: "plays like a sensible newcomer", style: intent.Newcomer},
	{name: "holder", about: "packs the zone and fights for it", style: intent.Holder},
	{name: "runner", about: "sends its fastest models after the flags", style: intent.Runner},
	{name: "assassin", about: "hunts casters", style: intent.Assassin},
	{name: "search", about: "tries its turn many ways on other dice, and plays the best", method: byStyles},
	{name: "random", about: "does anything legal", method: byChance},
}
