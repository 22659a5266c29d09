package replay

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// WriteText writes entries of the log, and then how the game stands in s.
func WriteText(w io.Writer, entries []Entry, s *sim.State) error {
	out := bufio.NewWriter(w)
	for i, e := range entries {
		switch {
		case e.Kind == narrate.Turn && i == 0:
			fmt.Fprintln(out, e.Headline)
		case e.Kind == narrate.Turn:
			fmt.Fprintf(out, "\n%s\n", e.Headline)
		case e.Kind == narrate.Comment:
			fmt.Fprintf(out, "  Comment: %s\n", e.Headline)
		case e.Detail == "":
			fmt.Fprintf(out, "  %s\n", e.Headline)
		default:
			fmt.Fprintf(out, "  %s: %s\n", e.Headline, e.Detail)
		}
	}
	fmt.Fprintf(out, "\n%s\n", narrate.Outcome(s))
	for seat := range s.Rules.Seats().All() {
		p := &s.Players[seat]
		fmt.Fprintf(out, "  %v  %d  %s\n", seat, p.Points, strings.TrimSpace(narrate.Player(s, seat)+"  "+escape.Line(p.Army)))
	}
	return out.Flush()
}
