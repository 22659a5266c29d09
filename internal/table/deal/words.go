package deal

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Words states what d promises, and for how long.
func (d *Deal) Words(s *sim.State) string {
	var parts []string
	for _, t := range d.Terms {
		parts = append(parts, d.termWords(t, s))
	}
	words := strings.Join(parts, "; ")
	switch {
	case len(parts) > 1 && d.Until != 0:
		words += fmt.Sprintf("; all until round %d", d.Until)
	case len(parts) == 1 && d.Until != 0:
		words += fmt.Sprintf(" until round %d", d.Until)
	case d.Until != 0:
		words = fmt.Sprintf("Until round %d", d.Until)
	}
	if d.Text == "" {
		return words
	}
	if words != "" {
		words += ". "
	}
	return words + "“" + d.Text + "”"
}

func (d *Deal) termWords(t Term, s *sim.State) string {
	who, ending := narrate.Players(s, t.By), ""
	if t.By.Len() == 1 {
		ending = "s"
	}
	switch {
	case t.Kind == NoAttacks && t.By == d.Parties():
		return "No attacks"
	case t.Kind == NoAttacks:
		return fmt.Sprintf("%s make%s no attacks on %s", who, ending, narrate.Players(s, d.Parties()&^t.By))
	case t.Kind == LeaveFlag:
		return fmt.Sprintf("%s leave%s %s alone", who, ending, narrate.Flag(s, t.FlagIn(s)))
	case len(s.Zones()) > 1:
		return fmt.Sprintf("%s stay%s out of the zones", who, ending)
	default:
		return fmt.Sprintf("%s stay%s out of the zone", who, ending)
	}
}

// headline says what a move did, given the deal as the move left it.
func (d *Deal) headline(m Move, s *sim.State) string {
	kind := "deal"
	if d.Private {
		kind = "private deal"
	}
	switch {
	case m.Verb == Propose:
		return fmt.Sprintf("%s offers %s a %s", narrate.Player(s, d.From), narrate.Players(s, d.To), kind)
	case m.Verb == Withdraw:
		return fmt.Sprintf("%s withdraws the %s", narrate.Player(s, d.From), kind)
	case m.Verb == Accept && d.struck():
		return fmt.Sprintf("%s strike a %s", narrate.Players(s, d.Parties()), kind)
	default:
		return fmt.Sprintf("%s %ss %s’s %s", narrate.Player(s, m.Seat), m.Verb, narrate.Player(s, d.From), kind)
	}
}

// accusation says who broke a broken deal, and how.
func (d *Deal) accusation(s *sim.State) (headline, how string) {
	b := d.Breach
	headline = fmt.Sprintf("%s breaks the deal with %s", narrate.Player(s, b.Seat), narrate.Players(s, d.Parties().Without(b.Seat)))
	who := narrate.Player(s, b.Seat)
	if m := s.Model(b.Model); m != nil {
		who = narrate.Model(s, m)
	}
	victim := s.Model(b.Other)
	switch {
	case victim != nil:
		how = fmt.Sprintf("%s attacked %s", who, narrate.Model(s, victim))
	case b.Term.Kind == LeaveFlag:
		how = fmt.Sprintf("%s went for %s", who, narrate.Flag(s, b.Term.FlagIn(s)))
	default:
		how = who + " stood in " + narrate.AnyZone(s)
	}
	return headline, how
}
