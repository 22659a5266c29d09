package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheSameSeedGivesTheSameWeightsOnAnyWorkers(t *testing.T) {
	quiet := func(string, ...any) {}
	plan := schedule{seed: 1, greedyGames: 2 * gamesPerMatch, expertGames: 2, generations: 1, workers: 1}
	alone, err := train(plan, quiet)
	require.NoError(t, err)
	plan.workers = 3
	together, err := train(plan, quiet)
	require.NoError(t, err)
	assert.Equal(t, alone, together)
	assert.NotEqual(t, newLearner(plan.seed).network(), alone)
}

func TestStudyLowersTheLossAndWholeNumbersAgreeWithIt(t *testing.T) {
	games, err := playGames(1, 4*gamesPerMatch, nil, 1)
	require.NoError(t, err)
	student := newLearner(1)
	before := student.loss(games)
	student.study(games, 5, true)
	assert.Less(t, student.loss(games), before)
	for i := range games[0].positions {
		position := &games[0].positions[i]
		predicted, _ := student.predict(position)
		for seat, share := range student.network().Shares(position) {
			assert.InDelta(t, predicted[seat], float64(share)/(1<<16), 0.01)
		}
	}
}
