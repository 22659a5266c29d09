package chain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/house/chain"
)

// stand is 2 in square, and blue.
func stand(rank chain.Rank, corps, division string, x, y float64) chain.Stand {
	return chain.Stand{
		ID: "stand", Side: "blue", Corps: corps, Division: division, Commands: rank,
		Shape: geometry.Rect(geometry.At(x, y), 2*geometry.Inch, 2*geometry.Inch, 0),
	}
}

func unit(x, y float64) chain.Stand { return stand(chain.Troops, "I", "1", x, y) }

func general(x, y float64) chain.Stand { return stand(chain.Division, "I", "1", x, y) }

func enemy(y float64) chain.Stand {
	s := unit(0, y)
	s.Side = "red"
	return s
}

func to(x, y float64) chain.Move {
	return chain.Move{Path: []geometry.Point{geometry.At(x, y)}, Allowance: 16 * geometry.Inch}
}

func bases(stands ...chain.Stand) (found []chain.Basis) {
	for _, status := range chain.AppendStatus(nil, stands) {
		found = append(found, status.By)
	}
	return found
}

func TestTheNearestCommanderIsByItsEdgeAndTheFirstOfEquals(t *testing.T) {
	wide := general(12, 0)
	wide.Shape = geometry.Rect(geometry.At(12, 0), 16*geometry.Inch, geometry.Inch, 0)
	status := chain.AppendStatus(nil, []chain.Stand{unit(0, 0), general(0, 6), wide, general(0, -5)})[0]
	assert.Equal(t, chain.Status{By: chain.Proximity, Via: 2, Gap: 3 * geometry.Inch}, status)
}

func TestWhomAUnitAnswersTo(t *testing.T) {
	commanders := []chain.Stand{
		general(0, 0), stand(chain.Division, "I", "2", 0, 0), stand(chain.Corps, "I", "", 0, 0),
		stand(chain.Division, "II", "1", 0, 0), stand(chain.Corps, "II", "", 0, 0), stand(chain.Army, "", "", 0, 0),
	}
	for name, c := range map[string]struct {
		unit chain.Stand
		want []bool
	}{
		"a division answers to the three above it":     {unit(0, 0), []bool{true, false, true, false, false, true}},
		"corps troops answer to all in their corps":    {stand(chain.Troops, "I", "", 0, 0), []bool{true, true, true, false, false, true}},
		"army troops answer to all on their side":      {stand(chain.Troops, "", "", 0, 0), []bool{true, true, true, true, true, true}},
		"nobody answers to a commander of other sides": {enemy(0), make([]bool, 6)},
	} {
		for i := range commanders {
			assert.Equal(t, c.want[i], c.unit.AnswersTo(&commanders[i]), "%s: commander %d", name, i)
		}
	}
}

func TestCommandStandsAndEnteringUnitsAreInCommandAutomatically(t *testing.T) {
	entering := unit(40, 40)
	entering.Entering = true
	assert.Equal(t, []chain.Basis{chain.Automatic, chain.Automatic}, bases(general(0, 0), entering))
}

func TestProximityIsSixInches(t *testing.T) {
	assert.Equal(t, []chain.Basis{chain.Automatic, chain.Proximity, chain.None}, bases(general(0, 0), unit(8, 0), unit(0, 8.001)))
}

func TestContactPassesDownItsOwnDivisionOnly(t *testing.T) {
	stands := []chain.Stand{unit(12.02, 0), unit(10.01, 0), unit(8, 0), general(0, 0), stand(chain.Troops, "I", "2", 14.02, 0), unit(10.01, 2.011)}
	assert.Equal(t, []chain.Basis{chain.Contact, chain.Contact, chain.Proximity, chain.Automatic, chain.None, chain.None}, bases(stands...))
	assert.Equal(t, 1, chain.AppendStatus(nil, stands)[0].Via)
}

func TestUnitInCommandByContactMustEndTouchingTheSameStand(t *testing.T) {
	stands := []chain.Stand{unit(10, 0), unit(8, 0), general(0, 0), unit(4, 5)}
	assert.Empty(t, chain.Judge(stands, to(10, 1.5)).Faults)
	assert.Contains(t, chain.Judge(stands, to(6, 5)).Faults[0], "must end its turn touching")
}

func TestOutOfCommandAUnitMovesHalfAndIsDisordered(t *testing.T) {
	v := chain.Judge([]chain.Stand{unit(0, 0)}, to(8, 0))
	assert.Empty(t, v.Faults)
	assert.True(t, v.Disordered)
	assert.Contains(t, chain.Judge([]chain.Stand{unit(0, 0)}, to(8.001, 0)).Faults[0], "may go 8 in")

	v = chain.Judge([]chain.Stand{unit(0, 0), general(0, 4)}, to(16, 0))
	assert.Empty(t, v.Faults)
	assert.False(t, v.Disordered)
}

func TestOutOfCommandAUnitGoesNoCloserToAVisibleEnemy(t *testing.T) {
	stands, closer := []chain.Stand{unit(0, 0), enemy(20)}, to(0, 0.01)
	assert.Contains(t, chain.Judge(stands, closer).Faults[0], "no closer")
	assert.Empty(t, chain.Judge(stands, to(1, 0)).Faults)
	closer.Unseen = []int{1}
	assert.Empty(t, chain.Judge(stands, closer).Faults)
}

func TestOutOfCommandAUnitCannotRecoverFromDisorder(t *testing.T) {
	shaken := unit(0, 0)
	shaken.Disordered = true
	assert.Contains(t, chain.Judge([]chain.Stand{shaken}, chain.Move{Recover: true}).Faults[0], "cannot recover")
	assert.False(t, chain.Judge([]chain.Stand{shaken, general(0, 4)}, chain.Move{Recover: true}).Disordered)
}

func TestOutOfCommandAUnitStaysStationaryButCannotBecomeSo(t *testing.T) {
	u := unit(0, 0)
	assert.Contains(t, chain.Judge([]chain.Stand{u}, chain.Move{GoStationary: true}).Faults[0], "cannot become stationary")
	assert.True(t, chain.Judge([]chain.Stand{u, general(0, 4)}, chain.Move{GoStationary: true}).Stationary)
	u.Stationary = true
	assert.True(t, chain.Judge([]chain.Stand{u}, chain.Move{}).Stationary)
}

func TestOutOfCommandAUnitKeepsItsFreeChangeOfFacing(t *testing.T) {
	v := chain.Judge([]chain.Stand{unit(0, 0), enemy(5)}, chain.Move{Facing: geometry.Degrees(45)})
	assert.Empty(t, v.Faults)
	assert.False(t, v.Disordered)
}

func TestCommandStandGoesAnywhereWithinItsAllowance(t *testing.T) {
	stands := []chain.Stand{general(0, 0), enemy(8), stand(chain.Army, "", "", 0, 4)}
	v := chain.Judge(stands, to(0, 16))
	assert.Empty(t, v.Faults)
	assert.Empty(t, v.Shifts)
	assert.NotEmpty(t, chain.Judge(stands, to(0, 16.001)).Faults)
}

func TestBlockingCommandStandIsShiftedByTheLeastDistance(t *testing.T) {
	for name, c := range map[string]struct {
		stands []chain.Stand
		want   geometry.Point
	}{
		"to the nearer side":            {[]chain.Stand{unit(0, 0), general(0.5, 5)}, geometry.At(2, 5)},
		"the other way if that is full": {[]chain.Stand{unit(0, 0), general(0.1, 5), unit(2.5, 5)}, geometry.At(-2, 5)},
		"onward at the end of the move": {[]chain.Stand{unit(0, 0), general(0, 11.5), general(-6, 0)}, geometry.At(0, 12)},
	} {
		shifts := chain.Judge(c.stands, to(0, 10)).Shifts
		require.Len(t, shifts, 1, name)
		assert.Equal(t, c.want, shifts[0].To.Center(), name)
	}
	assert.Empty(t, chain.Judge([]chain.Stand{unit(0, 0), general(2, 5)}, to(0, 10)).Shifts, "touching is not blocking")
}

func TestCommanderWithinThreeInchesOfADestroyedUnitJumpsInItsFormation(t *testing.T) {
	stands := []chain.Stand{
		unit(0, 0), general(5, 0), stand(chain.Corps, "I", "", 0, 5), stand(chain.Army, "", "", -3, 0), general(0, -5.001),
		unit(90, 90), stand(chain.Troops, "I", "2", 40, 40), stand(chain.Troops, "II", "1", 20, 20),
	}
	assert.Equal(t, []chain.Jump{{Commander: 1, To: []int{4, 5}}, {Commander: 2, To: []int{1, 4, 5, 6}}}, chain.Jumps(stands, 0))
}

func TestDivisionCommanderWithinThreeInchesMayGoWithARoutingUnit(t *testing.T) {
	stands := []chain.Stand{unit(0, 0), general(5, 0), stand(chain.Corps, "I", "", 0, 3), general(0, -5.001)}
	assert.Equal(t, []int{1}, chain.Followers(stands, 0))
}
