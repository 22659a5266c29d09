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
	lastAttacker actor
	spent        bool // an Epic Deed has destroyed it
}

// actor is a player and, if one is known, which of their units.
type actor struct {
	side  *Side
	sheet *Sheet
}

// use is a stratagem whose mark has been read, and whose other actions may follow.
type use struct {
	*Stratagem
	sheet     *Sheet
	refunding bool
}

// Read works out the ledger of a game.
func Read(r *record.Record, b *Briefing) *Ledger {
	l := &Ledger{Briefing: b, Sides: make([]Side, len(b.Forces)), state: r.StateAt(0), sheets: map[sim.ModelID]*Sheet{}, uses: Uses{}}
	setUpIn := slices.Collect(l.state.Rules.Seats().All())
	for i, force := range b.Forces {
		side := &l.Sides[i]
		side.Seat = sim.Seat(slices.IndexFunc(r.State().Players[:], func(p sim.Player) bool { return p.Entry == int(setUpIn[i]) }))
		side.Purse.Points = b.CommandPoints.Start
		if l.state.Phase == sim.Playing {
			side.Purse.NewRound(b.CommandPoints.Free)
		}
		for _, id := range slices.Sorted(maps.Keys(force.Units)) {
			l.addSheet(&Sheet{Card: id, side: side}, force.Units[id])
		}
	}
	for _, step := range r.Steps() {
		l.line = step.Line
		if l.pending != nil && step.Action.Verb != sim.Roll && step.Action.Verb != sim.Remove && step.Action.Verb != sim.Add {
			l.pending = nil
		}
		for i := range step.Events {
			e := &step.Events[i]
			round := l.state.Round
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

func (l *Ledger) addSheet(sheet *Sheet, models []string) {
	for _, name := range models {
		if m := l.state.Named(name); m != nil && l.sheets[m.ID] == nil {
			sheet.models = append(sheet.models, m.ID)
			l.sheets[m.ID] = sheet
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
		l.noteAttack(l.sheets[e.Other], e.Seat, e.Model)
	case sim.Damaged:
		if e.Cause == sim.ByOverride {
			l.noteAttack(l.sheets[e.Model], e.Seat, e.Other)
		}
		l.count(l.enemyActor(l.sheets[e.Model], e.Seat, e.Other), Damage, e.N)
	case sim.Killed:
		l.countLoss(e.Model, l.enemyActor(l.sheets[e.Model], e.Seat, e.Other))
	case sim.Left:
		l.followLeft(e)
	case sim.Conceded:
		if side := l.Side(e.Seat); side != nil && e.Cause == sim.ByRetreat {
			side.Retreat = crusade.Fighting
			if e.N == 1 {
				side.Retreat = crusade.Full
			}
		}
	case sim.FlagTaken:
		flag := l.state.FlagOf(e)
		for seat := range l.state.Team(e.Seat).All() {
			l.countEach(seat, Flags, func(m *sim.Model) bool { return flag.Base.Within(m.Base, sim.Contact) })
		}
	case sim.Scored:
		if zone := l.state.ZoneOf(e); zone != nil {
			for seat := range l.state.Team(e.Seat).All() {
				l.countEach(seat, Zone, func(m *sim.Model) bool { return zone.Holds(m.Base) })
			}
		}
	case sim.GameEnded:
		for _, side := range l.Sides {
			l.countEach(side.Seat, Survived, func(*sim.Model) bool { return true })
		}
	case sim.RuleUsed, sim.Marked, sim.Rolled, sim.Added, sim.Placed:
		if e.Cause == sim.ByOverride || e.Cause == sim.ByRule {
			l.followUse(e)
		}
	default:
	}
}

// enemyActor returns who acted on a unit, or the zero value if it was nobody or its own side.
func (l *Ledger) enemyActor(victim *Sheet, seat sim.Seat, by sim.ModelID) actor {
	if side := l.Side(seat); victim != nil && side != nil && l.state.Opposes(seat, victim.side.Seat) {
		return actor{side, l.sheets[by]}
	}
	return actor{}
}

func (l *Ledger) noteAttack(victim *Sheet, seat sim.Seat, by sim.ModelID) {
	if c := l.enemyActor(victim, seat, by); c.side != nil {
		victim.lastAttacker = c
	}
}

func (l *Ledger) count(c actor, t Tally, n int) {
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
		if l.anyModel(sheet, func(m *sim.Model) bool { return m.OnTable() && did(m) }) {
			l.count(actor{side, sheet}, t, 1)
		}
	}
}

func (l *Ledger) anyModel(sheet *Sheet, holds func(*sim.Model) bool) bool {
	return slices.ContainsFunc(sheet.models, func(id sim.ModelID) bool { return holds(l.state.Model(id)) })
}

// countLoss credits the loss of a model and, with its last, of its unit.
func (l *Ledger) countLoss(id sim.ModelID, destroyer actor) {
	victim := l.sheets[id]
	m := l.state.Model(id)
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
	if victim.Left || l.anyModel(victim, (*sim.Model).InPlay) {
		return
	}
	victim.Destroyed = true
	l.count(credit, Kills, 1)
	// A kill that no enemy caused still counts for the opponent, if there is only one.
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

func (l *Ledger) followLeft(e *sim.Event) {
	switch sheet := l.sheets[e.Model]; {
	case sheet == nil:
	case e.Cause == sim.ByRetreat:
		sheet.Left = sheet.side.Retreat == crusade.Fighting
	case sheet.spent && l.pending != nil && l.pending.sheet == sheet:
		l.countLoss(e.Model, actor{})
	case e.Cause == sim.ByRule:
		l.countLoss(e.Model, l.enemyActor(sheet, e.Seat, e.Other))
	}
}

func (l *Ledger) remark(format string, args ...any) {
	l.Remarks = append(l.Remarks, fmt.Sprintf("Round %d: ", l.state.Round)+fmt.Sprintf(format, args...)+".")
}
