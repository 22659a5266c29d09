package balance

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/sim"
)

const oneForest = "name = \"Club night\"\n\n[[terrain]]\nkind = \"forest\"\nat = [10, 30]\nsize = [5]\n"

func TestPlayersCouldHavePlacedEachSampleLayout(t *testing.T) {
	rules := sim.DefaultSettings()
	for _, name := range Layouts() {
		l, err := readLayout(name, rules.TableSize)
		require.NoError(t, err)
		table := &sim.State{Rules: &rules}
		for _, piece := range l.pieces {
			for seat := range sim.AllSeats.All() {
				if geometry.BoxOf(rules.FromCorner(seat, 0, 0), rules.Center()).ContainsPoint(piece.Shape.Center()) {
					require.NoError(t, table.CheckTerrain(seat, &piece.Shape), name)
				}
			}
			table.Terrain = append(table.Terrain, piece)
		}
	}
}

func TestASampleLayoutStaysSymmetricOnALargerTable(t *testing.T) {
	l, err := readLayout("woods", 72*geometry.Inch)
	require.NoError(t, err)
	assert.Equal(t, geometry.At(28.5, 15), l.pieces[0].Shape.Center())
	assert.Equal(t, geometry.At(72-28.5, 72-15), l.pieces[4].Shape.Center())
}

func TestTheBotsPlaceNothingOnAFixedTable(t *testing.T) {
	for layout, pieces := range map[string]int{written(t, "club.toml", oneForest): 1, "Bare": 0, "placed": 8} {
		session, err := (&Experiment{Terrain: layout}).Game(1)
		require.NoError(t, err)
		assert.Len(t, session.State().Terrain, pieces, layout)
	}
}

func TestAWrongLayoutIsRefusedByItsPlace(t *testing.T) {
	for message, text := range map[string]string{
		"club.toml: line 7: terrain 2: unknown terrain kind": oneForest + "[[terrain]]\nkind = \"lava\"\nat = [1, 1]\nsize = [2]",
		"club.toml: line 7: unknown key":                     oneForest + "colour = 1",
		"club.toml: it has no [[terrain]]":                   "",
		"club.toml: terrain 2: the hill at (60, 1) is off":   oneForest + "[[terrain]]\nkind = \"hill\"\nat = [60, 1]\nsize = [2]",
	} {
		_, err := Run(t.Context(), Experiment{Games: 1, Terrain: written(t, "club.toml", text)}, Options{})
		assert.ErrorContains(t, err, message)
	}
}

func FuzzLayout(f *testing.F) {
	f.Add(oneForest)
	f.Add(`terrain = [{ kind = "wall", shape = "rect", at = [9, 20], size = [4, 0.5], facing = 45 }]`)
	f.Fuzz(func(t *testing.T, text string) {
		l, err := parseLayout("fuzz", text)
		if err != nil {
			return
		}
		for i, piece := range balance.Pieces(l.pieces) {
			assert.Equal(t, l.pieces[i], piece.Terrain())
		}
	})
}
