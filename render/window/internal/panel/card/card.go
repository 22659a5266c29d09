// Package card shows a model's card: its stats, damage, weapons and rules, and
// which of those the referee applies.
package card

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Head paints a model's token, name, state and stats, cutting the room off the top of r.
// It returns where the token is.
func Head(f *ui.Frame, r *ui.Rect, b *board.Board, s *sim.State, m *sim.Model) (portrait ui.Rect) {
	const size = 50
	p, beside := m.Profile, *r
	portrait = beside.Column(size)
	portrait.H = size
	b.Portrait(f, portrait, s, m)
	f.Paragraph(&beside, narrate.Model(s, m), ui.Heading.Sized(14))
	about := []string{plan.Capital(p.Type.String()), fmt.Sprintf("%d mm", p.Base/geometry.Millimetre)}
	switch {
	case s.IsStructure(m):
		about = []string{narrate.Inches(2*m.Base.Radius) + " terrain, open to attack"}
	case m.Recruit.Unit != "" && s.Leader(m).ID == m.ID:
		about[0] = "Unit leader"
	}
	for _, t := range enum.All[sim.Trait]() {
		if s.HasTrait(m, t) {
			about = append(about, plan.Capital(t.String()))
		}
	}
	f.Paragraph(&beside, strings.Join(holdings(s, m), " · "), ui.Small.Strong().In(ui.Ink))
	f.Paragraph(&beside, strings.Join(about, " · "), ui.Small)
	r.CutTop(max(size+2, beside.Y-r.Y))
	f.Paragraph(r, card.Trust(p), ui.Small.In(ui.Warning))
	f.Paragraph(r, strings.Join(troubles(s, m), " · "), ui.Small.In(ui.Warning))
	for _, note := range s.HouseNotes(m) {
		style := ui.Small
		if note.Hampered {
			style.Color = ui.Warning
		}
		f.Paragraph(r, plan.Capital(note.Label)+": "+note.Why+".", style)
	}
	r.CutTop(6)
	stats(f, r.CutTop(38), s, m)
	return portrait
}

// holdings returns m's points, tokens and control range, in words.
func holdings(s *sim.State, m *sim.Model) (words []string) {
	t, keeper := m.Profile.Type, s.Keeper(m)
	switch {
	case keeper.ID != m.ID:
		words = append(words, fmt.Sprintf("%d %v on %s", keeper.Pool, m.Resource(), narrate.Model(s, keeper)))
	case t.Leads() || t.Serves() || m.Pool > 0:
		words = append(words, fmt.Sprintf("%d %v", m.Pool, m.Resource()))
	}
	for token, n := range m.Tokens {
		if n > 0 {
			words = append(words, narrate.Count(int(n), sim.Token(token).String()+" token"))
		}
	}
	if !t.Leads() {
		return words
	}
	control := "control " + narrate.Inches(s.ControlRange(m))
	if origin := s.ControlOrigin(m); origin.ID != m.ID {
		control += " from " + narrate.Model(s, origin)
	}
	return append(words, control)
}

func troubles(s *sim.State, m *sim.Model) (words []string) {
	for c := range m.Conditions.All() {
		words = append(words, plan.Capital(c.String()))
	}
	for system := range m.Crippled.All() {
		words = append(words, "Crippled "+strings.ToLower(systemName(system)))
	}
	if !m.CanHeal() {
		words = append(words, healingBan(s, m))
	}
	if m.Recruit.Unit != "" && m.Seat == s.Turn && s.Phase == sim.Playing && s.Rules.Referee == sim.FullReferee && !m.Act.Done {
		if s.Straggles(m) {
			words = append(words, "Out of formation: it must head for its leader, and cannot attack")
		} else if s.PressesForward(m) {
			words = append(words, "Under orders to run or charge")
		}
	}
	if m.Act.Granted > 0 {
		words = append(words, fmt.Sprintf("%d granted to attack with", m.Act.Granted))
	}
	return words
}

// healingBan says how long a caster cannot be healed, in words that are true whenever they show.
func healingBan(s *sim.State, m *sim.Model) string {
	player := narrate.Player(s, m.Seat)
	switch {
	case s.Rules.NoHealUntil == sim.TurnStart:
		return "No healing until " + player + "’s next turn begins"
	case s.Turn == m.Seat && s.Round >= m.HealingBan():
		return "No healing until this turn ends"
	default:
		return "No healing until " + player + "’s next turn ends"
	}
}

func stats(f *ui.Frame, r ui.Rect, s *sim.State, m *sim.Model) {
	shown := []sim.Stat{sim.SPD, sim.STR, sim.MAT, sim.RAT, sim.DEF, sim.ARM}
	t := m.Profile.Type
	switch {
	case s.IsStructure(m):
		shown = []sim.Stat{sim.DEF, sim.ARM}
	case t == sim.Warbeast:
		shown = append(shown, sim.Power, sim.Threshold)
	case t.Leads():
		shown = append(shown, sim.Power)
	case t == sim.Trooper:
		shown = append(shown, sim.CMD)
	}
	for i, cell := range r.Columns(len(shown), 0) {
		stat, style := shown[i], ui.Heading.Sized(16).Centered()
		name := stat.String()
		if stat == sim.Power {
			name = m.Resource().String()
		}
		if printed := int(m.Profile.Stats[stat]); s.StatOf(m, stat) != printed {
			style.Color = ui.Good
			if s.StatOf(m, stat) < printed {
				style.Color = ui.Bad
			}
			f.Tip(cell, fmt.Sprintf("%d on the card", printed))
		}
		f.Label(cell.CutTop(14), strings.ToUpper(name[:3]), ui.Caption.Sized(9.5).Centered())
		f.Label(cell, strconv.Itoa(s.StatOf(m, stat)), style)
	}
}

// Weapons paints a line for each weapon, and returns the range of the one under the pointer, or 0.
func Weapons(f *ui.Frame, r *ui.Rect, s *sim.State, m *sim.Model) (pointed geometry.Length) {
	options := s.AppendRepertoire(nil, m)
	for i := range m.Profile.Weapons {
		w, row := &m.Profile.Weapons[i], r.CutTop(18)
		n, reach := sim.WeaponNumber(i+1), w.Range
		if at := slices.IndexFunc(options, func(o sim.ActionOption) bool { return o.Verb == sim.Attack && o.Weapon == n && o.Lender == sim.NoModel }); at >= 0 {
			reach = options[at].Reach // as card rules leave it
		}
		figures := fmt.Sprintf("RNG %s · POW %d", reach.Decimal(), w.POW)
		if w.Kind == sim.Ranged && w.POW == 0 {
			figures = fmt.Sprintf("RNG %s · no POW", reach.Decimal())
		}
		if f.Hovered(row) {
			pointed = reach
		}
		row.CutRight(f.Label(row, figures, ui.Small.Right()) + 4)
		f.Label(row, w.Name, ui.Body)
		var notes []string
		if w.Kind == sim.Magic && w.Cost > 0 {
			notes = append(notes, fmt.Sprintf("Spell, costs %d", w.Cost))
		} else if w.Kind == sim.Magic {
			notes = append(notes, "Spell")
		}
		ruled := card.RuledROF(w)
		yetToRoll := ruled != "" && !m.HasRolledShots(n) && s.AttacksLeft(m, n) > 0
		if w.Kind != sim.Magic && m.Group == s.Active && (m.Act.Fought || m.Act.Shot) && !yetToRoll {
			notes = append(notes, narrate.Count(s.AttacksLeft(m, n), "attack")+" left")
		}
		if ruled != "" {
			notes = append(notes, "ROF "+ruled)
		} else if w.ROF > 1 {
			notes = append(notes, fmt.Sprintf("ROF %d", w.ROF))
		}
		if w.Blast > 0 {
			notes = append(notes, narrate.Inches(w.Blast)+" blast")
		}
		for q := range w.Qualities.All() {
			notes = append(notes, qualityName(q))
		}
		f.Paragraph(r, strings.Join(notes, " · "), ui.Small.Sized(11))
	}
	return pointed
}

func qualityName(q sim.Quality) string {
	if kind, isType := strings.CutPrefix(q.String(), "damage_"); isType {
		return plan.Capital(kind) + " damage"
	}
	return plan.Capital(q.String())
}

// Whole paints all of a card side by side: its figures, and then its rules in as many columns as fit.
func Whole(f *ui.Frame, r *ui.Rect, b *board.Board, s *sim.State, m *sim.Model) {
	const leastWidth, gutter = 260, 24
	columns := r.Columns(max(1, int(r.W/leastWidth)), gutter)
	Head(f, &columns[0], b, s, m)
	Weapons(f, &columns[0], s, m)
	Boxes(f, &columns[0], m)
	forRules := columns[min(1, len(columns)-1):]
	for _, rule := range Rules(s, m) {
		shortest := &forRules[0]
		for i := range forRules {
			if forRules[i].Y < shortest.Y {
				shortest = &forRules[i]
			}
		}
		rule.PaintWhole(f, shortest)
	}
	r.CutTop(slices.MaxFunc(columns, func(a, b ui.Rect) int { return cmp.Compare(a.Y, b.Y) }).Y - r.Y)
}
