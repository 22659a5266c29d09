package ruling

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/house/group"
)

// Melee is the ruling on a command group in a fight.
type Melee struct {
	Commander       string       `json:"commander"`
	ExtraGroupDice  int          `json:"extra_group_dice"`
	CanBeTargeted   bool         `json:"can_be_targeted"`
	CanSpendActions bool         `json:"can_spend_actions"`
	Reasons         []string     `json:"reasons"`
	Odds            *odds        `json:"odds,omitempty"`
	Round           *roundResult `json:"round,omitempty"`

	Diagram Diagram `json:"-"`
	round   *group.Round
}

// ReadMelee rules on the text of a file with a command group and its enemies.
func ReadMelee(text string) (*Melee, error) {
	r, err := readRound(text)
	if err != nil {
		return nil, err
	}
	standing, via := r.Standing()
	m := &Melee{
		Commander: standing.String(), ExtraGroupDice: standing.ExtraGroupDice(), CanBeTargeted: standing.CanBeSingledOut(),
		CanSpendActions: standing.CanSpendActions() && r.SpendActions, round: r,
	}
	m.draw(standing)
	m.explain(standing, via)
	return m, nil
}

func (m *Melee) addReason(format string, args ...any) {
	m.Reasons = append(m.Reasons, fmt.Sprintf(format, args...))
}

func (m *Melee) explain(standing group.Standing, via int) {
	r := m.round
	switch standing {
	case group.Fighting:
		m.addReason("it is base to base with %s", modelName(group.Enemies, via))
		m.addReason("it rolls its own dice apart, and its casualties fall first on enemies touching it")
		m.addReason("enemies touching it may single it out")
	case group.Supporting:
		m.addReason("it touches no enemy, and is %v from %s, who does", m.measure(via, Good), modelName(group.Warriors, via))
		m.addReason("it adds one die to the group's, with the warriors' values, and cannot be singled out")
	default:
		if nearest := m.nearestFighter(); nearest >= 0 {
			m.addReason("it touches no enemy, and %s, the nearest friend who does, is %v away, beyond %v",
				modelName(group.Warriors, nearest), m.measure(nearest, Bad), group.SupportRange)
		} else {
			m.addReason("neither it nor any warrior touches an enemy")
		}
		m.addReason("it rolls no Attack dice, and cannot be singled out")
	}
	switch {
	case !r.SpendActions:
		m.addReason("no Actions are spent on dice, as spend_actions is off")
	case m.CanSpendActions:
		m.addReason("each unused Action may buy an Attack or a Defence die")
	default:
		m.addReason("it cannot spend unused Actions on dice")
	}
	for _, b := range r.Bonuses {
		if b.To == group.Commander && standing != group.Fighting {
			m.addReason("the bonus %q is the commander's alone, so it adds nothing here", b.Name)
		}
	}
}

func (m *Melee) measure(warrior int, tone Tone) geometry.Length {
	from, to := m.round.Commander.Base, m.round.Warriors[warrior].Base
	span := from.Span(to)
	gap := from.Gap(to)
	m.Diagram.Lines = append(m.Diagram.Lines, Line{Path: []geometry.Point{span.From, span.To}, Label: gap.String(), Tone: tone})
	return gap
}

func touchesAny(m group.Model, others ...group.Model) bool {
	return slices.ContainsFunc(others, func(o group.Model) bool { return group.Touching(m.Base, o.Base) })
}

func (m *Melee) nearestFighter() int {
	r := m.round
	nearest := -1
	for i, w := range r.Warriors {
		if touchesAny(w, r.Enemies...) && (nearest < 0 || r.Commander.Base.Gap(w.Base) < r.Commander.Base.Gap(r.Warriors[nearest].Base)) {
			nearest = i
		}
	}
	return nearest
}

// draw lists the figures in the order warriors, enemies, commander, obstacles.
func (m *Melee) draw(standing group.Standing) {
	r := m.round
	d := &m.Diagram
	d.Title = "Command group"
	add := func(models []group.Model, letter string, side int, foes []group.Model) {
		for i, model := range models {
			f := Figure{Shape: geometry.Disc(model.Base), Name: fmt.Sprint(letter, i+1), Side: side}
			if touchesAny(model, foes...) {
				f.Caption = "in melee"
			}
			d.Figures = append(d.Figures, f)
		}
	}
	add(r.Warriors, "W", 0, r.Enemies)
	add(r.Enemies, "E", 1, append(slices.Clone(r.Warriors), r.Commander))
	d.Figures = append(d.Figures, Figure{
		Shape: geometry.Disc(r.Commander.Base), Name: "C", Caption: standing.String(), Commander: true, Reach: group.SupportRange,
	})
	for _, o := range r.Obstacles {
		d.Figures = append(d.Figures, Figure{Shape: o, Side: -1})
	}
}

// Lines returns the ruling in words.
func (m *Melee) Lines() []string {
	lines := []string{"The commander is " + m.Commander + ":"}
	for _, reason := range m.Reasons {
		lines = append(lines, "- "+reason+".")
	}
	if m.Odds != nil {
		lines = append(append(lines, ""), m.Odds.lines()...)
	}
	if m.Round != nil {
		lines = append(append(lines, ""), m.Round.lines()...)
	}
	return lines
}
