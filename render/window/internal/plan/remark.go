package plan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Tone is whether a remark is welcome.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Good
	Warning
	Bad
)

// Remark is something that the player should know before they act.
type Remark struct {
	Text string
	Tone Tone
}

type remarks []Remark

func (r *remarks) add(t Tone, format string, args ...any) {
	if remark := (Remark{fmt.Sprintf(format, args...), t}); !slices.Contains(*r, remark) {
		*r = append(*r, remark)
	}
}

// addFor adds one warning for however many models, so that a unit's callout stays small.
func (r *remarks) addFor(names []string, one, several string) {
	if len(names) == 1 {
		r.add(Warning, "%s %s", names[0], one)
	} else if len(names) > 1 {
		r.add(Warning, "%d models %s", len(names), several)
	}
}

var moveNames = map[sim.Verb]string{
	sim.Move: "Advance", sim.Run: "Run", sim.Charge: "Charge", sim.Deploy: "Deploy", sim.Ambush: "Ambush", sim.Place: "Place",
}

// Headline says what the plan does and how far: "Run 6.25″ of 12″".
func (p *Plan) Headline() string {
	if len(p.Legs) == 0 {
		return "Not here"
	}
	l := &p.Legs[0]
	text := moveNames[l.Action.Verb]
	length := narrate.Tenths(l.Cost)
	if l.Action.Verb == sim.Charge {
		length = narrate.Roughly(l.Cost)
	}
	if l.Limit > 0 {
		text += fmt.Sprintf(" %s of %s", length, narrate.Inches(l.Limit))
	} else if len(l.Path) > 1 {
		text = "Move " + length
	}
	if len(p.Legs) > 1 {
		text += fmt.Sprintf(" · %d models", len(p.Legs))
	}
	return text
}

// Remarks says what would hold after the plan, the worst first.
func (p *Plan) Remarks() []Remark {
	var r remarks
	s := p.After
	var stragglers, runners []string
	for _, l := range p.Legs {
		m := s.Model(l.Action.Model)
		for _, id := range l.Strikers {
			r.add(Bad, "Free strike from %s", narrate.Model(s, s.Model(id)))
		}
		if l.Points > 0 && m.Profile.Type.Serves() {
			r.add(Neutral, "For %d %v", l.Points, m.Resource())
		}
		switch {
		case l.Limit == 0:
		case s.Active == m.Group && s.Straggles(m):
			stragglers = append(stragglers, narrate.Model(s, m))
		case l.Action.Verb == sim.Run && p.Legs[0].Action.Verb == sim.Charge:
			runners = append(runners, narrate.Model(s, m))
		default:
			r.pace(p, &l)
		}
		if l.Limit > 0 && m.Group != s.Model(p.Legs[0].Action.Model).Group {
			r.add(Warning, "Each activation but the last ends with its move")
		}
		if s.Phase == sim.Playing && m.OnTable() {
			r.place(s, m)
		}
	}
	r.addFor(stragglers, "is out of formation: it heads for its leader, and cannot attack", "are out of formation: they head for their leader, and cannot attack")
	r.addFor(runners, "cannot reach, and runs", "cannot reach, and run")
	slices.SortStableFunc(r, func(a, b Remark) int { return int(b.Tone) - int(a.Tone) })
	return r
}

// pace says what the kind of a move commits the model and its unit to.
func (r *remarks) pace(p *Plan, l *Leg) {
	s, verb := p.After, l.Action.Verb
	m, held := s.Model(l.Action.Model), p.Legs[0].Action
	yetToMove := false
	for mate := range s.Group(m) {
		yetToMove = yetToMove || mate.OnTable() && mate.Act.Moved == sim.NoCause
	}
	switch {
	case m.ID != held.Model:
	case yetToMove && s.PressesForward(m):
		r.add(Warning, "The rest of the unit must run or charge too")
	case yetToMove && m.Recruit.Unit != "" && verb == sim.Move:
		r.add(Neutral, "The rest of the unit cannot then run or charge")
	case verb == sim.Run && m.Profile.Type.Leads() && unspent(s, m) > 0:
		r.add(Warning, "Running ends its activation, with %d %v unspent", unspent(s, m), m.Resource())
	case verb == sim.Run:
		r.add(Neutral, "Running ends its activation")
	}
	if l.Impacts {
		r.add(Good, "It makes impact attacks")
	}
	for _, w := range m.Profile.Weapons {
		if target := s.Model(l.Action.Target); m.ID == held.Model && target != nil && w.Kind == sim.Melee &&
			!w.Qualities.Has(sim.CavalryMount) && !m.Base.Within(target.Base, w.Range) {
			r.add(Neutral, "%s will not reach: drag closer for that", w.Name)
		}
	}
}

func (r *remarks) place(s *sim.State, m *sim.Model) {
	if m.Profile.Type == sim.Caster && s.Rules.InKillbox(m.Base, s.Round) {
		r.add(Bad, "In the killbox")
	}
	for _, zone := range s.Zones() {
		if zone.Holds(m.Base) {
			r.add(Good, "In %s", narrate.Zone(s, &zone))
		}
	}
	for flag := range s.StandingFlags() {
		if !s.MayTake(m.Seat, flag) || !m.Base.Within(flag.Base, sim.Contact) {
			continue
		}
		if _, held := s.FlagHolder(flag); held {
			r.add(Good, "Touching the flag")
		} else if rival := s.NearestOpponent(m.Seat, flag.Base); rival != nil {
			r.add(Warning, "Touching the flag · contested by %s", narrate.Model(s, rival))
		}
	}
	if s.Rules.Referee != sim.FullReferee {
		return
	}
	if m.Profile.Type.Serves() && !m.Conditions.Has(sim.Autonomous) && !s.InControlRange(m) {
		r.add(Warning, "Out of control range")
	}
	if !s.InCommand(m) {
		r.add(Warning, "Out of formation: beyond its leader’s command")
	}
	for o := range s.Standing() {
		if s.Opposes(m.Seat, o.Seat) && s.Engages(m, o) {
			r.add(Neutral, "Engages %s", narrate.Model(s, o))
		}
	}
}

var (
	word   = regexp.MustCompile(`[^\s,:'"()]+`)
	inches = regexp.MustCompile(`(\d) in\b`)
	// The referee gives coordinates and bearings, for those who type their actions.
	atPoint  = regexp.MustCompile(` at \(?-?[\d.]+,? -?[\d.]+\)?`)
	point    = regexp.MustCompile(`\(-?[\d.]+, -?[\d.]+\)`)
	bearings = regexp.MustCompile(`it faces [\d.]+°, and | at [\d.]+°`)
)

// Reason puts a refusal as a sentence, with models and players called what the
// window calls them, not by their ids, and with no coordinates or bearings.
func Reason(s *sim.State, refusal string) string {
	text := inches.ReplaceAllString(refusal, "$1″")
	text = bearings.ReplaceAllString(text, "")
	text = atPoint.ReplaceAllString(text, " there")
	text = point.ReplaceAllString(text, "that spot")
	text = word.ReplaceAllStringFunc(text, func(w string) string {
		if m := s.Named(w); m != nil && m.Name() == w {
			return narrate.Model(s, m)
		}
		for seat := range sim.AllSeats.All() {
			if w == seat.String() {
				return narrate.Player(s, seat)
			}
		}
		return w
	})
	return narrate.Capital(text)
}

// Capital returns a key with a capital first, and spaces for underscores.
func Capital(key string) string { return narrate.Capital(strings.ReplaceAll(key, "_", " ")) }
