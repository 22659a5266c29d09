package army

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/kommandant/kommandant/assets"
	"github.com/kommandant/kommandant/sim"
)

// sample is a built-in list. It is read when first asked for, since one with card rules
// needs the whole library, which most runs can do without.
type sample struct {
	name string
	list func() *List
}

var (
	plainSamples    = samplesIn(assets.Armies())
	cardRuleSamples = samplesIn(assets.CardRuleArmies())
	allSamples      = slices.Concat(plainSamples, cardRuleSamples)
)

func samplesIn(folder fs.FS) []sample {
	var found []sample
	for _, file := range must(fs.Glob(folder, "*.toml")) {
		_, name, _ := strings.Cut(strings.TrimSuffix(file, ".toml"), "-")
		read := func() *List {
			text := must(fs.ReadFile(folder, file))
			return must(readTOML(string(text), nil))
		}
		found = append(found, sample{name, sync.OnceValue(read)})
	}
	return found
}

// must is for what is built into the program, which the tests have read.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Samples returns the one-word names of the sample armies: [PlainSamples], and then
// [CardRuleSamples]. The first four are the default table.
func Samples() []string { return sampleNames(allSamples) }

// PlainSamples returns the names of the samples that play by the core rules alone.
func PlainSamples() []string { return sampleNames(plainSamples) }

// CardRuleSamples returns the names of the samples that have card rules, one for each seat.
func CardRuleSamples() []string { return sampleNames(cardRuleSamples) }

func sampleNames(samples []sample) []string {
	var names []string
	for _, s := range samples {
		names = append(names, s.name)
	}
	return names
}

// SampleList returns a copy of the sample of that short or full name, in any case.
func SampleList(name string) (*List, bool) {
	for _, s := range allSamples {
		if strings.EqualFold(name, s.name) {
			return s.list().Clone(), true
		}
	}
	for _, s := range allSamples {
		if strings.EqualFold(name, s.list().Name) {
			return s.list().Clone(), true
		}
	}
	return nil, false
}

// Sample is [SampleList], ready for the table.
func Sample(name string) (sim.Army, bool) {
	l, ok := SampleList(name)
	if !ok {
		return sim.Army{}, false
	}
	return l.Army(), true
}
