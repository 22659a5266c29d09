package balance

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
)

// Headline says in a line which games these are.
func (r *Report) Headline() string {
	line := games(r.Games)
	switch {
	case r.Study.Saves != "":
		return line + " saved in " + r.Study.Saves
	case r.From != "":
		line += " from " + r.From
	}
	if len(r.Study.RuleSets) > 1 {
		line += " under each set of rules"
	}
	line += fmt.Sprintf(", seed %d", r.Seed)
	if r.Interrupted {
		line += ", stopped early"
	}
	return line
}

// Method says who played, and what the games left out.
func (r *Report) Method() []string {
	lines := r.whoPlayed()
	for _, army := range r.Ignored {
		if len(army.StandIns) > 0 {
			lines = append(lines, fmt.Sprintf("Stand-ins in %s, with guessed stats: %s.", army.Army, strings.Join(army.StandIns, "; ")))
		}
		if len(army.Rules) > 0 {
			lines = append(lines, fmt.Sprintf("Card rules of %s that the referee did not apply, or not in full: %s.", army.Army, strings.Join(army.Rules, "; ")))
		}
	}
	if len(r.Ignored) == 0 {
		lines = append(lines, "No model was a stand-in, and no card rule was ignored.")
	}
	return append(lines, r.Notes...)
}

func (r *Report) whoPlayed() []string {
	var names []string
	if r.Study.Saves != "" {
		for _, b := range r.Bots {
			names = append(names, fmt.Sprintf("%s (in %s)", b.Name, games(b.Games)))
		}
		return []string{"Seats were played by: " + narrate.List(names) + "."}
	}
	for _, p := range r.playersAsSet() {
		names = append(names, r.PlayerTitle(p))
	}
	seatings := int64(len(Seatings(&r.Set.Rules)))
	seating := fmt.Sprintf("They took all %d seatings in turn", seatings)
	terrain := "placed the terrain themselves"
	deals := "made no deals"
	switch {
	case r.FixedSeats():
		seating = "They kept their seats"
	case r.Study.RollOff:
		seating = "They rolled off for their seats"
	case r.Games < seatings:
		seating = "They changed seats after each game"
	case seatings == 2:
		seating = "They took each seat in turn"
	}
	switch {
	case r.From != "" && len(r.Set.Terrain) > 0, r.FixedSeats():
		terrain = "used the position's terrain"
	case r.Terrain != "":
		terrain = "played on the terrain " + r.Terrain
	case r.Set.Rules.TerrainPieces == 0:
		terrain = "played on a bare table"
	}
	if r.Deals {
		deals = "made deals"
	}
	counting := "A win shared by k counts 1/k."
	if r.Set.Rules.Teams {
		counting = "The first and third were partners throughout, and so were the others. A team's win counts for both, and a tie as a half."
	}
	who := "Bots played every game: " + narrate.List(names) + "."
	if r.Study.Effort > 0 {
		who += fmt.Sprintf(" Their effort was %d.", r.Study.Effort)
	}
	if r.Study.Pool > 0 {
		who += fmt.Sprintf(" Each table was drawn from a pool of %d armies, which took the seats in rotation.", r.Study.Pool)
	}
	return []string{
		who,
		narrate.List([]string{seating, terrain, deals}) + ". " + counting,
	}
}

// ReplayCommand returns the command that opens the typical game, or makes a save of it.
func (r *Report) ReplayCommand() string {
	if r.Study.Saves != "" {
		return "kommandant replay " + escape.ShellWord(r.Examples.Typical.File)
	}
	return fmt.Sprintf("%s --game %d --save typical.jsonl", strings.Join(r.command(), " "), r.Examples.Typical.Seed)
}

// command returns the words of a command line that plays such games.
func (r *Report) command() []string {
	words := []string{"kommandant", "balance"}
	for _, flag := range r.Study.Flags {
		words = append(words, escape.ShellWord(flag))
	}
	return words
}
