package scene

import (
	"image"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/internal/golden"
	"github.com/kommandant/kommandant/sim"
)

// paint draws the part of the table from a top left corner, so many inches wide and high.
func paint(shapes []canvas.Shape, left, top, width, height, scale float64) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, int(width*scale), int(height*scale)))
	canvas.Draw(img, canvas.View{Left: left, Top: top, Scale: scale}, append([]canvas.Shape{canvas.Disc(canvas.Point{}, 400).Filled(grass)}, shapes...))
	return img
}

// docs shows two of the golden pictures as its key to the table.
const docs = "../../../docs/images/"

func gallery(t *testing.T) *sim.State {
	text, err := os.ReadFile("testdata/models.toml")
	require.NoError(t, err)
	return gametest.Script(t, string(text)).State()
}

func TestAStructureIsInThePictureUntilItIsGone(t *testing.T) {
	game := gametest.Script(t, `model = [
		{ id = "druid", seat = "sw", type = "caster", at = [16, 16], pool = 6, spells = [{ name = "Pillar of Salt", cost = 2 }] },
		{ id = "foe", seat = "nw", at = [16, 32] },
	]`, `cast druid "Pillar of Salt" 20 22`)
	isTagged := func() bool {
		s := game.State()
		return slices.ContainsFunc(Of(s, LegendOf(s, nil)), func(shape canvas.Shape) bool { return shape.Text == "Pi" })
	}
	assert.True(t, isTagged())
	gametest.Play(t, game, "remove pillar")
	assert.False(t, isTagged())
}

func TestModelsLookAsTheyShould(t *testing.T) {
	s := gallery(t)
	golden.Picture(t, docs+"models.png", paint(LegendOf(s, nil).Models(s), 14.5, 29.8, 18.5, 11.8, 48))
}

func TestTerrainLooksAsItShould(t *testing.T) {
	var shapes []canvas.Shape
	for i, kind := range enum.All[sim.TerrainKind]()[:sim.RoughGround] {
		x := 3 + 6*float64(i)
		for _, outline := range []geometry.Shape{
			geometry.Disc(geometry.Circle{Center: geometry.At(x, 11.5), Radius: geometry.Inches(2.5)}),
			geometry.Rect(geometry.At(x, 5.8), geometry.Inches(5), geometry.Inches(3), geometry.Degrees(-15)),
			geometry.Rect(geometry.At(x, 1.6), geometry.Inches(0.75), geometry.Inches(5), geometry.Degrees(100)),
		} {
			shapes = append(shapes, Piece(sim.Terrain{Kind: kind, Shape: outline})...)
		}
	}
	golden.Picture(t, docs+"terrain.png", paint(shapes, 0, 14.5, 48, 14.5, 25))
}

func TestATableInPlayLooksAsItShould(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish, gametest.SkirmishPlay)
	golden.Picture(t, "testdata/table.png", paint(Of(game.StateAt(5), LegendOf(game.State(), nil)), 0, 48, 48, 48, 12))
}

func TestSetUpShowsWhereEachSeatDeploys(t *testing.T) {
	for _, deploy := range enum.All[sim.DeployShape]() {
		s := gametest.Script(t, gametest.Skirmish).State().Clone()
		s.Phase = sim.Deploying
		s.Round = 0
		s.Rules.DeployShape = deploy
		img, bare := paint(GroundOf(s).Shapes(), 0, 48, 48, 48, 4), s.Clone()
		bare.Phase = sim.PlacingTerrain
		plain := paint(GroundOf(bare).Shapes(), 0, 48, 48, 48, 4)
		for seat := range sim.AllSeats.All() {
			tinted := func(x, y float64) bool {
				p := canvas.At(s.Rules.FromCorner(seat, geometry.Inches(x), geometry.Inches(y)))
				return img.At(int(4*p.X), int(4*(48-p.Y))) != plain.At(int(4*p.X), int(4*(48-p.Y)))
			}
			assert.True(t, tinted(7, 7), seat)
			assert.False(t, tinted(14, 3), seat)
			assert.Equal(t, deploy == sim.DeploySquare, tinted(11, 11), seat)
		}
	}
}

func TestSeatsDifferWithoutTheirColours(t *testing.T) {
	s := gallery(t)
	for m := range s.Army(sim.SW) {
		var seen []*image.RGBA
		for seat := range sim.AllSeats.All() {
			token := LegendOf(s, nil).Token(s, m)
			token.seat, token.spent = seat, false
			shapes := slices.Concat(token.Base(), token.Badges())
			for i := range shapes {
				// Everything but the ink becomes white.
				if shapes[i].Fill.A > 0 && shapes[i].Fill != palette.Ink {
					shapes[i].Fill = palette.White
				}
			}
			img := canvas.Sprite(shapes, token.Extent(), 30)
			for _, other := range seen {
				assert.Greater(t, golden.Differences(img, other, 64), 5, "%v in %v", m, seat)
			}
			seen = append(seen, img)
		}
	}
}

func TestATokenStaysWithinItsExtent(t *testing.T) {
	s := gallery(t)
	for m := range s.Standing() {
		token := LegendOf(s, nil).Token(s, m)
		token.conditions = ^sim.Set[sim.Condition](0)
		token.banned = true
		token.crippled = true
		token.marked = true
		token.hampered = true
		for _, part := range slices.Concat(token.Base(), token.Badges()) {
			low, high := part.Bounds()
			assert.LessOrEqual(t, max(-low.X, -low.Y, high.X, high.Y), token.Extent(), m.Name())
		}
	}
}

func TestSceneryStaysInsideTheOutlineAtAnySize(t *testing.T) {
	c := newChance(1, 2)
	side := func() geometry.Length { return geometry.Inches(0.01 * math.Pow(24000, c.Float64())) }
	for i := range 150 {
		outline := geometry.Rect(geometry.At(24, 24), side(), side(), geometry.Degrees(c.between(0, 359)))
		if i%3 == 0 {
			outline = geometry.Disc(geometry.Circle{Center: geometry.At(24, 24), Radius: side() / 2})
		}
		for _, kind := range enum.All[sim.TerrainKind]() {
			shapes := Piece(sim.Terrain{Kind: kind, Shape: outline})
			require.Less(t, len(shapes), 1000, kind)
			for _, part := range shapes {
				points := part.Path
				if points == nil {
					points = canvas.Star(part.Center, 8, 0, part.Radius).Path
				}
				for _, p := range points {
					if at := geometry.At(p.X, p.Y); !outline.Within(geometry.Circle{Center: at}, geometry.Inch/20) {
						t.Fatalf("%v strays to %v", kind, at)
					}
				}
			}
		}
	}
}

func TestTheGroundChangesOnlyWithTheRoundOrTheTerrain(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish)
	ground := GroundOf(game.State())
	gametest.Play(t, game, "move marshal 17 21; end")
	assert.Equal(t, ground, GroundOf(game.State()), "after a turn")
	gametest.Play(t, game, "end")
	assert.NotEqual(t, ground, GroundOf(game.State()), "after a round")
	ground = GroundOf(game.State())
	gametest.Play(t, game, "unterrain 1")
	assert.NotEqual(t, ground, GroundOf(game.State()), "after the forest is gone")
}

func TestTheZoneSaysWhoHoldsIt(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish)
	says := func() (words []string) {
		for _, s := range ObjectivesOf(game.State()).Shapes() {
			if s.Text != "" {
				words = append(words, s.Text)
			}
		}
		return words
	}
	assert.Equal(t, []string{"CONTESTED"}, says())
	gametest.Play(t, game, "remove anvil")
	assert.Equal(t, []string{"■ PINK HOLDS"}, says())
	gametest.Play(t, game, "remove warden")
	assert.Empty(t, says())
}
