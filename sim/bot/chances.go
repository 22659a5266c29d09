package bot

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/eval"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// Chances returns the chance of each seat's side to win, by the evaluation with which expert
// plans. A win that k sides share counts 1/k. It was learnt on the starts of turns, and
// before the first turn it gives zeros.
func Chances(s *sim.State) (chances [sim.SeatCount]float64) {
	if s.Phase < sim.Playing {
		return chances
	}
	judge := eval.Judge{Network: &eval.Trained}
	for seat, chance := range judge.Chances(&view.Table{}, s) {
		chances[seat] = float64(chance) / float64(eval.Certain)
	}
	return chances
}
