package main

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

const maxScriptLines = 40_000

// playScript referees typed actions, up to the first that is refused.
func playScript(c *console, game *record.Session, name, text string) error {
	if n := strings.Count(text, "\n"); n > maxScriptLines {
		return fmt.Errorf("%s: it has %d lines, and the limit is %d", name, n, maxScriptLines)
	}
	number := 0
	begun := false
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' || strings.HasPrefix(line, "```") {
			continue
		}
		if !begun && isTitle(game.State(), line) {
			fmt.Fprintf(c.log, "%s: line %d is taken for a title: %.60s\n", name, number, line)
			continue
		}
		begun = true
		if err := playLine(game, line); err != nil {
			return fmt.Errorf("%s: line %d: %w", name, number, err)
		}
	}
	if !begun && name != "" {
		fmt.Fprintf(c.log, "%s: it holds no action\n", name)
	}
	return nil
}

// isTitle reports whether a line at the top is prose. A mistyped action is not:
// it names a model, or is one word, or starts in lower case.
func isTitle(s *sim.State, line string) bool {
	words := strings.Fields(line)
	_, err := notation.Parse(s, line)
	return errors.Is(err, notation.ErrUnknownAction) && len(words) > 1 && s.Named(words[1]) == nil &&
		!unicode.IsLower([]rune(line)[0])
}

func playLine(game *record.Session, line string) error {
	if code, _, _ := strings.Cut(line, "#"); strings.EqualFold(strings.TrimSpace(code), "undo") {
		// A script speaks for all the players, so they agree.
		_, err := game.Undo(game.Undoable())
		return err
	}
	a, err := notation.Parse(game.State(), line)
	if err != nil {
		return err
	}
	if err := match.Permit(game.Record, &a); err != nil {
		return err
	}
	_, err = game.Do(a)
	return err
}
