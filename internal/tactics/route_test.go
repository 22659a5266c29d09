package tactics_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
)

const far = 40 * geometry.Inch

// table returns a position in which the first model is to move. The rest are enemies.
func table(t testing.TB, terrain []sim.Terrain, at ...geometry.Point) (*sim.State, *sim.Model) {
	u := sim.Setup{Rules: sim.DefaultSettings(), Terrain: terrain, Position: &sim.Position{Round: 1}}
	p := &sim.Profile{Base: 30 * geometry.Millimetre, Boxes: 1, Stats: sim.Stats{sim.SPD: 40}}
	for i := range at {
		u.Models = append(u.Models, sim.Recruit{
			Name: "m" + strconv.Itoa(i), Seat: sim.Seat(min(i, 1)), Profile: p, Start: &sim.Start{Status: sim.OnTable, At: at[i]},
		})
	}
	s, err := sim.NewState(u)
	require.NoError(t, err)
	return s, s.Model(1)
}

func disc(kind sim.TerrainKind, x, y, radius float64) []sim.Terrain {
	return []sim.Terrain{{Kind: kind, Shape: geometry.Disc(geometry.Circle{Center: geometry.At(x, y), Radius: geometry.Inches(radius)})}}
}

// walk returns the inches of the shortest path, which the referee must accept.
func walk(t *testing.T, s *sim.State, m *sim.Model, to geometry.Point) float64 {
	t.Helper()
	path, cost, ok := tactics.Shortest(s, m, to, far)
	require.True(t, ok)
	_, err := s.Try(sim.Action{Verb: sim.Move, Model: m.ID, Path: path})
	require.NoError(t, err)
	require.Equal(t, to, path[len(path)-1])
	return cost.Inches()
}

func TestAnOpenWayIsOneLeg(t *testing.T) {
	s, m := table(t, nil, geometry.At(10, 10))
	path, cost, ok := tactics.Shortest(s, m, geometry.At(13, 14), far)
	assert.True(t, ok)
	assert.Equal(t, []geometry.Point{geometry.At(13, 14)}, path)
	assert.Equal(t, 5*geometry.Inch, cost)
}

func TestTheWayRoundACircleIsWithinAHundredthOfTheTautString(t *testing.T) {
	s, m := table(t, disc(sim.Obstruction, 15, 10, 2), geometry.At(10, 10))
	r := 2 + 15/25.4
	taut := 2*math.Sqrt(25-r*r) + 2*r*math.Asin(r/5)
	assert.InEpsilon(t, taut, walk(t, s, m, geometry.At(20, 10)), 0.01)
}

func TestAModelInContactWalksRoundIntoContact(t *testing.T) {
	s, m := table(t, nil, geometry.At(10, 10), geometry.At(11.182, 10))
	assert.InEpsilon(t, math.Pi*30/25.4, walk(t, s, m, geometry.At(12.364, 10)), 0.02)
}

func TestRoughGroundIsSkirtedOnlyWhereThatIsCheaper(t *testing.T) {
	s, m := table(t, disc(sim.Forest, 15, 10, 2), geometry.At(10, 10))
	assert.Less(t, walk(t, s, m, geometry.At(20, 10)), 11.5)

	stream := sim.Terrain{Kind: sim.Water, Shape: geometry.Rect(geometry.At(15, 24), geometry.Inch, 40*geometry.Inch, 0)}
	s, m = table(t, []sim.Terrain{stream}, geometry.At(10, 24))
	assert.InDelta(t, 11+30/25.4, walk(t, s, m, geometry.At(20, 24)), 0.001)
}

func TestThereIsNoPathOutOfACornerOntoABaseOrPastTheLimit(t *testing.T) {
	s, m := table(t, disc(sim.Obstruction, 4, 4, 3.5), geometry.At(0.7, 0.7), geometry.At(20, 20))
	_, _, ok := tactics.Shortest(s, m, geometry.At(12, 12), far)
	assert.False(t, ok, "walled in")

	s, m = table(t, nil, geometry.At(10, 10), geometry.At(12, 10))
	_, _, ok = tactics.Shortest(s, m, geometry.At(12.5, 10), far)
	assert.False(t, ok, "on a base")
	_, _, ok = tactics.Shortest(s, m, geometry.At(14, 10), geometry.Inches(4.2))
	assert.False(t, ok, "too far")
}

func crowd(t testing.TB, luck *rand.Rand) (*sim.State, *sim.Model) {
	var at []geometry.Point
	for _, cell := range luck.Perm(81)[:45] {
		if x, y := 15+2.2*float64(cell%9)+luck.Float64(), 15+2.2*float64(cell/9)+luck.Float64(); x < 21 || x > 27 || y < 21 || y > 27 {
			at = append(at, geometry.At(x, y))
		}
	}
	house := sim.Terrain{Kind: sim.Obstruction, Shape: geometry.Rect(geometry.At(24, 24), 4*geometry.Inch, 2*geometry.Inch, geometry.Degrees(360*luck.Float64()))}
	return table(t, append(disc(sim.Rubble, 19, 28, 3), house), at...)
}

func TestInACrowdNoPathWithOneBendIsShorter(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 2))
	spot := func() geometry.Point { return geometry.At(12+24*luck.Float64(), 12+24*luck.Float64()) }
	compared := 0
	for range 40 {
		s, m := crowd(t, luck)
		to, _ := s.NearestFit(m, spot())
		best := math.Inf(1)
		for range 300 {
			bend := spot()
			if s.Passable(m, geometry.Segment{From: m.Base.Center, To: bend}) && s.Passable(m, geometry.Segment{From: bend, To: to}) {
				best = min(best, s.Cost(m, bend, to).Inches())
			}
		}
		if best < far.Inches() {
			compared++
			assert.LessOrEqual(t, walk(t, s, m, to), best*1.02)
		}
	}
	assert.Greater(t, compared, 10)
}

func BenchmarkAcrossACrowd(b *testing.B) {
	s, m := crowd(b, rand.New(rand.NewPCG(1, 2)))
	to, _ := s.NearestFit(m, m.Base.Center.Toward(s.Rules.Center(), 14*geometry.Inch))
	for b.Loop() {
		tactics.Shortest(s, m, to, far)
	}
}
