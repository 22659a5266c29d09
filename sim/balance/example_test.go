package balance_test

import (
	"context"
	"fmt"
	"log"

	"github.com/kommandant/kommandant/sim/balance"
)

func ExampleRun() {
	experiment := balance.Experiment{Games: 24, Seed: 1, Against: []balance.Change{{Name: "flag_from_round", Value: "2"}}}
	result, err := balance.Run(context.Background(), experiment, balance.Options{})
	if err != nil {
		log.Fatal(err)
	}
	// Printing the result gives the whole report, and json.Marshal its figures.
	fmt.Println(result.Games(), "games under each set of rules")
	// Output: 24 games under each set of rules
}
