package scene

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/internal/golden"
	"github.com/kommandant/kommandant/sim"
	"github.com/stretchr/testify/require"
)

// fight returns four armies of 19 models, locked together in round 4. Each is drawn up
// as the first is, turned to its own corner.
func fight(t *testing.T) *sim.State {
	const (
		pike  = `weapons = [{ name = "Pike", kind = "melee", range = 2, pow = 11 }]`
		sword = `weapons = [{ name = "Sword", kind = "melee", range = 1, pow = 10 }]`
		rifle = `weapons = [{ name = "Rifle", kind = "ranged", range = 12, pow = 10 }]`
	)
	armies := [sim.SeatCount]struct{ caster, servant, heavy, light, solo, ranks, arms, crew string }{
		{"Marshal Edda Voss", "warjack", "Slagger", "Sparker", "Scout", "Iron Pikemen", pike, "Field Mechanics"},
		{"Orla the Unbowed", "warbeast", "Thornback", "Whelp", "Huntress", "Briar Reavers", sword, "Moon Archers"},
		{"Captain Ilse Marrow", "warjack", "Bombard", "Beagle", "Surveyor", "Ninth Fusiliers", rifle, "Sappers"},
		{"Reckoner Thule", "warbeast", "Gravemaw", "Gnasher", "Bailiff", "Bonded Halberdiers", pike, "Debtors"},
	}
	var position strings.Builder
	position.WriteString(`round = 4
terrain = [{ kind = "forest", shape = "circle", at = [12, 27], size = [5] }, { kind = "wall", shape = "rect", at = [27, 13], size = [4, 0.75] }]
`)
	for seat := range sim.AllSeats.All() {
		army, n := armies[seat], 0
		model := func(name string, x, y float64, rest string, args ...any) {
			for range seat {
				x, y = y, 48-x
			}
			n++
			fmt.Fprintf(&position, "[[model]]\nid = '%v%d'\nseat = '%[1]v'\nname = '%[3]s'\nat = [%.1f, %.1f]\nfacing = %d\n", seat, n, name, x, y, (20+90*int(seat)+7*n)%360)
			fmt.Fprintf(&position, rest+"\n", args...)
		}
		model(army.caster, 16.8, 16.9, "type = 'caster'\npool = %d\ndamage = %d", 2+seat, 3*seat)
		model(army.heavy, 22.9, 22.2, "type = '%s'\nbase = 50\nboxes = 28\ndamage = %d\npool = %d", army.servant, 6*seat, seat)
		model(army.light, 19.6, 22.9, "type = '%s'\nbase = 40\nboxes = 20\nconditions = ['%s']", army.servant, [...]string{"fire", "knocked_down", "corrosion", "stationary"}[seat])
		model(army.solo, 14.4, 21.5, "type = 'solo'\n%s", rifle)
		for i := range 10 {
			model(army.ranks, 17.9+1.35*float64(i%5), 20.7-0.35*float64(i%5)-1.3*float64(i/5), "type = 'trooper'\nunit = '%s'\n%s", army.ranks, army.arms)
		}
		model("Drummer", 21.9, 16.9, "type = 'trooper'\nunit = '%s'\n%s", army.ranks, sword)
		for i := range 4 {
			model(army.crew, 17+1.5*float64(i), 14.2+0.3*float64(i%2), "type = 'trooper'\nunit = '%s'\n%s", army.crew, [...]string{sword, rifle}[seat%2])
		}
	}
	return gametest.Script(t, position.String()).State()
}

func TestALegibleTokenHasNoSmallLettersAndFitsItsExtent(t *testing.T) {
	const leastPixels = 12
	for _, s := range []*sim.State{fight(t), gallery(t)} {
		legend := LegendOf(s, nil)
		for m := range s.Standing() {
			for scale := 6.0; scale < 60; scale++ {
				token := legend.Token(s, m).Legible(leastPixels / scale)
				tagged := false
				for _, shape := range append(token.Base(), token.Badges()...) {
					if shape.Text == "" {
						continue
					}
					tagged = tagged || shape.Text == legend.Tag(m)
					require.GreaterOrEqual(t, shape.Width, leastPixels/scale, "%q of %v at %v", shape.Text, m, scale)
					require.Less(t, max(math.Abs(shape.Center.X), math.Abs(shape.Center.Y))+shape.Width/2, token.Extent())
				}
				require.True(t, tagged || scale < 21, "%v has no tag at %v", m, scale)
			}
		}
	}
}

func TestFourArmiesInAFightAreToldApartZoomedOutAndIn(t *testing.T) {
	const whole, near = 13.25, 36 // pixels to the inch: the first is the whole table at 1280 by 800
	s := fight(t)
	legend := LegendOf(s, nil)
	golden.Picture(t, "testdata/fight.png", paint(append(Of(s, legend), legend.Names(s, whole, 0)...), 0, 48, 48, 48, whole))
	golden.Picture(t, "testdata/fight_close.png", paint(append(Of(s, legend), legend.Names(s, near, 0)...), 12, 36, 24, 24, near))
}
