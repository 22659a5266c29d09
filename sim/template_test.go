package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

func shelling(t *testing.T, more ...string) *table {
	return draw(t, append(more, "k sw caster 10 8 pool = 3, "+armed("ranged", 12, "blast = 4"), dummy)...)
}

func TestEachRollUnderATemplateCanBeBoosted(t *testing.T) {
	tb := shelling(t, "o nw solo 11.5 17 arm = 6, boxes = 30", "p nw solo 8.5 17 arm = 6, boxes = 30")
	tb.refuses("attack k t boost hit o", "its target alone").refuses("attack k t boost hit boost damage t o p", "needs 4")
	tb.play("dice 6 5  1 1  2 2 2  2 2", "attack k t boost damage o").wantDiceUsed().wantDamage("o", 6).wantDamage("p", 4).wantPool("k", 2)

	draw(t, "k sw caster 10 10 pool = 3, "+armed("ranged", 8, `qualities = ["spray"]`), dummy, "o nw solo 10.6 14 facing = 180, boxes = 30").
		play("dice 1 1  3 3 2  3 3", "attack k t boost hit o").wantDiceUsed().wantDamage("o", 4).wantPool("k", 2)
}

func TestBlastDamageComesFromTheTemplatesCentre(t *testing.T) {
	shelling(t, `behind nw solo 10 15.3 facing = 180, arm = 6, boxes = 30, traits = ["shield"]`, `before nw solo 10 18.7 facing = 180, arm = 6, boxes = 30, traits = ["shield"]`).
		play("dice 6 5  1 1  3 3  3 3", "attack k t waive sight").wantDamage("behind", 6).wantDamage("before", 4)
}

func TestATrenchSheltersFromBlastsOutsideItAndHidesNobody(t *testing.T) {
	shelling(t, "o nw solo 12 17 arm = 6", piece("trench", 12.5, 17, 2.5, 3)).play("dice 6 5 1 1", "attack k t").wantDiceUsed().wantDamage("o", 0)
	draw(t, "a sw solo 10 8 +rifle", "screen nw solo 10 13 base = 50", dummy, piece("trench", 10, 13, 4, 3)).play("attack a t")

	tb := draw(t, "a sw solo 10 14 +rifle", "b sw solo 14 10 +rifle", dummy, piece("trench", 10, 16, 3, 4))
	assert.Equal(t, []int{14, 18}, []int{tb.forecast("attack a t").DEF, tb.forecast("attack b t").DEF})
}

func TestASprayPassesBasesButNotAnObstruction(t *testing.T) {
	draw(t, "a sw solo 10 10 "+armed("ranged", 10, `qualities = ["spray"]`), "t nw solo 10 12 facing = 180", "hidden nw solo 10 18",
		piece("obstruction", 10, 15, 4, 1)).play("dice 1 1", "attack a t").wantDiceUsed()
}

func TestACloudHidesNoHugeBase(t *testing.T) {
	draw(t, "a sw solo 10 8 +rifle", "t nw solo 10 20 base = 120", piece("cloud", 10, 13, 8, 2)).play("attack a t").wantStatus("a", sim.OnTable)
}
