package sim

import (
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/house/chain"
)

// chainOfCommand hampers the models that start their activation out of command.
type chainOfCommand struct{}

const (
	outOfCommandMark = "out of command"
	contactMark      = "in command by contact" // By is the model that it must go on touching
	enteringMark     = "entering"
	disorderedMark   = "disordered"

	disorderPenalty = -2
)

// command is a model's [chain.Status] in the game's own terms.
type command struct {
	by  chain.Basis
	via ModelID
	gap geometry.Length
}

// asStand gives m its place in the chain: casters command the army, and a unit's
// leader or a junior commands a division.
func (s *State) asStand(m *Model) chain.Stand {
	stand := chain.Stand{Shape: geometry.Disc(m.Base)}
	switch {
	case m.is(Caster):
		stand.Commands = chain.Army
	case m.is(Junior):
		stand.Corps = "battlegroups"
		stand.Division = m.Name()
		stand.Commands = chain.Division
	case m.Controller != NoModel && !s.marshalled(m):
		stand.Corps, stand.Division = "battlegroups", s.Model(m.Controller).Name()
	case m.Recruit.Unit != "":
		stand.Corps, stand.Division = "units", m.Recruit.Unit
		if s.Leader(m).ID == m.ID {
			stand.Commands = chain.Division
		}
	}
	stand.Entering = s.markOn(m, enteringMark) != nil
	return stand
}

// measureCommand returns whether m is in command as the models stand now.
func (s *State) measureCommand(m *Model) command {
	caster := s.Caster(m.Seat)
	if caster == nil || m.Profile.Type.Leads() {
		return command{by: chain.Automatic}
	}
	var (
		standRoom  [24]chain.Stand
		statusRoom [24]chain.Status
		idRoom     [24]ModelID
	)
	stands, ids := append(standRoom[:0], s.asStand(m)), append(idRoom[:0], m.ID)
	if stands[0].Commands != chain.Troops {
		return command{by: chain.Automatic}
	}
	// Only its own division and the commanders can matter.
	for o := range s.Army(m.Seat) {
		fellow := o.Group == m.Group || m.Controller != NoModel && o.Controller == m.Controller
		if o.ID != m.ID && (fellow || o.Profile.Type.Leads() || o.Recruit.Unit != "" && s.Leader(o) == o) {
			stands, ids = append(stands, s.asStand(o)), append(ids, o.ID)
		}
	}
	status := chain.AppendStatus(statusRoom[:0], stands)[0]
	if status.Via < 0 {
		return command{by: status.By}
	}
	return command{status.By, ids[status.Via], status.Gap}
}

// commandOf returns what was found as m's activation started or, before that, what would be.
func (s *State) commandOf(m *Model) command {
	if s.Active != m.Group {
		return s.measureCommand(m)
	}
	if s.markOn(m, outOfCommandMark) != nil {
		return command{by: chain.None}
	}
	if k := s.markOn(m, contactMark); k != nil {
		return command{by: chain.Contact, via: k.By}
	}
	return command{by: chain.Proximity}
}

func (s *State) hamperedAllowance(m *Model, verb Verb) geometry.Length {
	return chain.Allowance(s.allowance(m, verb))
}

func (s *State) touchesAt(m *Model, at geometry.Point, other ModelID) bool {
	o := s.standing(other)
	return o != nil && o.Base.Within(m.baseAt(at), Contact)
}

func (chainOfCommand) bars(s *State, m *Model, d deed, _ *Model) bool {
	return d == fullMove && s.commandOf(m).by == chain.None
}

func (chainOfCommand) forbids(s *State, a *Action) error {
	m := s.standing(a.Model)
	charge := a.Verb.rushes()
	if !charge && (a.Verb != Move && a.Verb != Run || len(a.Path) == 0) || m == nil || !s.full() || !s.CanActivate(m) {
		return nil
	}
	c := s.commandOf(m)
	if c.by != chain.None && c.by != chain.Contact {
		return nil
	}
	why := "is out of command"
	if c.by == chain.Contact {
		if s.touchesAt(m, s.endOf(m, a), c.via) {
			return nil
		}
		why = "is in command only while it ends touching " + s.Model(c.via).Name()
	}
	if charge {
		return refuse("%v %s, so it cannot %v closer to an enemy", m.Recruit, why, a.Verb)
	}
	if cost, limit := s.Cost(m, a.Path...), s.hamperedAllowance(m, a.Verb); cost > limit {
		return refuseAlong(geometry.Segment{From: m.Base.Center, To: s.endOf(m, a)},
			"%v %s, so it can go %v, half its allowance: this path is %v", m.Recruit, why, limit, cost)
	}
	for enemy := range s.Standing() {
		if !s.Opposes(m.Seat, enemy.Seat) {
			continue
		}
		base, away := geometry.Disc(enemy.Base), m.Base.Gap(enemy.Base)
		for _, at := range a.Path {
			if there := geometry.Disc(m.baseAt(at)); chain.Closes(&there, &base, away) && s.Sees(m, enemy) {
				return refuseAlong(m.baseAt(at).Span(enemy.Base), "%v %s, so it can go no closer to %v, which it sees: %v would become %v",
					m.Recruit, why, enemy.Recruit, away, m.baseAt(at).Gap(enemy.Base))
			}
		}
	}
	return nil
}

// endOf returns where a move or a charge would stop.
func (s *State) endOf(m *Model, a *Action) geometry.Point {
	if len(a.Path) > 0 {
		return a.Path[len(a.Path)-1]
	}
	if target := s.standing(a.Target); target != nil {
		return s.ChargeStop(m, target)
	}
	return m.Base.Center
}

func (chainOfCommand) follow(g *Game, e Event) {
	s := &g.state
	switch m := s.Model(e.Model); {
	case e.Kind == Placed && e.Cause == ByAmbush:
		g.putMark(m.mark(enteringMark, ForTurn), ByCommand)
	case e.Kind == ActivationBegan:
		for mate := range s.Group(m) {
			if mate.OnTable() {
				g.takeCommand(mate)
			}
		}
	case e.Kind == MoveBegan && e.Length > 0 && s.markOn(m, outOfCommandMark) != nil:
		g.disorder(m)
	case e.Kind == Attacked && e.Cause != ByFreeStrike || e.Kind == ActivationEnded:
		g.checkContact(m.Seat)
	}
}

// checkContact disorders the models that have moved and lost the touch that gave
// them command. It waits until a group's moves are over.
func (g *Game) checkContact(seat Seat) {
	s := &g.state
	for m := range s.Army(seat) {
		if moved := m.Act.Moved; moved == NoCause || moved == ByAim || moved == ByStanding {
			continue
		}
		if k := s.markOn(m, contactMark); k != nil && s.standing(k.By) != nil && !s.touchesAt(m, m.Base.Center, k.By) {
			g.disorder(m)
		}
	}
}

// takeCommand notes how m stands as its activation starts.
func (g *Game) takeCommand(m *Model) {
	c := g.state.measureCommand(m)
	g.dropMark(m, outOfCommandMark, ByCommand)
	g.dropMark(m, contactMark, ByCommand)
	if c.by == chain.None {
		g.putMark(m.mark(outOfCommandMark, ForTurn), ByCommand)
		return
	}
	g.dropMark(m, disorderedMark, ByCommand)
	if c.by == chain.Contact {
		k := m.mark(contactMark, ForTurn)
		k.By = c.via
		g.putMark(k, ByCommand)
	}
}

func (g *Game) disorder(m *Model) {
	if g.state.markOn(m, disorderedMark) == nil {
		k := m.mark(disorderedMark, ForGood)
		k.Changes[HitBonus] = disorderPenalty
		g.putMark(k, ByCommand)
	}
}

func (chainOfCommand) note(s *State, m *Model) (HouseNote, bool) {
	if !m.OnTable() || s.Phase < Playing {
		return HouseNote{}, false
	}
	now := s.measureCommand(m)
	note := HouseNote{Label: outOfCommandMark, Via: now.via, Hampered: true}
	switch c := s.commandOf(m); {
	case c.by == chain.None && now.by == chain.None:
		note.Why = fmt.Sprintf("%v, its nearest commander, is %v away, beyond %v", s.Model(now.via), now.gap, chain.Range)
	case c.by == chain.None:
		note.Why = "it had no commander near as its activation started"
	case c.by == chain.Contact:
		return HouseNote{Label: contactMark, Via: c.via, Why: fmt.Sprintf("it must end its turn touching %v", s.Model(c.via))}, true
	default:
		note = HouseNote{Label: disorderedMark, Why: "−2 to hit until it starts an activation in command", Hampered: true}
		return note, s.markOn(m, disorderedMark) != nil
	}
	note.Why += ": half a move, no closer to an enemy that it sees, and disordered once it moves"
	return note, true
}
