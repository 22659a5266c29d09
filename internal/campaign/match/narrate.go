package match

import (
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Uses holds the lines of a record on which a mark stood for a stratagem.
type Uses map[int]bool

// UsesIn returns the uses in a game, which has none unless it is of a campaign.
func UsesIn(r *record.Record) Uses {
	if b, _ := BriefingOf(r); b != nil { // With a damaged briefing, every mark is an override.
		return Read(r, b).uses
	}
	return nil
}

// Tell words a step for the log, as [narrate.Tell] does. Where a mark stands for a
// stratagem the referee records an override, so that step is worded as the stratagem instead.
func (u Uses) Tell(before *sim.State, step *record.Step) []narrate.Line {
	if u[step.Line] {
		return narrate.TellStratagem(before, step.Action, step.Events)
	}
	return narrate.Tell(before, step.Action, step.Events)
}
