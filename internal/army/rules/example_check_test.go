package rules_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// checkModel checks "ID FACT…". A fact is KEY=VALUE, or a word that holds, or one after ! that does not.
func checkModel(s *sim.State, line string) error {
	words := exampleWord.FindAllString(line, -1)
	m := s.Named(words[0])
	if m == nil || len(words) == 1 {
		return fmt.Errorf("want needs a model and a fact, not %q", line)
	}
	for _, word := range words[1:] {
		fact, denied := strings.CutPrefix(word, "!")
		holds, found, err := factHolds(s, m, fact)
		if err != nil {
			return err
		}
		if holds == denied {
			return fmt.Errorf("%s is wanted of %v, and it is %s", word, m, found)
		}
	}
	return nil
}

func factHolds(s *sim.State, m *sim.Model, fact string) (holds bool, found string, err error) {
	key, value, isKey := strings.Cut(fact, "=")
	if isKey {
		return valueHolds(s, m, key, strings.Trim(value, `"`))
	}
	trait, isTrait := enum.Find[sim.Trait](fact)
	condition, isCondition := enum.Find[sim.Condition](fact)
	switch {
	case isTrait:
		holds = s.HasTrait(m, trait)
	case isCondition:
		holds = m.Conditions.Has(condition)
	case fact == "destroyed", fact == "gone":
		return m.Status.String() == fact, m.Status.String(), nil
	case fact == "alive":
		return m.OnTable(), m.Status.String(), nil
	case fact == "done":
		holds = !s.CanActivate(m)
	case fact == "asked":
		holds = s.Question != nil && s.Question.Seat == m.Seat
	case fact == "offered":
		holds = slices.ContainsFunc(s.AppendOffers(nil), func(o sim.ActionOption) bool { return o.Model == m.ID })
	default:
		return false, "", fmt.Errorf("%q is no fact", fact)
	}
	return holds, "not so", nil
}

func valueHolds(s *sim.State, m *sim.Model, key, value string) (holds bool, found string, err error) {
	numbers := map[string]int{
		"damage": m.Damage, "pool": m.Pool, "soul": int(m.Tokens[sim.Soul]), "corpse": int(m.Tokens[sim.Corpse]),
		"power_tokens": int(m.Tokens[sim.PowerToken]), "rage": int(m.Tokens[sim.Rage]),
		"points": s.Players[m.Seat].Points, "control": int(s.ControlRange(m) / geometry.Inch), "terrain": len(s.Terrain),
		"room": s.AllocationRoom(m),
	}
	for mate := range s.Group(m) {
		if mate.OnTable() {
			numbers["unit"]++
		}
	}
	for stat := sim.SPD; stat <= sim.Threshold; stat++ {
		numbers[stat.String()] = s.StatOf(m, stat)
	}
	if n, isNumber := numbers[key]; isNumber {
		return strconv.Itoa(n) == value, strconv.Itoa(n), nil
	}
	switch key {
	case "at":
		var x, y float64
		_, err := fmt.Sscanf(value, "%g,%g", &x, &y)
		at := geometry.Point{X: geometry.Length(x * float64(geometry.Inch)), Y: geometry.Length(y * float64(geometry.Inch))}
		return m.Base.Center.Within(at, geometry.Inch/10), m.Base.Center.String(), err
	case "crippled":
		system, err := enum.Parse[sim.System]("system", value)
		return m.Crippled.Has(system), "not so", err
	case "mark":
		return slices.ContainsFunc(s.Marks, func(k sim.Mark) bool {
			return s.Covers(&k, m) && k.Origin != sim.FromLimit && cardrule.SameName(k.Name, value)
		}), "not so", nil
	case "has":
		return slices.ContainsFunc(s.RulesOn(m), func(r sim.HeldRule) bool { return cardrule.SameName(r.Name, value) }), "not so", nil
	}
	return false, "", fmt.Errorf("%q is no fact", key)
}

// checkOdds checks all the figures of an attack. Those that are not written are those of a plain one.
func checkOdds(o sim.Odds, written string) error {
	want := map[string]int{"hit": 6, "def": 14, "hit_dice": 2, "pow": 12, "arm": 14, "damage_dice": 2}
	got := map[string]int{"hit": o.Skill, "def": o.DEF, "hit_dice": o.HitDice, "pow": o.POW, "arm": o.ARM, "damage_dice": o.DamageDice}
	if o.DamageDice == 0 {
		want["pow"], want["arm"], want["damage_dice"] = 0, 0, 0
	}
	flags := map[string]bool{
		"certain": o.Certain, "hopeless": o.Hopeless, "harmless": o.Harmless, "tough": o.Tough, "doubled": o.Doubled, "fixed": o.Fixed,
		"drops_hit": o.DropsHitDie, "drops_damage": o.DropsDamageDie, "rerolls_miss": o.RerollsMiss, "rerolls_hit": o.RerollsHit,
	}
	for name, set := range flags {
		if set {
			got[name] = 1
		}
	}
	for word := range strings.FieldsSeq(written) {
		key, value, isKey := strings.Cut(word, "=")
		want[key] = 1
		if isKey {
			want[key], _ = strconv.Atoi(value) // A slip reads as 0, and fails below.
		}
	}
	if !maps.Equal(want, got) {
		maps.DeleteFunc(got, func(key string, n int) bool {
			same := want[key] == n
			if same {
				delete(want, key)
			}
			return same
		})
		return fmt.Errorf("the odds have %v, not %v", got, want)
	}
	return nil
}
