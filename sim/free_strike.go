package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// watchStep is how often along a path an enemy's arc and sight are checked.
// Where a check finds a change, its place is then found to the grid.
const watchStep = geometry.Inch / 10

// parting is where a mover leaves an enemy's melee range or sight.
type parting struct {
	enemy ModelID
	leg   int
	after geometry.Length // along that leg
}

// AppendFreeStrikers adds the enemies who could take a free strike at m on a
// path, in the order in which they would.
func (s *State) AppendFreeStrikers(ids []ModelID, m *Model, path ...geometry.Point) []ModelID {
	if len(path) == 0 || !s.full() {
		return ids
	}
	var room [8]parting
	for _, p := range s.appendPartings(room[:0], m, path[:len(path)-1], path[len(path)-1]) {
		ids = append(ids, p.enemy)
	}
	return ids
}

func (s *State) appendPartings(partings []parting, m *Model, waypoints []geometry.Point, end geometry.Point) []parting {
	if s.HasTrait(m, Parry) || s.HasTrait(m, Incorporeal) {
		return partings
	}
	from := m.Base.Center
	for leg := 0; leg <= len(waypoints); leg++ {
		way := geometry.Segment{From: from, To: end}
		if leg < len(waypoints) {
			way.To = waypoints[leg]
		}
		near := way.Box().Expanded(m.Base.Radius)
		for enemy := range s.near(s.along(way, m.Base.Radius+s.index.reach), s.Enemies(m.Seat)) {
			reach := s.MeleeRange(enemy)
			if reach == 0 || enemy.Down() || !near.Expanded(enemy.Base.Radius+reach).ContainsPoint(enemy.Base.Center) ||
				slices.ContainsFunc(partings, func(p parting) bool { return p.enemy == enemy.ID }) {
				continue
			}
			if after, leaves := s.leaves(m, enemy, reach, way); leaves && s.strikesFreely(enemy, m) {
				partings = append(partings, parting{enemy.ID, leg, after})
			}
		}
		from = way.To
	}
	if len(partings) < 2 {
		return partings
	}
	slices.SortStableFunc(partings, func(a, b parting) int {
		return cmp.Or(cmp.Compare(a.leg, b.leg), cmp.Compare(a.after, b.after))
	})
	return partings
}

// leaves returns how far along a way m is last in an enemy's melee range and
// sight, the first time that it leaves them.
func (s *State) leaves(m, enemy *Model, reach geometry.Length, way geometry.Segment) (after geometry.Length, leaves bool) {
	// One unit more, as a tie is within.
	near, hit := enemy.Base.Sweep(way, reach+m.Base.Radius+1)
	if !hit || way.From == way.To {
		return 0, false
	}
	length := way.Length()
	first := geometry.Length(near.From * float64(length))
	last := min(length, geometry.Length(near.To*float64(length))+2*geometry.Grid)
	at := func(d geometry.Length) geometry.Point { return way.At(float64(d) / float64(length)) }
	stretch := geometry.Segment{From: at(first), To: at(last)}

	looking := s.ignoredBy(enemy)
	behind := func(p geometry.Point) bool {
		return !looking.Has(backArc) && enemy.Base.Behind(enemy.Facing, geometry.Circle{Center: p, Radius: m.Base.Radius + 2*geometry.Grid})
	}
	if behind(stretch.From) && behind(stretch.To) {
		return 0, false
	}
	var room blockerRoom
	eye := geometry.Segment{From: enemy.Base.Center, To: enemy.Base.Center}
	view := s.view(&room, looking, enemy, m, eye, enemy.Base.Radius+reach+2*m.Base.Radius)
	screened := screensSome(&view, enemy, reach+m.Base.Radius, stretch)
	held := func(d geometry.Length) bool {
		view.To.Center = at(d)
		if looking.Has(backArc) {
			view.Facing = enemy.Base.Center.BearingTo(view.To.Center)
		}
		return enemy.Base.WithinFront(view.Facing, view.To, reach) && (!screened || view.Clear())
	}
	// A melee range is convex, so a straight way that ends in it has not left it.
	if !screened && last == length && held(last) {
		return 0, false
	}
	stride := max(1, min(watchStep, (last-first)/2))
	for d, was := first, geometry.Length(-1); ; d = min(d+stride, last) {
		switch {
		case held(d):
			was = d
		case was >= 0:
			return bisect(d, was, held), true
		}
		if d == last {
			return 0, false
		}
	}
}

// screensSome reports whether anything in an enemy's view could hide the mover, on a
// stretch of its way that is in the enemy's reach.
func screensSome(view *geometry.View, enemy *Model, reach geometry.Length, stretch geometry.Segment) bool {
	for _, base := range view.Bases {
		// In front, the line from centre to centre is enough.
		if enemy.Base.Within(base, reach) && (inFan(base, enemy.Base.Center, stretch) || !enemy.faces(stretch.From) || !enemy.faces(stretch.To)) {
			return true
		}
	}
	return slices.ContainsFunc(view.Screens, func(screen geometry.Screen) bool { return screen.Shape.Within(enemy.Base, reach) })
}

// inFan reports whether a base could touch a line from an eye to some point of a stretch.
func inFan(base geometry.Circle, eye geometry.Point, stretch geometry.Segment) bool {
	corners, left := [...]geometry.Point{eye, stretch.From, stretch.To}, 0
	for i, from := range corners {
		side := geometry.Segment{From: from, To: corners[(i+1)%len(corners)]}
		if side.Within(base.Center, base.Radius+2*geometry.Grid) {
			return true
		}
		way, off := side.To.Sub(from), base.Center.Sub(from)
		left += oneIf(way.X*off.Y > way.Y*off.X)
	}
	return left%len(corners) == 0
}

// planFreeStrike halts m at its last legal point before a parting, for the strike.
func (g *Game) planFreeStrike(m *Model, way geometry.Segment, p parting, cause Cause) {
	s := &g.state
	at, _ := s.lastLegal(m, way, float64(p.after)/float64(way.Length()), passage{walls: true, obstructions: true, bases: true}, unlimited)
	// The leg itself may start on a flag or a wall.
	at, _ = s.NearestFit(m, at)
	g.then(step{kind: stepWalk, cause: cause, model: m.ID, at: at, facing: way.From.BearingTo(way.To)})
	g.then(step{kind: stepFreeStrike, model: p.enemy, target: m.ID})
}

// strikesFreely reports whether an enemy may take the free strike that m has drawn.
func (s *State) strikesFreely(enemy, m *Model) bool {
	if !s.InCommand(enemy) || s.HasTrait(enemy, Incorporeal) || s.barred(enemy, meleeAttack, m) {
		return false
	}
	if s.book == nil {
		return true
	}
	st := step{cause: ByFreeStrike, model: enemy.ID, target: m.ID, weapon: s.freeStrikeWeapon(enemy, 0)}
	sc := scope{step: &st, attacker: enemy, origin: enemy, target: m}
	return cmp.Or(s.banBy(cardrule.NoFreeStrikes, enemy, &sc), s.banBy(cardrule.CannotAttack, enemy, &sc), s.banBy(cardrule.Untargetable, m, &sc)) == ""
}

func (g *Game) freeStrike(st *step) {
	m, mover := g.state.Model(st.model), g.state.Model(st.target)
	weapon := g.state.freeStrikeWeapon(m, m.Base.Gap(mover.Base))
	if weapon != AnyWeapon {
		g.declare(step{kind: stepStrike, cause: ByFreeStrike, model: st.model, target: st.target, weapon: weapon})
	}
}

// freeStrikeWeapon returns the weapon of the highest POW that reaches a mover at that gap.
// A trampler has gone farther than any by then, and is struck as it left the melee range.
func (s *State) freeStrikeWeapon(m *Model, gap geometry.Length) WeaponNumber {
	best := m.Profile.strongest(min(gap, m.reach))
	if !s.HasTrait(m, Gunfighter) {
		return best
	}
	for i := range m.Profile.Weapons {
		gun := &m.Profile.Weapons[i]
		if gun.Kind == Ranged && (best == AnyWeapon || gun.POW > m.Profile.Weapon(best).POW) {
			best = WeaponNumber(i + 1)
		}
	}
	return best
}
