package record

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/sim"
)

// Verification is what [Record.Verify] could check.
type Verification struct {
	Actions int // undone ones too
	// Dice is set if the save holds its seeds, so that all its dice were checked.
	Dice bool
	// Pledge is the host's, if the dice to the end came from one.
	Pledge *Pledge
	// Outdated counts the actions that today's rules would refuse or rule otherwise. In a
	// game begun under an earlier revision they are no fault.
	Outdated int
}

// Verify plays every recorded action through the rules again, and names the
// first that does not give the recorded events. The rules of earlier revisions are
// gone, so of such a game only the hashes and the dice can fail.
func (r *Record) Verify() (Verification, error) {
	dice := r.replayDice()
	v := Verification{Dice: dice.cup != nil && dice.unchecked == 0, Pledge: r.Pledge()}
	again, err := start(r.head)
	if err != nil {
		return v, err
	}
	for _, l := range r.lines {
		if step := l.Step; step != nil {
			err = step.check(again.state)
			if err != nil && 0 < r.header.Revision && r.header.Revision < sim.Revision {
				v.Outdated++
				err = nil
			}
			if err == nil && step == dice.dishonest {
				err = errors.New("its dice are not those of the game's seed")
			}
			if err != nil {
				return v, fmt.Errorf("line %d: %s: %w%s", l.Number+1, step.Text, err, r.revisionRemark())
			}
			v.Actions++
		}
		if _, err := again.Append(l.data); err != nil {
			return v, err
		}
	}
	return v, nil
}

func (r *Record) revisionRemark() string {
	if r.header.Revision == sim.Revision {
		return ""
	}
	return fmt.Sprintf(" (the save is of rules revision %d, and this program has revision %d)", r.header.Revision, sim.Revision)
}

func (s *Step) check(before *sim.State) error {
	events, err := before.Rerun(s.Action, s.Events)
	if err != nil {
		return fmt.Errorf("the rules refuse it: %w", err)
	}
	for i := range max(len(events), len(s.Events)) {
		if i >= min(len(events), len(s.Events)) || !events[i].Same(&s.Events[i]) {
			return fmt.Errorf("the save has %s where the rules give %s", show(before, s.Events, i), show(before, events, i))
		}
	}
	return nil
}

func show(s *sim.State, events []sim.Event, i int) string {
	if i >= len(events) {
		return "nothing more"
	}
	data, _ := json.Marshal(saveEvent(s, &events[i])) // It has been saved before, or could be.
	return string(data)
}
