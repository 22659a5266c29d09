package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// perPlayer spreads a flag's values over the seats in play: one for all, or one each.
// Without any, each is empty.
func perPlayer(rules *sim.Settings, flag string, values []string) (each [sim.SeatCount]string, err error) {
	seats := slices.Collect(rules.Seats().All())
	if len(values) > 1 && len(values) != len(seats) {
		return each, wrongCount(flag, len(seats), len(values))
	}
	for i, seat := range seats {
		if len(values) > 0 {
			each[seat] = values[i%len(values)]
		}
	}
	return each, nil
}

func wrongCount(flag string, players, names int) error {
	return usagef("%s takes one name or %s, not %d", flag, narrate.PlayerCount(players), names)
}

// checkBots refuses a flag that names a bot that there is not.
func checkBots(flag string, names []string) error {
	for _, name := range names {
		if _, err := bot.New(name, 0); err != nil {
			return usagef("%s: %w", flag, err)
		}
	}
	return nil
}

// effortFlag is how many times its usual work an expert bot does. It is 0 if it is not given.
type effortFlag int

func (e *effortFlag) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil || bot.CheckEffort(n) != nil {
		return fmt.Errorf("%.40q is not a whole number from 1 to %d", text, bot.MaxEffort)
	}
	*e = effortFlag(n)
	return nil
}

// bots holds a bot for each of the set-up's players, who change seats at the roll-off.
type bots [sim.SeatCount]*bot.Bot

// botsFor gives each player the bot named, or else the one that the game has.
func botsFor(s *sim.State, named [sim.SeatCount]string, seed *uint64, effort effortFlag) (b bots, err error) {
	for _, p := range s.Players {
		if b[p.Entry], err = bot.New(cmp.Or(named[p.Entry], p.Bot, bot.Default), seedOrAny(seed)); err != nil {
			return b, err
		}
		if err := b[p.Entry].SetEffort(cmp.Or(int(effort), 1)); err != nil {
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
