package table

import (
	"errors"

	"github.com/kommandant/kommandant/sim"
)

// List is an army list as a player sent it.
type List struct {
	Text string `json:"text"` // a paste, or the name of a sample
	ListTerms
}

// ListTerms say how a host is to take a list.
type ListTerms struct {
	// Exact is set for TOML that a screen wrote. The player has seen those very models,
	// so no catalog may change them.
	Exact bool `json:"exact,omitempty"`
	// Over lets the list be over the limit of points. The other players agree by saying
	// again that they are ready.
	Over bool `json:"over,omitempty"`
}

// Mustered is a list that has been given its stats.
type Mustered struct {
	Army    sim.Army
	Summary string
	Remarks string
	Over    bool // the limit of points
}

func (t *Table) enlist(e Entry, list List) error {
	if t.session != nil {
		return errors.New("the saved game has its armies already")
	}
	m, err := t.host.Muster(list, e)
	if err != nil {
		return err
	}
	chair := &t.seating.Chairs[e]
	chair.List = list.Text
	chair.ListTerms = list.ListTerms
	chair.Army = m.Summary
	chair.Remarks = m.Remarks
	for i := range t.seating.Chairs {
		if c := &t.seating.Chairs[i]; c == chair || m.Over {
			c.Ready = c.Bot != ""
		}
	}
	return nil
}

// List returns the list of a place in the lobby, for a player who may change it.
func (t *Table) List(by, e Entry) (List, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if by == Nobody || !e.valid() || t.session != nil {
		return List{}, errNoListToEdit
	}
	chair := &t.seating.Chairs[e]
	if chair.Holder != by && chair.Bot == "" {
		return List{}, errNoListToEdit
	}
	list := List{chair.List, chair.ListTerms}
	if list.Text == "" && int(e) < len(t.host.Samples) {
		list.Text = t.host.Samples[e]
	}
	return list, nil
}

var errNoListToEdit = errors.New("that list is not yours to change")
