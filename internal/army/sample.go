package army

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/kommandant/kommandant/assets"
	"github.com/kommandant/kommandant/sim"
)

type sample struct {
	name string
	list *List
}

var samples = sync.OnceValue(func() []sample {
	var all []sample
	for _, file := range must(fs.Glob(assets.Armies(), "*.toml")) {
		_, name, _ := strings.Cut(strings.TrimSuffix(file, ".toml"), "-")
		all = append(all, sample{name, must(readTOML(string(must(fs.ReadFile(assets.Armies(), file))), nil))})
	}
	return all
})

// must is for what is built into the program, which the tests have read.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Samples returns the one-word names of the sample armies. The first four are
// the default table.
func Samples() []string {
	var names []string
	for _, s := range samples() {
		names = append(names, s.name)
	}
	return names
}

// SampleList returns a copy of the sample of that short or full name, in any case.
func SampleList(name string) (*List, bool) {
	for _, s := range samples() {
		if strings.EqualFold(name, s.name) || strings.EqualFold(name, s.list.Name) {
			return s.list.Clone(), true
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
