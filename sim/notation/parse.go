package notation

import (
	"errors"
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// ErrUnknownAction is in the error for a line that starts with no verb.
var ErrUnknownAction = errors.New("unknown action")

// Parse reads a typed action. It is taken by the player whose turn it is, or who
// must answer, unless the line starts with a seat, as in "nw: concede". Whether
// the action is legal is for the referee.
func Parse(s *sim.State, line string) (sim.Action, error) {
	words, err := split(line)
	if err != nil {
		return sim.Action{}, err
	}
	r := &reader{state: s, words: words, usage: "an action, such as end"}
	a, name := sim.Action{Seat: s.Turn}, r.text("the action")
	before, seated := strings.CutSuffix(name, ":")
	if seated {
		a.Seat, err = enum.Parse[sim.Seat]("seat", before)
		r.fail(err)
		name = r.text("the action")
	}
	syntax, known := lookUp(name)
	if !known {
		r.fail(fmt.Errorf("%w %.40q: use %s", ErrUnknownAction, name, strings.Join(enum.Names[sim.Verb](), ", ")))
	}
	if r.err != nil {
		return sim.Action{}, r.err
	}
	a.Verb, r.usage = syntax.verb, strings.TrimSpace(enum.Key(name)+" "+syntax.usage)
	if a.Verb == sim.Answer && !seated {
		a.Seat = s.ToAct()
	}
	syntax.read(r, &a)
	if r.more() {
		r.fail(fmt.Errorf("%.40q is not expected there: write %s", r.words[0].text, r.usage))
	}
	return a, r.err
}

// syntax is how a verb is typed.
type syntax struct {
	verb  sim.Verb
	usage string
	read  func(*reader, *sim.Action)
	write func(*writer, *sim.Action)
}

func lookUp(name string) (syntax, bool) {
	switch enum.Key(name) {
	case "return":
		return syntaxOf(sim.Place), true
	case "feat":
		return syntax{verb: sim.Cast, usage: "ID", read: readFeat}, true
	case "knockdown":
		return syntax{verb: sim.SetState, usage: "ID", read: func(r *reader, a *sim.Action) {
			a.Model = r.model()
			a.Condition = sim.KnockedDown
			a.Yes = true
		}}, true
	}
	verb, known := enum.Find[sim.Verb](name)
	return syntaxOf(verb), known
}

func readPath(r *reader, a *sim.Action) {
	a.Model, a.Path = r.model(), []geometry.Point{r.point()}
	for r.more() && !r.at("facing") && (a.Verb == sim.Move || a.Verb == sim.Run) {
		a.Path = append(a.Path, r.point())
	}
	a.Facing, a.Faces = r.facing()
}

func readDice(r *reader, a *sim.Action) {
	if r.accept("clear") {
		return
	}
	for first := true; first || r.more(); first = false {
		n := r.count("a die")
		if n < 1 || n > 6 {
			r.fail(fmt.Errorf("a die shows 1 to 6, not %d", n))
		}
		a.Dice = append(a.Dice, sim.Face(n))
	}
}

func readTerrain(r *reader, a *sim.Action) {
	a.Terrain = &sim.Terrain{Kind: named[sim.TerrainKind](r, "terrain kind"), Owner: a.Seat}
	round, at := r.either("circle", "rect"), r.point()
	if round {
		a.Terrain.Shape = geometry.Disc(geometry.Circle{Center: at, Radius: r.length("the diameter") / 2})
		return
	}
	width, depth := r.length("the width"), r.length("the depth")
	facing, _ := r.facing()
	a.Terrain.Shape = geometry.Rect(at, width, depth, facing)
}

func readMark(r *reader, a *sim.Action) {
	a.Model = r.model()
	k := &sim.Mark{Model: a.Model, Name: r.text("the mark's name"), Seat: a.Seat}
	for a.Mark = k; r.more(); {
		stat, isStat := enum.Find[sim.Stat](r.words[0].text)
		switch {
		case r.accept("unit"):
			k.Unit = true
		case r.accept("by"):
			k.By = r.model()
		case r.accept("for"):
			k.Lasts = named[sim.Duration](r, "duration")
		case isStat:
			change := r.count("the change to " + r.text("a stat"))
			if change < -sim.MaxStat || change > sim.MaxStat {
				r.fail(fmt.Errorf("%v changes by %d, and the limit is %d", stat, change, sim.MaxStat))
			}
			k.Changes[stat] = int8(change)
		default:
			k.Grants = k.Grants.With(named[sim.Trait](r, "stat or trait"))
		}
	}
}

// readMarkName takes the rest of the line as the name.
func readMarkName(r *reader, a *sim.Action) {
	a.Model = r.model()
	a.Mark = &sim.Mark{Model: a.Model, Name: r.text("the name")}
	for r.more() {
		a.Mark.Name += " " + r.text("the name")
	}
}

func readFeat(r *reader, a *sim.Action) {
	a.Model = r.model()
	if r.err != nil {
		return
	}
	for i, spell := range r.state.Model(a.Model).Profile.Spells {
		if spell.Feat {
			a.Spell = sim.SpellNumber(i + 1)
			readSpellTarget(r, a)
			return
		}
	}
	r.fail(errors.New("its card has no feat: play one with the override mark"))
}
