package campaign

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign/match"
)

// Assets are amounts by name, such as supply.
type Assets map[string]int

func (a Assets) check() error {
	err := checkRange("the number of assets", len(a), 0, maxEntries)
	for _, name := range slices.Sorted(maps.Keys(a)) {
		err = cmp.Or(err, match.CheckName("an asset", name), checkRange(name, a[name], -maxAmount, maxAmount))
	}
	return err
}

// plus returns a with o added so many times. Names are kept in lower case.
func (a Assets) plus(o Assets, times int) Assets {
	sum := Assets{}
	for name, n := range a {
		sum[strings.ToLower(name)] += n
	}
	for name, n := range o {
		sum[strings.ToLower(name)] += n * times
	}
	maps.DeleteFunc(sum, func(_ string, n int) bool { return n == 0 })
	return sum
}

func (a Assets) String() string { return a.words("%d %s") }

// Signed writes a as changes: "+2 supply".
func (a Assets) Signed() string { return a.words("%+d %s") }

func (a Assets) words(format string) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(a)) {
		parts = append(parts, fmt.Sprintf(format, a[name], name))
	}
	return strings.Join(parts, ", ")
}
