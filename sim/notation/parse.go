package notation

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// ErrUnknownAction is in the error for a line that starts with no verb.
var ErrUnknownAction = errors.New("unknown action")

// seatPrefix is "nw:", or a seat as the log shows it, with a dot before its colour.
var seatPrefix = regexp.MustCompile(`^\s*(?:\p{So}\s*)?((?i:(?:north|south) )?[^\s:#"]+)\s*:`)

// Parse reads a typed action. It is taken by the player whose turn it is, or who
// must answer, unless the line starts with a seat, as in "nw: concede". Whether
// the action is legal is for the referee.
func Parse(s *sim.State, line string) (sim.Action, error) {
	a := sim.Action{Seat: s.Turn}
	prefix := seatPrefix.FindStringSubmatch(line)
	if prefix != nil {
		seat, err := enum.Parse[sim.Seat]("seat", prefix[1])
		if err != nil {
			return sim.Action{}, err
		}
		a.Seat = seat
		line = line[len(prefix[0]):]
	}
	words, err := split(line)
	if err != nil {
		return sim.Action{}, err
	}
	r := &reader{state: s, words: words, usage: "an action, such as end"}
	syntax := r.verb()
	if r.err != nil {
		return sim.Action{}, r.err
	}
	a.Verb = syntax.verb
	if (a.Verb == sim.Answer || a.Verb == sim.Use) && prefix == nil {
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

// verb takes the words that name the action, and returns how the rest is typed.
func (r *reader) verb() syntax {
	name := r.text("the action")
	if r.more() && r.state.Named(r.words[0].text) == nil {
		// "end turn" and "roll off" are verbs of two words.
		if _, known := lookUp(name + r.words[0].text); known {
			name += r.text("the action")
		}
	}
	syntax, known := lookUp(name)
	if !known {
		r.fail(fmt.Errorf("%w %.40q: use %s", ErrUnknownAction, name, strings.Join(enum.Names[sim.Verb](), ", ")))
	}
	r.usage = strings.TrimSpace(enum.Key(name) + " " + syntax.usage)
	return syntax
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
	a.Model = r.model()
	r.skip("to")
	fromPath := r.words
	walks := a.Verb == sim.Move || a.Verb == sim.Run
	a.Path = []geometry.Point{r.point()}
	for walks && r.more() && !r.at("facing") {
		a.Path = append(a.Path, r.point())
	}
	path := fromPath[:len(fromPath)-len(r.words)]
	a.Facing, a.Faces = r.facing()
	if walks && r.err == nil {
		r.refuseTwoPaths(*a, path)
	}
}

func readDice(r *reader, a *sim.Action) {
	if r.accept("clear") {
		return
	}
	// No die has a decimal comma, and the log joins dice with a plus.
	r.splitWords(",+")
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
	round := !r.accept("rectangle") && r.either("circle", "rect")
	at := r.point()
	if round {
		a.Terrain.Shape = geometry.Disc(geometry.Circle{Center: at, Radius: r.length("the diameter") / 2})
		return
	}
	r.splitWords("x×")
	width, depth := r.length("the width"), r.length("the depth")
	facing, _ := r.facing()
	a.Terrain.Shape = geometry.Rect(at, width, depth, facing)
}

func readMark(r *reader, a *sim.Action) {
	a.Model = r.model()
	k := &sim.Mark{Model: a.Model, Name: r.text("the mark's name"), Seat: a.Seat}
	a.Mark = k
	for r.more() {
		stat, isStat := enum.Find[sim.Stat](r.words[0].text)
		switch {
		case r.accept("unit"):
			k.Unit = true
		case r.accept("by"):
			k.By = r.model()
		case r.accept("for"):
			r.skip("a", "one", "the")
			k.Lasts = named[sim.Duration](r, "duration")
		case r.at("rule", "gives"):
			readMarkRule(r, k, strings.EqualFold(r.text("rule"), "gives"))
		case r.accept("and"):
		case isStat:
			changeStat(r, k, stat, r.count("the change to "+r.text("a stat")))
		case r.atNumber():
			// As a card prints it: +2 DEF.
			change := r.count("the change")
			changeStat(r, k, named[sim.Stat](r, "stat"), change)
		default:
			k.Grants = k.Grants.With(named[sim.Trait](r, "stat or trait"))
		}
	}
}

func changeStat(r *reader, k *sim.Mark, stat sim.Stat, change int) {
	if change < -sim.MaxStat || change > sim.MaxStat {
		r.fail(fmt.Errorf("%v changes by %d, and the limit is %d", stat, change, sim.MaxStat))
	}
	k.Changes[stat] = int8(change)
}

// readMarkName takes the rest of the line as the name.
func readMarkName(r *reader, a *sim.Action) {
	a.Model = r.model()
	a.Mark = &sim.Mark{Model: a.Model}
	for len(r.words) > 1 {
		gap := either(r.words[0].comma, ", ", " ")
		a.Mark.Name += r.text("the name") + gap
	}
	a.Mark.Name += r.text("the name")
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
