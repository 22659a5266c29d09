package greedy

import "github.com/kommandant/kommandant/sim"

// Answer returns the answer to the open question. It takes every free strike, and turns
// aside all the damage that it can.
func Answer(s *sim.State) sim.Action {
	return sim.Action{Verb: sim.Answer, Seat: s.Question.Seat, Yes: true}
}
