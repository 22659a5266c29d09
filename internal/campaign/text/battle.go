package text

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/record/narrate"
)

// Outcome says in a few words how a match ended, or that it has not.
func Outcome(m *campaign.Match) string {
	switch r := m.Report; {
	case r == nil:
		return "to be played"
	case r.Source == campaign.RolledOff:
		return narrate.List(r.Winners) + " won the roll-off"
	case len(r.Winners) == 1:
		return r.Winners[0] + " won"
	case len(r.Winners) == 0:
		return "drawn"
	default:
		return narrate.List(r.Winners) + " shared the win"
	}
}

// Battle returns the battle report of a finished match.
func Battle(c *campaign.Campaign, m *campaign.Match) *Document {
	r := m.Report
	how := map[campaign.Source]string{
		campaign.Played: "played at the table", campaign.Typed: "played elsewhere", campaign.RolledOff: "outstanding, and settled by dice",
	}[r.Source]
	if r.Rounds > 0 {
		how += ", over " + narrate.Count(r.Rounds, "round")
	}
	d := &Document{Title: m.String(), Subtitle: fmt.Sprintf("%s, phase %d: %s.", c.Name, m.Phase, how)}
	d.add(result(m), "")
	honours := Section{Heading: "Battle Honours"}
	hurt := Section{Heading: "Out of Action"}
	deeds := Section{Heading: "Epic Deeds"}
	for _, force := range r.Forces {
		var recovered []string
		for _, u := range force.Units {
			who := force.Player + "'s " + u.Name
			for _, name := range u.Honours {
				honours.addItem("%s wins %s.", who, withSummary(c.Rules.Honours, name))
			}
			if u.Scar != "" {
				hurt.addItem("%s rolls a %d, and gains the Battle Scar %s.", who, u.OutOfAction, withSummary(c.Rules.Scars, u.Scar))
			} else if u.OutOfAction > 0 {
				recovered = append(recovered, fmt.Sprintf("%s (%d)", u.Name, u.OutOfAction))
			}
			deeds.Items = append(deeds.Items, deedsOf(who, u)...)
		}
		if len(recovered) > 0 {
			hurt.addItem("%s recovers %s.", force.Player, narrate.List(recovered))
		}
	}
	d.add(honours, "None was won.")
	d.add(hurt, "No unit had to test.")
	d.add(deeds, "")
	d.add(assets(m), "Nothing changed hands.")
	d.add(experience(r), "Nobody gains experience.")
	d.add(Section{Heading: "From the field", Items: r.Remarks}, "")
	return d
}

func withSummary(list []campaign.Distinction, name string) string {
	for i := range list {
		if summary := list[i].Summary(); list[i].Name == name && summary != "" {
			return name + " (" + summary + ")"
		}
	}
	return name
}

func result(m *campaign.Match) Section {
	r := m.Report
	s := Section{Heading: "Result", Paragraphs: []string{"Winner: " + narrate.List(r.Winners) + "."}}
	if len(r.Winners) != 1 {
		s.Paragraphs[0] = "No single winner: " + Outcome(m) + "."
	}
	for paragraph := range strings.SplitSeq(r.Story, "\n\n") {
		if strings.TrimSpace(paragraph) != "" {
			s.Paragraphs = append(s.Paragraphs, paragraph)
		}
	}
	s.Columns = columns("Player", "#Points", "#Kills", "Agendas")
	if r.Source == campaign.RolledOff {
		s.Columns = columns("Player", "Rolled")
	}
	for _, force := range r.Forces {
		name := force.Player
		if force.Retreat != "" {
			name += " (" + force.Retreat + " retreat)"
		}
		if r.Source == campaign.RolledOff {
			s.addRow(name, strings.ReplaceAll(strings.Trim(fmt.Sprint(force.Rolls), "[]"), " ", ", then "))
		} else {
			s.addRow(name, force.Points, force.Kills, strings.Join(force.Agendas, ", "))
		}
	}
	return s
}

func deedsOf(who string, u *campaign.UnitReport) []string {
	if heir := u.Arrived; heir != nil {
		return []string{fmt.Sprintf("%s joins the Order of Battle in its place, with %d experience, %s and %s, and +1 Crusade Point.",
			who, heir.Experience, narrate.Count(len(heir.Honours), "Honour"), narrate.Count(len(heir.Scars), "Scar"))}
	}
	var lines []string
	for _, deed := range u.Deeds {
		if deed == u.Fell {
			lines = append(lines, fmt.Sprintf("%s: %s. It leaves the Order of Battle.", who, deed))
		} else {
			lines = append(lines, fmt.Sprintf("%s: %s, for good, and +1 Crusade Point.", who, deed))
		}
	}
	return lines
}

func assets(m *campaign.Match) Section {
	s := Section{Heading: "Force and hex assets"}
	switch hex := m.Report.Hex; {
	case hex.To == "":
	case hex.From == hex.To:
		s.addItem("%s keeps %s.", hex.To, m.Hex)
	case hex.From == "":
		s.addItem("%s takes %s.", hex.To, m.Hex)
	default:
		s.addItem("%s takes %s from %s.", hex.To, m.Hex, hex.From)
	}
	for _, name := range m.Report.Hex.Gained {
		s.addItem("%s gains the asset %s.", m.Hex, name)
	}
	for _, name := range m.Report.Hex.Lost {
		s.addItem("%s loses the asset %s.", m.Hex, name)
	}
	for _, force := range m.Report.Forces {
		if len(force.Assets) > 0 {
			s.addItem("%s: %s.", force.Player, force.Assets.Signed())
		}
	}
	return s
}

func experience(r *campaign.Report) Section {
	s := Section{Heading: "Experience", Columns: columns("Player", "Unit", "#Kills", "#XP", "For")}
	for _, force := range r.Forces {
		for _, u := range force.Units {
			var reasons []string
			for _, award := range u.Awards {
				reasons = append(reasons, fmt.Sprintf("%s %d", award.For, award.Experience))
			}
			if u.Arrived == nil {
				s.addRow(force.Player, u.Name, u.Kills, fmt.Sprintf("%+d", u.Experience()), strings.Join(reasons, ", "))
			}
		}
	}
	return s
}
