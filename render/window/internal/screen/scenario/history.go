package scenario

import "github.com/kommandant/kommandant/sim"

// maxUndo is how many changes can be taken back.
const maxUndo = 500

// history is the versions through which a scenario has gone.
type history struct {
	earlier []sim.Settings
	now     sim.Settings
	undone  []sim.Settings
}

// note records the rules, if they have changed.
func (h *history) note(rules sim.Settings) {
	if rules == h.now {
		return
	}
	h.earlier = append(h.earlier[max(0, len(h.earlier)-maxUndo+1):], h.now)
	h.now = rules
	h.undone = nil
}

func (h *history) undo() sim.Settings { return h.step(&h.earlier, &h.undone) }
func (h *history) redo() sim.Settings { return h.step(&h.undone, &h.earlier) }

func (h *history) step(from, to *[]sim.Settings) sim.Settings {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, h.now)
		h.now = (*from)[last]
		*from = (*from)[:last]
	}
	return h.now
}
