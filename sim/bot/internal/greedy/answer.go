package greedy

import (
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// Answer returns the answer to the open question. It takes every free strike, turns aside all
// the damage that it can, and uses a card rule as the referee suggests unless that would do harm.
func Answer(s *sim.State) sim.Action {
	answer := sim.Action{Verb: sim.Answer, Seat: s.Question.Seat, Yes: true}
	if prompt, ruled := s.Asking(); ruled {
		answer.Yes = !doesHarm(s, &prompt)
	}
	return answer
}

// doesHarm reports whether a reaction would cost a caster its last points or its safety, or give up a zone.
func doesHarm(s *sim.State, prompt *sim.Prompt) bool {
	const pointsToKeep = 2
	bearer, actor := s.Model(prompt.Bearer), s.Model(prompt.Actor)
	price := cardrule.First(prompt.Text).Clauses[prompt.Line].Price.Points
	if price > 0 && bearer.Profile.Type == sim.Caster && bearer.Pool-price < pointsToKeep {
		return true
	}
	if prompt.Kind == sim.Charging {
		return actor.Profile.Type == sim.Caster
	}
	path := prompt.Usual.Path
	if len(path) == 0 || s.Opposes(actor.Seat, s.Question.Seat) {
		return false
	}
	moved := actor.Base
	moved.Center = path[len(path)-1]
	return s.InAnyZone(actor.Base) && !s.InAnyZone(moved)
}
