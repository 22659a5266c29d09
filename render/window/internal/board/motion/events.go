package motion

import (
	"fmt"
	"math"
	"time"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/sim"
)

// mostDelay is the longest that any part of an action waits for the parts before it. The
// game has moved on, and a long chain of attacks must not lag behind it.
const mostDelay = 1500 * time.Millisecond

// Play starts the animations of an action. Its parts are shown in the order in which they
// happened: the rush, the blow, the dice and then the fall.
func (p *Player) Play(now time.Time, before *sim.State, events []sim.Event) {
	sc := script{Player: p, state: before.Clone(), began: now, at: now}
	for i := range events {
		e := &events[i]
		if e.Kind != sim.Moved {
			sc.walk()
		}
		sc.show(e, events[i+1:])
		if sc.state.Apply(*e) != nil {
			return
		}
	}
	sc.walk()
}

// script lays the events of one action out in time.
type script struct {
	*Player
	state     *sim.State // just before the event in hand
	began, at time.Time  // when the action starts, and when the event in hand does

	// The move that has been read and not yet shown.
	mover sim.ModelID
	way   []canvas.Point
	flung bool
}

func (sc *script) wait(d time.Duration) {
	if sc.at.Sub(sc.began) < mostDelay {
		sc.at = sc.at.Add(d)
	}
}

func (sc *script) show(e *sim.Event, rest []sim.Event) {
	s := sc.state
	m, other := s.Model(e.Model), s.Model(e.Other)
	switch {
	case s.FlagOf(e) != nil:
		sc.score(sc.at, s, e.Seat, s.FlagOf(e).Base, s.FlagOf(e).Points)
	case s.ZoneOf(e) != nil:
		sc.score(sc.at, s, e.Seat, s.ZoneOf(e).Shape.Bounds(), e.N)
	case m == nil:
	case e.Kind == sim.Scored:
		sc.score(sc.at, s, e.Seat, m.Base, e.N)
	case e.Kind == sim.Moved:
		sc.step(m, e)
	case e.Kind == sim.Attacked && other != nil && e.Cause != sim.ByCombining:
		sc.attack(m, other, e, rest)
	case e.Kind == sim.SpellCast:
		sc.spell(m, other, e)
	case e.Kind == sim.TemplatePlaced && e.Cause == sim.ByBlast:
		sc.draw(blastTime, explosion(canvas.At(e.At), e.Length.Inches()/2))
	case e.Kind == sim.TemplatePlaced:
		sc.draw(blastTime, spray(e))
		sc.wait(strikeTime)
	case (e.Kind == sim.Hit || e.Kind == sim.Missed) && other != nil:
		sc.rollToHit(other, e)
	case e.Kind == sim.DamageRolled && other != nil:
		sc.rollDamage(other, e)
	case e.Kind == sim.Rolled && e.Cause == sim.ByTough:
		sc.roll(m, diceRow{dice: e.Dice, colour: palette.White, says: [...]string{"not Tough", "Tough!"}[e.N&1]})
	case e.Kind == sim.Damaged && e.N > 0:
		sc.word(m, fmt.Sprintf("−%d", e.N), palette.Danger)
		if m.Status == sim.Built && e.N >= m.BoxesLeft() {
			sc.fall(m)
		}
	case e.Kind == sim.Healed && e.Cause != sim.ByTough:
		sc.word(m, fmt.Sprintf("+%d", e.N), palette.Good)
	case e.Kind == sim.Killed && m.OnTable():
		sc.fall(m)
	}
}

func (sc *script) draw(length time.Duration, draw drawing) {
	sc.add(clip{start: sc.at, length: length, draw: draw})
}

// step adds a straight stretch to the move in hand.
func (sc *script) step(m *sim.Model, e *sim.Event) {
	if m.ID != sc.mover {
		sc.walk()
		sc.mover = m.ID
		sc.way = []canvas.Point{canvas.At(m.Base.Center)}
		sc.flung = e.Cause == sim.ByPush
	}
	sc.way = append(sc.way, canvas.At(e.At))
}

// walk shows the move in hand, if there is one. A model that is slammed or thrown leaves
// streaks behind it, and lands in a burst of dust.
func (sc *script) walk() {
	if sc.mover == sim.NoModel {
		return
	}
	way, end := sc.way, sc.way[len(sc.way)-1]
	sc.add(clip{start: sc.at, length: walkTime, model: sc.mover, offset: func(t float64) canvas.Point {
		return along(way, t*t*(3-2*t)).Add(end.Times(-1))
	}})
	if sc.flung {
		sc.draw(3*walkTime, flight(way[0], end, sc.state.Model(sc.mover).Base.Radius.Inches()))
	}
	sc.mover = sim.NoModel
	sc.wait(walkTime)
}

// attack shows a blow, a shot, a shell or a spell on its way. A spray is shown by its template.
func (sc *script) attack(m, target *sim.Model, e *sim.Event, rest []sim.Event) {
	card := m
	if lender := sc.state.Model(e.Lender); lender != nil {
		card = lender
	}
	w := card.Profile.Weapon(sim.WeaponNumber(e.N))
	span := m.Base.Span(target.Base)
	from, to := canvas.At(span.From), canvas.At(span.To)
	for _, later := range rest {
		if later.Kind == sim.TemplatePlaced && later.Cause == sim.ByBlast && w != nil && w.Blast > 0 {
			to = canvas.At(later.At) // where it really comes down
			break
		}
	}
	switch {
	case w == nil || w.Kind == sim.Melee:
		sc.blow(m, target, w == nil)
	case w.Qualities.Has(sim.Spray):
		return
	case w.Kind == sim.Magic:
		sc.draw(spellTime, runes(canvas.Circle(m.Base)))
		sc.draw(2*strikeTime, bolt(from, to))
	case w.Blast > 0:
		sc.draw(strikeTime, shell(from, to))
	default:
		sc.draw(2*strikeTime, shot(from, to))
	}
	sc.wait(strikeTime)
}

// blow is a lunge, with a cut across the target or, for a power attack, a shock where they meet.
func (sc *script) blow(m, target *sim.Model, power bool) {
	bearing := m.Base.Center.BearingTo(target.Base.Center).Degrees()
	sc.add(clip{start: sc.at, length: strikeTime, model: m.ID, offset: func(t float64) canvas.Point {
		return canvas.Point{}.Step(bearing, 0.4*math.Sin(math.Pi*t))
	}})
	if power {
		sc.draw(3*strikeTime, shock(canvas.At(m.Base.Span(target.Base).To)))
	} else {
		sc.draw(2*strikeTime, cut(canvas.Circle(target.Base), bearing))
	}
}

// spell rings its caster with runes, and then its target. A feat is a wave across its control range.
func (sc *script) spell(m, target *sim.Model, e *sim.Event) {
	sc.draw(spellTime, runes(canvas.Circle(m.Base)))
	if e.Cause == sim.ByFeat {
		origin := sc.state.ControlOrigin(m).Base
		sc.draw(scoreTime, wave(canvas.At(origin.Center), (origin.Radius+sc.state.ControlRange(m)).Inches(), palette.Seat(m.Seat)))
	}
	if target != nil && target.ID != m.ID {
		span := m.Base.Span(target.Base)
		sc.draw(2*strikeTime, bolt(canvas.At(span.From), canvas.At(span.To)))
		sc.wait(strikeTime)
		sc.draw(spellTime, runes(canvas.Circle(target.Base)))
	}
}

// fall keeps a destroyed model in view until its turn in the action comes, and then crosses it out.
func (sc *script) fall(m *sim.Model) {
	base, c := canvas.Circle(m.Base), palette.Seat(m.Seat)
	if wait := sc.at.Sub(sc.began); wait > 0 {
		sc.add(clip{start: sc.began, length: wait, draw: func(float64, View) []canvas.Shape {
			return []canvas.Shape{base.Filled(c).Edged(palette.Ink, 2)}
		}})
	}
	sc.draw(2*wordTime, func(t float64, _ View) []canvas.Shape {
		shapes := []canvas.Shape{base.Filled(palette.Alpha(c, 0.9*(1-t)))}
		for _, bearing := range [...]float64{45, 135} {
			stroke := canvas.Line(base.Center.Step(bearing, -base.Radius), base.Center.Step(bearing, base.Radius))
			shapes = append(shapes, stroke.Edged(palette.Alpha(palette.Ink, 1-t), 3))
		}
		return shapes
	})
}
