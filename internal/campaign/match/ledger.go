package match

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kommandant/kommandant/internal/house/crusade"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Ledger is a match as its events have left it.
type Ledger struct {
	Briefing *Briefing
	Sides    []Side   // in the order of the briefing's forces
	Remarks  []string // stratagems used, and marks that did not count as one

	state   *sim.State
	sheets  map[sim.ModelID]*Sheet
	uses    Uses
	line    int  // of the record, being read
	pending *use // what the next roll or the next model added belongs to
}

// Side is one player's part of a [Ledger].
type Side struct {
	Seat    sim.Seat
	Purse   crusade.Purse
	Retreat crusade.Retreat
	Kills   int // enemy units, for objectives
	Sheets  []*Sheet
}

// Sheet is what one unit has done and suffered.
type Sheet struct {
	Card string
	// Agendas is Tallies, less all that came after its player retreated.
	Tallies, Agendas Tallies
	Deeds            []string // Epic Deeds used
	Destroyed        bool
	Left             bool // in a Fighting Retreat

	side         *Side
	models       []sim.ModelID
	lastAttacker culprit
	spent        bool // an Epic Deed has destroyed it
}

// culprit is a player and, if one is known, which of their units.
type culprit struct {
	side  *Side
	sheet *Sheet
}

type use struct {
	*Stratagem
	sheet     *Sheet
	refunding bool
}

// Read works out the ledger of a game.
func Read(r *record.Record, b *Briefing) *Ledger {
	l := &Ledger{Briefing: b, Sides: make([]Side, len(b.Forces)), state: r.StateAt(0), sheets: map[sim.ModelID]*Sheet{}, uses: Uses{}}
	for i, force := range b.Forces {
		side := &l.Sides[i]
		side.Seat = sim.Seat(slices.IndexFunc(r.State().Players[:], func(p sim.Player) bool { return p.Entry == i }))
		side.Purse.Points = b.CommandPoints.Start
		if l.state.Phase == sim.Playing {
			side.Purse.NewRound(b.CommandPoints.Free)
		}
		for _, id := range slices.Sorted(maps.Keys(force.Units)) {
			l.enrol(&Sheet{Card: id, side: side}, force.Units[id])
		}
	}
	for _, step := range r.Steps() {
		l.line = step.Line
		if l.pending != nil && step.Action.Verb != sim.Roll && step.Action.Verb != sim.Remove && step.Action.Verb != sim.Add {
			l.pending = nil
		}
		for i := range step.Events {
			e, round := &step.Events[i], l.state.Round
			_ = l.state.Apply(*e) // The record has applied it once already.
			if e.Kind == sim.TurnBegan && e.N != round {
				for i := range l.Sides {
					l.Sides[i].Purse.NewRound(b.CommandPoints.Free)
				}
			}
			l.follow(e)
		}
	}
	return l
}

func (l *Ledger) enrol(sheet *Sheet, models []string) {
	for _, name := range models {
		if m := l.state.Named(name); m != nil && l.sheets[m.ID] == nil {
			sheet.models, l.sheets[m.ID] = append(sheet.models, m.ID), sheet
		}
	}
	if len(sheet.models) > 0 {
		sheet.side.Sheets = append(sheet.side.Sheets, sheet)
	}
}

// Side returns the side in a seat, or nil.
func (l *Ledger) Side(seat sim.Seat) *Side {
	for i := range l.Sides {
		if l.Sides[i].Seat == seat {
			return &l.Sides[i]
		}
	}
	return nil
}

// Sheet returns the sheet of a model's unit, or nil if it has no card.
func (l *Ledger) Sheet(id sim.ModelID) *Sheet { return l.sheets[id] }

func (l *Ledger) follow(e *sim.Event) {
	switch e.Kind {
	case sim.Attacked, sim.Hit, sim.Missed, sim.DamageRolled:
		l.attacked(l.sheets[e.Other], e.Seat, e.Model)
	case sim.Damaged:
		if e.Cause == sim.ByOverride {
			l.attacked(l.sheets[e.Model], e.Seat, e.Other)
		}
		l.count(l.enemy(l.sheets[e.Model], e.Seat, e.Other), Damage, e.N)
	case sim.Killed:
		l.lost(e.Model, l.enemy(l.sheets[e.Model], e.Seat, e.Other))
	case sim.Left:
		l.left(e)
	case sim.Conceded:
		if side := l.Side(e.Seat); side != nil && e.Cause == sim.ByRetreat {
			side.Retreat = crusade.Fighting
			if e.N == 1 {
				side.Retreat = crusade.Full
			}
		}
	case sim.FlagTaken:
		flag := l.state.Rules.Flag(sim.Seat(e.N))
		l.countEach(e.Seat, Flags, func(m *sim.Model) bool { return flag.Within(m.Base, sim.Contact) })
	case sim.Scored:
		if e.Cause == sim.ByZone {
			l.countEach(e.Seat, Zone, func(m *sim.Model) bool { return l.state.Rules.Zone().Within(m.Base, 0) })
		}
	case sim.GameEnded:
		for _, side := range l.Sides {
			l.countEach(side.Seat, Survived, func(*sim.Model) bool { return true })
		}
	case sim.Marked, sim.Rolled, sim.Added, sim.Placed:
		if e.Cause == sim.ByOverride {
			l.followOverride(e)
		}
	default:
	}
}

// enemy returns who did something to a unit, unless it was nobody or its own player.
func (l *Ledger) enemy(victim *Sheet, seat sim.Seat, by sim.ModelID) culprit {
	if side := l.Side(seat); victim != nil && side != nil && side != victim.side {
		return culprit{side, l.sheets[by]}
	}
	return culprit{}
}

func (l *Ledger) attacked(victim *Sheet, seat sim.Seat, by sim.ModelID) {
	if c := l.enemy(victim, seat, by); c.side != nil {
		victim.lastAttacker = c
	}
}

func (l *Ledger) count(c culprit, t Tally, n int) {
	if c.side == nil {
		return
	}
	if c.sheet != nil {
		c.sheet.Tallies[t] += n
		if !l.state.Players[c.side.Seat].Conceded {
			c.sheet.Agendas[t] += n
		}
	}
	if slices.Contains(l.Briefing.CommandPoints.GainedBy, t) {
		c.side.Purse.Gain(1)
	}
}

func (l *Ledger) countEach(seat sim.Seat, t Tally, did func(*sim.Model) bool) {
	side := l.Side(seat)
	if side == nil {
		return
	}
	for _, sheet := range side.Sheets {
		if l.any(sheet, func(m *sim.Model) bool { return m.OnTable() && did(m) }) {
			l.count(culprit{side, sheet}, t, 1)
		}
	}
}

func (l *Ledger) any(sheet *Sheet, holds func(*sim.Model) bool) bool {
	return slices.ContainsFunc(sheet.models, func(id sim.ModelID) bool { return holds(l.state.Model(id)) })
}

// lost credits the loss of a model and, with its last, of its unit.
func (l *Ledger) lost(id sim.ModelID, destroyer culprit) {
	victim, m := l.sheets[id], l.state.Model(id)
	if victim == nil {
		return
	}
	credit := crusade.Credit(destroyer, victim.lastAttacker)
	l.count(credit, Models, 1)
	if m.Profile.Type == sim.Caster {
		l.count(credit, Casters, 1)
	} else if m.Profile.Type.Serves() {
		l.count(credit, Heavies, 1)
	}
	if victim.Left || l.any(victim, (*sim.Model).InPlay) {
		return
	}
	victim.Destroyed = true
	l.count(credit, Kills, 1)
	// Only with one opponent is there somebody to have a kill that nobody caused.
	if credit.side == nil && len(l.Sides) == 2 {
		credit.side = &l.Sides[0]
		if credit.side == victim.side {
			credit.side = &l.Sides[1]
		}
	}
	if credit.side != nil {
		credit.side.Kills++
	}
}

func (l *Ledger) left(e *sim.Event) {
	switch sheet := l.sheets[e.Model]; {
	case sheet == nil:
	case e.Cause == sim.ByRetreat:
		sheet.Left = sheet.side.Retreat == crusade.Fighting
	case sheet.spent && l.pending != nil && l.pending.sheet == sheet:
		l.lost(e.Model, culprit{})
	}
}

func (l *Ledger) remark(format string, args ...any) {
	l.Remarks = append(l.Remarks, fmt.Sprintf("Round %d: ", l.state.Round)+fmt.Sprintf(format, args...)+".")
}
