package bot

import "github.com/kommandant/kommandant/sim/bot/internal/intent"

// kind is a way to play.
type kind struct {
	name, label, about string
	method             method
	plan               intent.Plan // of a bot that has but one
}

// method is how a bot comes by its turn.
type method uint8

const (
	byOneStyle method = iota // greedy, in the kind's style
	byStyles                 // greedy, in the style that does best on trial
	byPlanning               // greedy, under the best plan that it can breed
	byChance
)

var kinds = []kind{
	{name: Default, label: "Easy", about: "plays like a sensible newcomer", plan: intent.Plan{Style: intent.Newcomer}},
	{name: "holder", label: "Easy: holder", about: "packs the zone and fights for it", plan: intent.Plan{Style: intent.Holder}},
	{name: "runner", label: "Easy: runner", about: "sends its fastest models after the flags", plan: intent.Plan{Style: intent.Runner}},
	{name: "assassin", label: "Easy: assassin", about: "hunts casters", plan: intent.Plan{Style: intent.Assassin}},
	{name: "search", label: "Club", about: "tries its turn many ways on other dice, and plays the best", method: byStyles},
	{name: "expert", label: "Expert", about: "plans its whole turn, and plays for its share of the win", method: byPlanning},
	{name: "random", label: "Random", about: "does anything legal", method: byChance},
}
