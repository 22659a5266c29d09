package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

const (
	master = `k sw caster 5 5 resource = "essence", pool = 1`
	shaman = `k sw caster 5 5 resource = "fury", spells = [{ name = "ward", cost = 2, lasts = "upkeep" }]`
)

func TestAHorrorWithNoEssenceLeavesAsItsTurnEnds(t *testing.T) {
	army := []string{master, "one sw horror 9 5", "two sw horror 9 9"}
	tb := comesRound(t, army...).play("allocate one 1", "move two 9 10", "end")
	tb.wantStatus("one", sim.OnTable).wantPool("one", 0).wantStatus("two", sim.Gone)
	comesRound(t, army...).play("allocate one 1", "tithe one no", "end").wantStatus("one", sim.Gone)
}

func TestAMasterRefillsBySacrificeOrByItsOwnBlood(t *testing.T) {
	army := []string{master, "one sw horror 9 5 damage = 2", "cultist sw solo 5 9", `husk sw solo 2 9 traits = ["soulless"]`, `idol sw solo 2 7 traits = ["construct"]`}
	tb := comesRound(t, army...).refuses("sacrifice k husk", "soul").refuses("sacrifice k idol", "living")
	tb.play("sacrifice k cultist").wantPool("k", 6).refuses("leech k 1", "up to 0").wantStatus("cultist", sim.Gone)
	comesRound(t, army...).play("leech k 3").wantDamage("k", 3).play("mend k 2 one").wantDamage("one", 0).wantPool("k", 2)
}

func TestAWebFillsRingByRing(t *testing.T) {
	tb := draw(t, master, "h sw horror 10 10 spiral = [3, 3, 3], +sword", guard).play("damage h 3").wantDiceUsed()
	tb.refuses("run h 10 9", "needs 1 essence")
	assert.Equal(t, 2, tb.forecast("attack h guard").HitDice)
	odds := tb.play("damage h 3").forecast("attack h guard")
	assert.Equal(t, []int{1, 2}, []int{odds.HitDice, odds.DamageDice})
	assert.Zero(t, odds.Hit(), "a single six is no automatic hit")
}

func TestAMasterSummonsAHorrorInPlaceOfAMarkedSoul(t *testing.T) {
	tb := draw(t, `k sw caster 5 5 resource = "essence", pool = 6`, "h sw horror 20 5 power = 3, base = 50, +sword",
		`soul sw solo 10 10 traits = ["marked_soul"]`, `other sw solo 5 10 traits = ["marked_soul"]`, "plain sw solo 8 5", "e nw solo 10 12.5")
	tb.refuses("summon k h plain", "no marked soul").play("summon k h soul").refuses("summon k h other", "has summoned")
	tb.wantPool("k", 3).wantPool("h.2", 1).wantAt("h.2", 10, 10).wantStatus("soul", sim.Gone).refuses("attack h.2 e", "summoned")
}

func TestAWarlockShortOfFuryCanBleedBeforeItPaysItsUpkeeps(t *testing.T) {
	drained := func() *table { return draw(t, shaman+", pool = 2", bystander).play("cast k ward", "end", "end") }
	drained().play("leech k 1", "ready").wantMarks("ward on k").wantPool("k", 0)
	drained().play("ready").wantMarks()
}

func TestSpiritBondLeavesOutLesserBeasts(t *testing.T) {
	tb := draw(t, shaman, "big sw warbeast 9 5 base = 40", "small sw warbeast 9 9", bystander).play("remove big", "remove small")
	tb.play("end", "end").wantPool("k", 1).play("end", "end").wantPool("k", 2)
}

func TestTheFuryOfShakingIsNotInTheThresholdCheck(t *testing.T) {
	comesRound(t, shaman, `beast sw warbeast 9 5 threshold = 1, conditions = ["knocked_down"]`).play("shake beast", "ready").wantDiceUsed().wantPool("beast", 1)
}

func TestABeastIsRiledAndAWarlockSheds(t *testing.T) {
	tb := draw(t, shaman+", pool = 4", "beast sw warbeast 9 5", bystander).refuses("rile beast 4", "holds 0 of 3")
	tb.play("rile beast 2", "run beast 9 15").wantPool("beast", 3).refuses("shed k 5", "1 to 4").play("shed k 3").wantPool("k", 1)
}

func TestAUnitHoldsOneUpkeepFromEachSideAndOneAnimus(t *testing.T) {
	spell := func(name, affects, lasts string) string {
		return `spells = [{ name = "` + name + `", range = 20, affects = "` + affects + `", lasts = "` + lasts + `" }]`
	}
	tb := draw(t, `k sw caster 10 5 resource = "fury", `+spell("plate", "friend", "upkeep"), "j sw junior 6 5 pool = 1, "+spell("edge", "friend", "upkeep"),
		"b sw warbeast 14 5 "+spell("hide", "friend", "round"), "c sw warbeast 16 5 "+spell("claws", "friend", "round"),
		`one sw trooper 10 10 unit = "u"`, `two sw trooper 12 10 unit = "u"`,
		"x nw caster 10 20 facing = 180, "+spell("hex", "enemy", "upkeep"), "y ne caster 12 20 facing = 180, "+spell("rot", "enemy", "upkeep"))
	tb.play("cast b hide one", "cast k plate one", "cast k claws two", "cast j edge two").wantMarks("claws on two", "edge on two")
	tb.play("end", "dice 6 6", "cast x hex one", "end", "dice 1 1", "cast y rot two").wantMarks("claws on two", "edge on two", "hex on one")
	tb.play("dice 6 6", "cast y rot two").wantMarks("claws on two", "edge on two", "rot on two")
}

func TestAnArcNodeIsStoppedByBeingEngagedNotByEngaging(t *testing.T) {
	position := func(facing string) []string {
		return []string{"k sw caster 10 3 pool = 6, spells = [{ name = \"ward\" }], " + bolt, `node sw warjack 10 10 traits = ["arc_node"], +sword`, "e nw solo 10 12 +sword, facing = " + facing}
	}
	draw(t, position("180")...).refuses("cast k bolt e via node", "engaged")
	draw(t, position("0")...).refuses("cast k ward via node", "cannot be channelled").refuses("cast k bolt node via node", "offensive").play("cast k bolt e via node")
}

func marshalled(t *testing.T, more string) *table {
	return draw(t, warcaster, `boss sw solo 6 10 traits = ["jack_marshal"]`, `jack sw warjack 10 10 controller = "boss", base = 50, +both`+more, dummy)
}

func TestAMarshalsWarjackGetsNoFocusButOneBenefit(t *testing.T) {
	marshalled(t, "").play("end", "end").wantPool("jack", 0).refuses("allocate jack 1", "marshalled").refuses("charge jack t", "needs 1")

	tb := marshalled(t, "").play("marshal jack hurry").refuses("marshal jack crush", "has taken one").play("charge jack t")
	assert.Equal(t, 8, tb.forecast("attack jack t").Skill)
	tb = marshalled(t, "").play("move jack 10 15", "marshal jack crush", "dice 4 4 3 3  4 4 3 3", "attack jack t sword", "attack jack t sword")
	tb.wantDamage("t", 12).refuses("attack jack t sword", "no attack left")
	odds := marshalled(t, "").play("marshal jack take aim").forecast("attack jack t")
	assert.Equal(t, []int{8, 14}, []int{odds.Skill, odds.POW})
	assert.Equal(t, 8, marshalled(t, "").play("marshal jack strike true").forecast("attack jack t").Skill)
	marshalled(t, `, conditions = ["stationary"]`).play("marshal jack shake", "move jack 10 11")

	marshalled(t, "").play("knockdown boss").refuses("marshal jack crush", "down").play("remove boss").wantCondition("jack", sim.Autonomous, true)
	marshalled(t, "").play("place boss 30 10").refuses("marshal jack crush", "command range")
}
