package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// perPlayer spreads a flag's one or four values over the players. Without any,
// each is empty.
func perPlayer(flag string, values []string) (each [sim.SeatCount]string, err error) {
	switch len(values) {
	case 0:
	case 1, sim.SeatCount:
		copy(each[:], slices.Repeat(values, sim.SeatCount))
	default:
		err = usagef("%s takes one name or four, not %d", flag, len(values))
	}
	return each, err
}

// botNames is [perPlayer] for a flag that names bots.
func botNames(flag string, values []string) (each [sim.SeatCount]string, err error) {
	if each, err = perPlayer(flag, values); err != nil {
		return each, err
	}
	for i := range values {
		if _, err := bot.New(each[i], 0); err != nil {
			return each, usagef("%s: %w", flag, err)
		}
	}
	return each, nil
}

// bots holds a bot for each of the set-up's players, who change seats at the roll-off.
type bots [sim.SeatCount]*bot.Bot

// botsFor gives each player the bot named, or else the one that the game has.
func botsFor(s *sim.State, named [sim.SeatCount]string, seed *uint64) (b bots, err error) {
	for _, p := range s.Players {
		if b[p.Entry], err = bot.New(cmp.Or(named[p.Entry], p.Bot, bot.Default), seedOrAny(seed)); err != nil {
			return b, err
		}
	}
	return b, nil
}

func (b bots) next(s *sim.State) sim.Action { return b[s.Players[s.ToAct()].Entry].Next(s) }

// seedOrAny returns the seed that a flag gives, or else a random one.
func seedOrAny(seed *uint64) uint64 { return *cmp.Or(seed, new(rand.Uint64())) }

// diceSeed returns the seed that a flag gives, or nil for a fresh one.
func diceSeed(seed *uint64) *sim.Seed {
	if seed == nil {
		return nil
	}
	return new(sim.SeedOf(*seed))
}

// playBots plays a game to its end.
func playBots(game *record.Session, named [sim.SeatCount]string, seed *uint64) error {
	players, err := botsFor(game.State(), named, seed)
	for s := game.State(); s.Phase != sim.Over && err == nil; s = game.State() {
		_, err = game.Do(players.next(s))
	}
	return err
}
