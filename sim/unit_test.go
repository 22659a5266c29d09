package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

func squad(t *testing.T, leader, second string) *table {
	return draw(t, `lead sw trooper 10 10 unit = "u", +both`+leader, `two sw trooper 12 10 unit = "u", +both`+second,
		`stray sw trooper 22 10 unit = "u", +both`, "t nw solo 12 18 facing = 180, boxes = 30")
}

func TestTheFirstTrooperToActDecidesTheOrder(t *testing.T) {
	squad(t, "", "").play("run lead 10 14").refuses("move two 12 11", "order").refuses("aim two", "order").
		refuses("attack two t rifle", "has not charged").play("charge two t", "attack two t")
	squad(t, "", "").play("aim lead").refuses("run two 12 14", "without the order").refuses("charge two t", "without the order")
}

func TestATrooperThatCannotRunAdvancesUnderTheOrder(t *testing.T) {
	squad(t, "", `, conditions = ["knocked_down"]`).play("run lead 10 14", "move two 12 12").refuses("attack two t rifle", "stand")
}

func TestAStationaryLeaderGivesNoOrderButOneKnockedDownDoes(t *testing.T) {
	squad(t, `, conditions = ["stationary"]`, "").refuses("run two 12 14", "gives no order")
	squad(t, `, conditions = ["knocked_down"]`, "").play("run two 12 14")
}

func TestAStragglerHeadsForItsLeaderAndGetsNoOrder(t *testing.T) {
	tb := squad(t, "", "").refuses("move stray 23 10", "no farther").refuses("run stray 16 12", "straight at").refuses("charge stray t", "formation")
	tb.play("run stray 15 10", "move lead 10 11")
	tb = squad(t, "", "").play("run lead 12 14", "move stray 17 11 facing 330").refuses("attack stray t rifle", "began its activation out of formation")
	assert.True(t, tb.state().InCommand(tb.model("stray")))
}

func TestTroopersBlockEachOther(t *testing.T) {
	squad(t, "", "").refuses("move lead 14 10", "cannot pass two").play("move two 12 12", "move lead 14 10").wantStatus("lead", sim.OnTable)
}
