package spatial_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim/internal/spatial"
)

type thing struct {
	west, south, east, north int64
	tags                     spatial.Tags
}

func (t thing) box() spatial.Box {
	return spatial.Box{West: t.west, South: t.south, East: t.east, North: t.north}
}

func TestNearIsAnExactAnswerAsThingsComeMoveAndGo(t *testing.T) {
	luck := rand.New(rand.NewPCG(3, 3))
	// Some hang over the edge.
	anyThing := func(size int64) thing {
		x := luck.Int64N(spatial.Bands)
		y := luck.Int64N(spatial.Bands)
		r := luck.Int64N(size)
		return thing{x - r, y - r, x + r, y + r, spatial.Tags(luck.IntN(16))}
	}
	var s spatial.Sieve
	things, found := make([]thing, 150), 0
	s.Reset(len(things))
	for range 3000 {
		i, query := luck.IntN(len(things)), anyThing(12)
		things[i] = anyThing(3)
		s.Put(i, things[i].box(), things[i].tags)

		var tagged, near []*thing
		for j := range things {
			if it := &things[j]; it.tags&query.tags != 0 {
				tagged = append(tagged, it)
				if it.west <= query.east && query.west <= it.east && it.south <= query.north && query.south <= it.north {
					near = append(near, it)
				}
			}
		}
		require.True(t, slices.Equal(tagged, slices.Collect(spatial.Tagged(s, things, query.tags))))
		require.True(t, slices.Equal(near, slices.Collect(spatial.Near(s, things, query.box(), query.tags))), "%+v", query)
		found += len(near)
	}
	assert.Greater(t, found, 3000)
}

func TestAThingThatLosesItsTagsInALoopIsPassedOver(t *testing.T) {
	var s spatial.Sieve
	things := []int{0, 1, 2}
	s.Reset(len(things))
	for i := range things {
		s.Put(i, spatial.Box{}, 1)
	}
	var seen []int
	for i := range spatial.Tagged(s, things, 1) {
		seen = append(seen, *i)
		s.Put(1, spatial.Box{}, 0)
	}
	assert.Equal(t, []int{0, 2}, seen)
}
