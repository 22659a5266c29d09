package view

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/geometry"
)

func TestABotsViewOfTerrainAgreesWithTheReferees(t *testing.T) {
	luck := rand.New(rand.NewPCG(5, 5))
	spot := func() geometry.Point { return geometry.At(14+12*luck.Float64(), 14+12*luck.Float64()) }
	size := func() geometry.Length { return geometry.Inches(0.2 + 6*luck.Float64()) }
	crossings := 0
	for i := range 3000 {
		shape := geometry.Rect(spot(), size(), size(), geometry.Degrees(float64(15*luck.IntN(24))))
		if i%4 == 0 {
			shape = geometry.Disc(geometry.Circle{Center: spot(), Radius: size() / 2})
		}
		p := pieceOf(&shape)
		exact := geometry.Segment{From: spot(), To: spot()}
		radius := size() / 6
		if i%5 == 0 {
			exact.To.X = exact.From.X // along the sides of some
		}
		way := Ray{From: VecOf(exact.From)}
		way.Dir, way.Length = way.From.Toward(VecOf(exact.To))

		assert.Equal(t, shape.Within(geometry.Circle{Center: exact.From}, radius), p.within(way.From, Inches(radius)), "case %d", i)
		from, to, crosses := p.through(&way, Inches(radius))
		on, want := shape.Sweep(exact, radius)
		if assert.Equal(t, want, crosses, "case %d", i) && want {
			crossings++
			assert.Less(t, math.Abs(on.From*way.Length-from)+math.Abs(on.To*way.Length-to), Margin, "case %d", i)
		}
	}
	assert.Greater(t, crossings, 500)
}
