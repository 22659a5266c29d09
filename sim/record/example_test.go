package record_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
	"github.com/kommandant/kommandant/sim/record"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func play(game *record.Session, line string) {
	action, err := notation.Parse(game.Record().State(), line)
	check(err)
	_, err = game.Do(action)
	check(err)
}

// A game is saved as it is played, taken up again, and replayed.
func Example() {
	folder, err := os.MkdirTemp("", "saves")
	check(err)
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "game.jsonl")

	setup, err := notation.ParsePosition(`model = [{ id = "kara", seat = "sw", at = [10, 10] }]`, nil)
	check(err)
	game, err := record.Start(setup, sim.SeedOf(1))
	check(err)
	check(game.SaveAs(path))
	play(game, "move kara 10 12")
	check(game.Close())

	game, err = record.Open(path)
	check(err)
	check(game.Undo(1))
	play(game, "run kara 10 20")
	play(game, "end")
	check(game.Close())

	saved, err := record.Read(path)
	check(err)
	for i, step := range saved.Steps() {
		fmt.Printf("kara is at %v: %s\n", saved.StateAt(i).Named("kara").Base.Center, step.Text)
	}
	fmt.Println(saved.Verify())
	// Output:
	// kara is at (10, 10): run kara 10 20
	// kara is at (10, 20): end
	// <nil>
}
