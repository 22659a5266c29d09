package ruling

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/house/chain"
)

// Command is the ruling on a file of stands.
type Command struct {
	Stands  map[string]standRuling `json:"stands"`
	Moves   []moveRuling           `json:"moves,omitempty"`
	Jumps   []choiceRuling         `json:"jumps,omitempty"`
	Follows []choiceRuling         `json:"follows,omitempty"`

	Diagram Diagram `json:"-"`
	battle  *battle
	arrows  map[[2]int]bool // the jumps drawn so far, as several losses may offer one
}

type standRuling struct {
	InCommand bool   `json:"in_command"`
	By        string `json:"by"`
	Via       string `json:"via,omitempty"`
	Reason    string `json:"reason"`
}

type moveRuling struct {
	Stand      string      `json:"stand"`
	Allowed    bool        `json:"allowed"`
	Length     jsonInches  `json:"length"`
	Limit      jsonInches  `json:"limit"`
	Disordered bool        `json:"disordered"`
	Stationary bool        `json:"stationary"`
	Displaced  []displaced `json:"displaced,omitempty"`
	Reasons    []string    `json:"reasons"`
}

type displaced struct {
	Stand    string        `json:"stand"`
	To       [2]jsonInches `json:"to"`
	Distance jsonInches    `json:"distance"`
}

// choiceRuling is what commanders may do when a unit is destroyed or flees.
type choiceRuling struct {
	Unit      string   `json:"unit"`
	Commander string   `json:"commander,omitempty"`
	To        []string `json:"to,omitempty"`
	Reason    string   `json:"reason"`
}

// ReadCommand rules on the text of a file of stands.
func ReadCommand(text string) (*Command, error) {
	b, err := readBattle(text)
	if err != nil {
		return nil, err
	}
	c := &Command{Stands: map[string]standRuling{}, battle: b, arrows: map[[2]int]bool{}, Diagram: Diagram{Title: "Chain of command"}}
	for i, status := range chain.AppendStatus(nil, b.stands) {
		c.ruleOnStand(&b.stands[i], status)
	}
	for _, m := range b.moves {
		c.ruleOnMove(m)
	}
	for _, unit := range b.destroyed {
		c.ruleOnLoss(unit)
	}
	for _, unit := range b.fleeing {
		c.ruleOnFlight(unit)
	}
	return c, nil
}

func (b *battle) side(s *chain.Stand) int {
	var sides []string
	for i := range b.stands {
		if side := b.stands[i].Side; !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return slices.Index(sides, s.Side)
}

func (c *Command) ruleOnStand(s *chain.Stand, status chain.Status) {
	r := standRuling{InCommand: status.InCommand(), By: status.By.String()}
	f := Figure{Shape: s.Shape, Name: s.ID, Caption: status.By.String(), Side: c.battle.side(s), Tone: Good}
	var via *chain.Stand
	if status.Via >= 0 {
		via = &c.battle.stands[status.Via]
	}
	switch {
	case s.Commands != chain.Troops:
		r.Reason = "it is a command stand"
		f.Caption = s.Commands.String()
		f.Tone = Neutral
		f.Commander = true
		f.Reach = chain.Range
	case status.By == chain.Automatic:
		r.Reason = "it is making its first move onto the table"
		f.Caption = "entering"
	case status.By == chain.Proximity:
		r.Via = via.ID
		r.Reason = fmt.Sprintf("it is %v from %s, which commands %s", status.Gap, via.ID, formation(via))
	case status.By == chain.Contact:
		r.Via = via.ID
		r.Reason = fmt.Sprintf("it touches %s, of its own division, and must end its turn touching it", via.ID)
	case via == nil:
		r.Reason = "no commander that it answers to is on the table"
	default:
		r.Reason = fmt.Sprintf("%s, the nearest commander that it answers to, is %v away, beyond %v", via.ID, status.Gap, chain.Range)
	}
	if !r.InCommand {
		f.Caption = "out of command"
		f.Tone = Bad
	}
	if via != nil && status.By != chain.Contact {
		c.Diagram.Lines = append(c.Diagram.Lines, Line{Path: shortestLine(&via.Shape, &s.Shape), Label: status.Gap.String(), Tone: f.Tone})
	}
	c.Stands[s.ID] = r
	c.Diagram.Figures = append(c.Diagram.Figures, f)
}

func formation(commander *chain.Stand) string {
	switch commander.Commands {
	case chain.Division:
		return "division " + commander.Division
	case chain.Corps:
		return "corps " + commander.Corps
	default:
		return "the army"
	}
}

func (c *Command) ruleOnMove(m chain.Move) {
	s := &c.battle.stands[m.Stand]
	v := chain.Judge(c.battle.stands, m)
	r := moveRuling{
		Stand: s.ID, Allowed: v.Allowed(), Length: jsonInches(v.Length), Limit: jsonInches(v.Limit), Reasons: v.Faults,
		Disordered: s.Disordered, Stationary: s.Stationary,
	}
	if !r.Allowed {
		c.propose(s, v.End, m.Path, v.Length, "refused", Bad)
		c.Moves = append(c.Moves, r)
		return
	}
	c.propose(s, v.End, m.Path, v.Length, "allowed", Proposed)
	r.Disordered, r.Stationary = v.Disordered, v.Stationary
	say := func(holds bool, format string, args ...any) {
		if holds {
			r.Reasons = append(r.Reasons, fmt.Sprintf(format, args...))
		}
	}
	say(v.Length == 0, "it stays where it is, and a change of facing is free")
	say(v.Length > 0, "it goes %v of the %v that it may", v.Length, v.Limit)
	say(v.Disordered && !s.Disordered, "it is disordered, having moved out of command")
	say(s.Disordered && !v.Disordered, "it recovers from disorder")
	say(v.Stationary, "it is stationary")
	for _, shift := range v.Shifts {
		blocker := &c.battle.stands[shift.Stand]
		say(shift.Stuck, "%s is in the way, and has no free place near to be shifted to", blocker.ID)
		say(!shift.Stuck, "%s is in the way: its owner may shift it %v, to %v", blocker.ID, shift.Distance, shift.To.Center())
		if !shift.Stuck {
			r.Displaced = append(r.Displaced, displaced{blocker.ID, pair(shift.To.Center()), jsonInches(shift.Distance)})
			c.propose(blocker, shift.To, nil, 0, "shift "+shift.Distance.String(), Proposed)
		}
	}
	c.Moves = append(c.Moves, r)
}

func (c *Command) propose(s *chain.Stand, end geometry.Shape, path []geometry.Point, length geometry.Length, caption string, tone Tone) {
	d := &c.Diagram
	d.Figures = append(d.Figures, Figure{Shape: end, Caption: caption, Side: c.battle.side(s), Tone: tone, Ghost: true})
	if length > 0 {
		d.Lines = append(d.Lines, Line{slices.Insert(slices.Clone(path), 0, s.Shape.Center()), length.String(), tone, true})
	}
}

func (c *Command) ruleOnLoss(unit int) {
	stands := c.battle.stands
	drawn := &c.Diagram.Figures[unit]
	drawn.Removed = true
	drawn.Caption = "destroyed"
	drawn.Tone = Neutral
	jumps := chain.Jumps(stands, unit)
	if len(jumps) == 0 {
		c.Jumps = append(c.Jumps, choiceRuling{Unit: stands[unit].ID,
			Reason: fmt.Sprintf("no commander of its division or corps is within %v, so none may jump", chain.EscortRange)})
	}
	for _, jump := range jumps {
		commander := &stands[jump.Commander]
		r := choiceRuling{Unit: stands[unit].ID, Commander: commander.ID}
		for _, to := range jump.To {
			if slices.Contains(c.battle.destroyed, to) {
				continue
			}
			r.To = append(r.To, stands[to].ID)
			if arrow := [2]int{jump.Commander, to}; !c.arrows[arrow] {
				c.arrows[arrow] = true
				c.Diagram.Lines = append(c.Diagram.Lines, Line{shortestLine(&commander.Shape, &stands[to].Shape), "may jump", Proposed, true})
			}
		}
		r.Reason = fmt.Sprintf("%s is within %v, and may jump to %s", commander.ID, chain.EscortRange, strings.Join(r.To, " or "))
		if len(r.To) == 0 {
			r.Reason = fmt.Sprintf("%s is within %v, but %s has no stand left to jump to", commander.ID, chain.EscortRange, formation(commander))
		}
		c.Jumps = append(c.Jumps, r)
	}
}

func (c *Command) ruleOnFlight(unit int) {
	stands := c.battle.stands
	c.Diagram.Figures[unit].Caption = "falls back"
	followers := chain.Followers(stands, unit)
	if len(followers) == 0 {
		c.Follows = append(c.Follows, choiceRuling{Unit: stands[unit].ID,
			Reason: fmt.Sprintf("no commander of its division is within %v, so none may go with it", chain.EscortRange)})
	}
	for _, i := range followers {
		c.Follows = append(c.Follows, choiceRuling{Unit: stands[unit].ID, Commander: stands[i].ID,
			Reason: fmt.Sprintf("%s is within %v, and may go with it or stay", stands[i].ID, chain.EscortRange)})
	}
}

// Lines returns the ruling in words.
func (c *Command) Lines() []string {
	var lines []string
	for i := range c.battle.stands {
		id := c.battle.stands[i].ID
		if r := c.Stands[id]; r.InCommand {
			lines = append(lines, fmt.Sprintf("%s is in command (%s): %s.", id, r.By, r.Reason))
		} else {
			lines = append(lines, fmt.Sprintf("%s is out of command: %s.", id, r.Reason))
		}
	}
	for _, m := range c.Moves {
		verdict := "refused"
		if m.Allowed {
			verdict = "allowed"
		}
		lines = append(lines, "", fmt.Sprintf("The move of %s is %s:", m.Stand, verdict))
		for _, reason := range m.Reasons {
			lines = append(lines, "- "+reason+".")
		}
	}
	for _, r := range c.Jumps {
		lines = append(lines, "", fmt.Sprintf("%s is destroyed: %s.", r.Unit, r.Reason))
	}
	for _, r := range c.Follows {
		lines = append(lines, "", fmt.Sprintf("%s routs or retreats: %s.", r.Unit, r.Reason))
	}
	return lines
}
