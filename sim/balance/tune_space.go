package balance

// This file turns what an organiser wants to vary into the space that is searched.

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/balance/search"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/typed"
	"github.com/kommandant/kommandant/sim"
)

// CanVary reports whether [Tune] may change the setting of a name. It keeps those that make
// another game rather than a fairer one, and what a scenario's file cannot hold.
func CanVary(name string) bool {
	return !slices.Contains([]string{"players", "teams", "referee", "name", "zone", "flag", "terrain", "deals"}, enum.Key(name))
}

// UsualSpace returns what [Tune] varies if it is not told: the settings that are quick to
// explain at a table, near their values in the rules. None of them names a seat, as a handicap
// that suits some armies wrongs others.
func UsualSpace(rules sim.Settings) []Sweep {
	var space []Sweep
	for _, s := range rules.List() {
		steps, isVaried := usualSteps[s.Name]
		if !isVaried || s.Name == "zone_diameter" && rules.OwnZones != "" {
			continue
		}
		values := s.Choices
		now, _ := strconv.ParseFloat(s.Value, 64) // A setting with no choices is a number.
		for _, step := range steps {
			value := strconv.FormatFloat(now+step, 'f', -1, 64)
			if new(rules).Set(s.Name, value) == nil {
				values = append(values, value)
			}
		}
		space = append(space, Sweep{s.Name, values})
	}
	return space
}

// usualSteps are the steps from a number's value as set. A choice needs none.
var usualSteps = map[string][]float64{
	"turn_order": nil, "scoring": nil, "tiebreak": nil, "deploy_shape": nil,
	"points_to_win": {-1, 0, 1}, "rounds": {-1, 0, 1, 2}, "zone_from_round": {0, 1},
	"zone_points": {0, 1}, "flag_points": {0, 1}, "caster_points": {0, 1},
	"killbox_growth": {-2, -1, 0, 1}, "zone_diameter": {-4, 0, 4}, "flag_contest_range": {-2, 0},
}

func spaceOf(vary []Sweep, rules sim.Settings) (search.Space, error) {
	if len(vary) == 0 {
		vary = UsualSpace(rules)
	}
	if len(vary) > search.MaxAxes {
		return nil, fmt.Errorf("a search varies at most %d settings, not %d", search.MaxAxes, len(vary))
	}
	var space search.Space
	for _, v := range vary {
		axis, err := axisOf(v, rules)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(space, func(a search.Axis) bool { return a.Name == axis.Name }) {
			return nil, fmt.Errorf("%s is varied twice: give all its values at once", axis.Name)
		}
		space = append(space, axis)
	}
	return space, nil
}

// axisOf spells each value as the settings do, and adds the one as set: to change nothing is always a candidate.
func axisOf(v Sweep, rules sim.Settings) (search.Axis, error) {
	name := enum.Key(v.Name)
	at := slices.IndexFunc(rules.List(), func(s sim.Setting) bool { return s.Name == name })
	switch {
	case !CanVary(name):
		return search.Axis{}, fmt.Errorf("a search cannot vary %s: set it for the whole search, or sweep it in a plain run", name)
	case at < 0:
		return search.Axis{}, rules.Set(v.Name, "") // It names the settings that there are.
	case len(v.Values) == 0:
		return search.Axis{}, fmt.Errorf("%s has no values to try", name)
	}
	asSet := rules.List()[at]
	axis := search.Axis{Name: name, Values: []string{asSet.Value}, Graded: asSet.Choices == nil}
	for _, given := range v.Values {
		values, err := expand(given)
		if err != nil {
			return axis, fmt.Errorf("%s: %w", name, err)
		}
		for _, value := range values {
			changed := rules
			if err := changed.Set(name, value); err != nil {
				return axis, err
			}
			if spelt := changed.List()[at].Value; !slices.Contains(axis.Values, spelt) {
				axis.Values = append(axis.Values, spelt)
			}
		}
		if len(axis.Values) > search.MaxValues {
			return axis, fmt.Errorf("%s has more than %d values to try", name, search.MaxValues-1)
		}
	}
	if axis.Graded {
		// A seat with no range of its own has the common one.
		number := func(value string) float64 {
			x, _ := strconv.ParseFloat(cmp.Or(value, rules.DeployRange.Decimal()), 64)
			return x
		}
		slices.SortStableFunc(axis.Values, func(a, b string) int { return cmp.Compare(number(a), number(b)) })
	}
	axis.AsSet = slices.Index(axis.Values, asSet.Value)
	return axis, nil
}

// expand returns the values of LOW..HIGH, or else the one value. Between whole numbers they are
// whole, and in any case there are few enough to search.
func expand(value string) ([]string, error) {
	const (
		mostWholeSteps = 12
		decimalSteps   = 4
	)
	lowText, highText, isRange := strings.Cut(strings.ReplaceAll(value, "…", ".."), "..")
	if !isRange {
		return []string{value}, nil
	}
	low, lowOK := typed.Inches(lowText)
	high, highOK := typed.Inches(strings.TrimPrefix(highText, "."))
	if width := high - low; !lowOK || !highOK || !(width >= 0) || math.IsInf(width, 0) {
		return nil, fmt.Errorf("%.40q is not LOW..HIGH with two numbers, the lower first", value)
	}
	steps, decimals := decimalSteps, 3
	if low == math.Trunc(low) && high == math.Trunc(high) {
		steps, decimals = int(max(1, min(high-low, mostWholeSteps))), 0
	}
	var values []string
	for i := range steps + 1 {
		values = append(values, strconv.FormatFloat(low+(high-low)*float64(i)/float64(steps), 'f', decimals, 64))
	}
	return values, nil
}
