// Hashes plays seeded games and prints what every machine must agree on.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
)

func main() {
	for seed := range 4 {
		if err := play(seed); err != nil {
			log.Fatal(err)
		}
	}
}

// play goes through all the samples, with and without house rules and a random bot.
func play(seed int) error {
	setup, name := sim.Setup{Rules: sim.DefaultSettings()}, []string{"greedy", "random"}[seed/3]
	r := &setup.Rules
	if seed == 2 {
		r.KillCredit = true
		r.Surrender = true
		r.CommandGroups = true
		r.ChainOfCommand = true
	}
	for seat := range sim.AllSeats.All() {
		sample, _ := army.Sample(army.Samples()[(4*seed+int(seat))%len(army.Samples())])
		setup.Enlist(seat, sample)
	}
	session, err := record.Start(record.Header{Setup: setup, Seed: new(sim.SeedOf(uint64(seed)))})
	if err != nil {
		return err
	}
	player, err := bot.New(name, uint64(seed))
	for err == nil && session.State().Phase != sim.Over {
		_, err = session.Do(player.Next(session.State()))
	}
	// The save holds the hash after every action.
	fmt.Printf("seed %d: %d actions, state %s, save %x\n",
		seed, len(session.Steps()), session.State().Hash(), sha256.Sum256(session.Bytes()))
	return err
}
