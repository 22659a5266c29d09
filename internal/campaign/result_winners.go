package campaign

import (
	"errors"
	"fmt"
	"slices"
)

// SetWinners names one winner, or several who share the win.
func (t *TypedResult) SetWinners(names []string) {
	t.Winner = ""
	t.Winners = names
	if len(names) == 1 {
		t.Winner = names[0]
		t.Winners = nil
	}
}

// findWinners lists the winners as a saved game would: in the order of the match's players.
func (y *typing) findWinners(t *TypedResult) error {
	named := t.Winners
	if t.Winner != "" {
		named = append([]string{t.Winner}, named...)
	}
	standing := slices.DeleteFunc(slices.Clone(y.Forces), func(f *ForceReport) bool { return f.Retreat != "" })
	if len(named) == 0 && len(standing) == 1 {
		named = []string{standing[0].Player}
	}
	switch {
	case t.Draw == (len(named) > 0):
		return errors.New("a result has a winner, or winners who share the win, or is a draw, and must say which")
	case t.Draw:
		return y.shareAmongLeaders(standing)
	default:
		return y.shareAmong(named)
	}
}

func (y *typing) shareAmong(named []string) error {
	won := make([]bool, len(y.Forces))
	for _, name := range named {
		i, err := y.force(name)
		if err != nil {
			return err
		}
		if y.Forces[i].Retreat != "" {
			return fmt.Errorf("%s retreated, and so cannot win", y.Forces[i].Player)
		}
		won[i] = true
	}
	for i, force := range y.Forces {
		if won[i] {
			y.Winners = append(y.Winners, force.Player)
		}
	}
	return nil
}

func (y *typing) shareAmongLeaders(standing []*ForceReport) error {
	most := 0
	for _, force := range standing {
		most = max(most, force.Points)
	}
	for _, force := range standing {
		if force.Points == most {
			y.Winners = append(y.Winners, force.Player)
		}
	}
	if len(y.Winners) == 1 {
		return fmt.Errorf("%s alone has the most points, so it is no draw: name the winner, or the winners who share the win", y.Winners[0])
	}
	return nil
}
