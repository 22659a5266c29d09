package sim

import "github.com/kommandant/kommandant/internal/cardrule"

const (
	focusReduction = 5
	toughRoll      = 5
)

// blame says whose doing some damage is.
type blame struct {
	seat  Seat
	model ModelID
	cause Cause
}

func (s *State) blame(id ModelID, cause Cause) blame {
	if m := s.Model(id); m != nil {
		return blame{m.Seat, id, cause}
	}
	return blame{seat: NoSeat, cause: cause}
}

// defence returns the choice that m has when it is about to take damage, if it has one.
func (s *State) defence(m *Model) (Choice, bool) {
	switch {
	case !m.Profile.Type.Leads() || s.payer(m).Pool == 0:
		return 0, false
	case m.leadsWith(Focus):
		return Reducing, true
	default:
		return Transferring, s.sturdiest(m) != nil
	}
}

// harm gives a caster its chance to turn damage aside.
func (g *Game) harm(st *step) {
	if g.state.book != nil && g.shareHarm(st) {
		return
	}
	choice, has := g.state.defence(g.state.Model(st.target))
	// Focus works against damage rolls, and corrosion is none.
	if !has || choice == Reducing && (st.cause == ByCorrosion || st.facts.Has(unrolled)) {
		g.passHarm(st, st.target, st.n, st.cause)
	} else {
		g.offer(choice, st)
	}
}

func (g *Game) passHarm(st *step, to ModelID, n int, cause Cause) {
	if n > 0 {
		wound := *st
		wound.kind = stepWound
		wound.cause = cause
		wound.target = to
		wound.n = n
		g.then(wound)
	}
}

func (g *Game) reduce(st *step) {
	m := g.state.Model(st.target)
	g.pay(m, 1, ByReducing)
	e := m.event(Reduced, ByReducing)
	e.N = min(st.n, focusReduction)
	g.emit(e)
	g.passHarm(st, m.ID, st.n-e.N, st.cause)
}

// CanTakeFor reports whether a caster can pass damage to m.
func (s *State) CanTakeFor(m, caster *Model) bool {
	return m.OnTable() && m.Controller == caster.ID && s.InControlRange(m) &&
		(!m.is(Warbeast) || s.room(m) > 0 || s.under(m, cardrule.TakesTransfersWhenFull)) && !s.under(m, cardrule.NoTransfers)
}

// sturdiest returns the model with the most boxes left that can take a caster's damage.
func (s *State) sturdiest(caster *Model) *Model {
	var best *Model
	for m := range s.Army(caster.Seat) {
		if s.CanTakeFor(m, caster) && (best == nil || m.BoxesLeft() > best.BoxesLeft()) {
			best = m
		}
	}
	return best
}

func (g *Game) transfer(st *step, to ModelID) {
	m, taker := g.state.Model(st.target), g.state.Model(to)
	if taker == nil {
		taker = g.state.sturdiest(m)
	}
	g.pay(m, 1, ByTransfer)
	e := m.event(Transferred, ByTransfer)
	e.Other, e.N = taker.ID, min(st.n, taker.BoxesLeft())
	g.emit(e)
	g.passHarm(st, taker.ID, e.N, ByTransfer)
	g.passHarm(st, m.ID, st.n-e.N, st.cause)
}

// wound marks n boxes on m.
func (g *Game) wound(m *Model, n int, by blame) {
	n = min(n, m.BoxesLeft())
	if n > 0 {
		g.markBoxes(m, n, g.rollBoxes(m, n), by)
	}
}

// rollBoxes picks the n boxes of m's grid that damage marks, if it has a grid.
func (g *Game) rollBoxes(m *Model, n int) BoxSet {
	switch grid := m.Profile.Grid; {
	case grid == nil:
		return BoxSet{}
	case m.Profile.HasWeb():
		// The rings are the aspects, in the order of the columns.
		return grid.fill(m.Marked, 0, n)
	default:
		dice := g.rollFor(m, ByColumn, 1, 0)
		return grid.fill(m.Marked, dice.Sum()-1, n)
	}
}

// woundIn is [Game.wound] for a step's damage, on which card rules have their say.
func (g *Game) woundIn(st *step) {
	s := &g.state
	m, by := s.Model(st.target), s.blame(st.model, st.cause)
	n := min(st.n, m.BoxesLeft())
	if m.Status == Built {
		g.batter(m, n, by)
		return
	}
	if s.book == nil || n <= 0 {
		g.wound(m, n, by)
		return
	}
	var boxes BoxSet
	if m.Profile.Grid != nil {
		var ruled bool
		boxes, ruled = g.ruledBoxes(st, m, n)
		if !ruled {
			boxes = g.rollBoxes(m, n)
		}
		n = boxes.len()
	}
	if n == 0 {
		return
	}
	g.emit(Event{Kind: Damaged, Cause: by.cause, Seat: by.seat, Model: m.ID, Other: by.model, N: n, Boxes: boxes})
	if s.crippled(m).Has(Cortex) {
		g.changePool(m, -m.Pool, ByCrippling, NoModel)
	}
	dealt := *st
	dealt.n = n
	g.fireBoth(cardrule.Damages, cardrule.IsDamaged, &dealt)
	if m.BoxesLeft() == 0 {
		g.thenAs(stepDisable, &dealt)
	}
}

// disableIn is [Game.disable] in a game with card rules.
func (g *Game) disableIn(st *step) {
	r := g.state.reckon(st)
	if r.rollsTough() && g.passesTough(r.target) {
		return
	}
	g.fireBoth(cardrule.Disables, cardrule.IsDisabled, st)
	g.thenAs(stepBox, st)
}

// boxIn is the moment at which only a card rule can still save a model.
func (g *Game) boxIn(st *step) {
	g.fireBoth(cardrule.Boxes, cardrule.IsBoxed, st)
	boxed := *st
	boxed.facts = boxed.facts.With(boxedOut)
	g.thenAs(stepDestroy, &boxed)
}

func (g *Game) markBoxes(m *Model, n int, boxes BoxSet, by blame) {
	g.emit(Event{Kind: Damaged, Cause: by.cause, Seat: by.seat, Model: m.ID, Other: by.model, N: n, Boxes: boxes})
	if m.BoxesLeft() == 0 {
		g.disable(m, by)
	}
	if m.OnTable() && g.state.crippled(m).Has(Cortex) {
		g.changePool(m, -m.Pool, ByCrippling, NoModel)
	}
}

// disable is the moment at which m has lost its last box, and can still be saved.
func (g *Game) disable(m *Model, by blame) {
	if !g.state.isTough(m, nil) || !g.passesTough(m) {
		g.fireFor(cardrule.LeavesPlay, m)
		g.destroy(m, by)
	}
}

func (g *Game) passesTough(m *Model) bool {
	if !g.test(m, ByTough, 1, 0, toughRoll) {
		return false
	}
	g.restore(m, 1, m.Seat, ByTough)
	g.knockDown(m, ByTough)
	return true
}

func (s *State) isTough(m *Model, sc *scope) bool {
	return s.traitHolds(m, Tough, sc) && !m.Conditions.Has(KnockedDown)
}

// rollsTough reports whether the target will roll for Tough if the damage disables it.
func (r *reckoning) rollsTough() bool {
	sc := r.scope()
	return r.state.isTough(r.target, &sc) && r.ruleFor(cardrule.DeniesTough) == ""
}
