// Train learns the weights with which the expert bot judges positions, and writes them as Go:
//
//	go generate ./sim/bot/internal/eval
//
// It starts from nothing. The first generation of games is greedy's, in random styles. Each later
// one is played by experts that use the network learnt so far. The same seed gives the same
// weights on every machine, whatever the number of workers.
package main

import (
	"flag"
	"log"
	"runtime"

	"github.com/kommandant/kommandant/sim/bot/internal/eval"
)

func main() {
	var (
		out         = flag.String("out", "weights.go", "the file to write")
		seed        = flag.Uint64("seed", 1, "the seed of every game, and of the learning")
		greedyGames = flag.Int("greedy", 16_000, "the games of the first generation")
		expertGames = flag.Int("expert", 2_400, "the games of each later generation")
		generations = flag.Int("generations", 3, "the generations after the first")
		workers     = flag.Int("workers", runtime.NumCPU(), "how many games to play at once")
	)
	flag.Parse()
	log.SetFlags(0)
	network, err := train(schedule{*seed, *greedyGames, *expertGames, *generations, *workers}, log.Printf)
	if err == nil {
		err = writeWeights(*out, network)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// schedule is how much to play.
type schedule struct {
	seed                     uint64
	greedyGames, expertGames int
	generations              int
	workers                  int
}

// Passes over the games after the first generation, and after each later one.
const firstEpochs, laterEpochs = 3, 2

func train(plan schedule, report func(format string, args ...any)) (*eval.Network, error) {
	student := newLearner(plan.seed)
	next := plan.seed << 32
	var games []game
	for generation := range 1 + plan.generations {
		count, epochs, network := plan.greedyGames, firstEpochs, (*eval.Network)(nil)
		if generation > 0 {
			count, epochs, network = plan.expertGames, laterEpochs, student.network()
		}
		fresh, err := playGames(next, count, network, plan.workers)
		if err != nil {
			return nil, err
		}
		next += uint64(count)
		report("generation %d: %d games, on which the loss so far is %.4f bits", generation, count, student.loss(fresh))
		// The older half makes way, since its games were played less well.
		games = append(games[len(games)/2:], fresh...)
		for epoch := range epochs {
			student.study(games, epochs-epoch, generation == 0 && epoch == 0)
		}
		report("generation %d: the loss on them is now %.4f bits", generation, student.loss(fresh))
	}
	return student.network(), nil
}
