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
func (r *resultReader) findWinners(t *TypedResult) error {
	named := t.Winners
	if t.Winner != "" {
		named = append([]string{t.Winner}, named...)
	}
	standing := slices.DeleteFunc(slices.Clone(r.Forces), func(f *ForceReport) bool { return f.Retreat != "" })
	if len(named) == 0 && len(standing) == 1 {
		named = []string{standing[0].Player}
	}
	switch {
	case t.Draw == (len(named) > 0):
		return errors.New("a result has a winner, or winners who share the win, or is a draw, and must say which")
	case t.Draw:
		return r.shareAmongLeaders(standing)
	default:
		return r.shareAmong(named)
	}
}

func (r *resultReader) shareAmong(named []string) error {
	won := make([]bool, len(r.Forces))
	for _, name := range named {
		i, err := r.findForce(name)
		if err != nil {
			return err
		}
		if r.Forces[i].Retreat != "" {
			return fmt.Errorf("%s retreated, and so cannot win", r.Forces[i].Player)
		}
		won[i] = true
	}
	for i, force := range r.Forces {
		if won[i] {
			r.Winners = append(r.Winners, force.Player)
		}
	}
	return nil
}

func (r *resultReader) shareAmongLeaders(standing []*ForceReport) error {
	most := 0
	for _, force := range standing {
		most = max(most, force.Points)
	}
	for _, force := range standing {
		if force.Points == most {
			r.Winners = append(r.Winners, force.Player)
		}
	}
	if len(r.Winners) == 1 {
		return fmt.Errorf("%s alone has the most points, so it is no draw: name the winner, or the winners who share the win", r.Winners[0])
	}
	return nil
}
