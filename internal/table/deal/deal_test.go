package deal_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// Ann can shoot Bo and Cy, and walk to the zone or to nw's flag. Bo has Ed in melee.
const position = `
model = [
	{ id = "ann", seat = "sw", at = [16, 25], weapons = [{ name = "gun", kind = "ranged", range = 20, pow = 1 }] },
	{ id = "ed", seat = "sw", at = [12, 30.5], boxes = 50 },
	{ id = "bo", seat = "nw", at = [12, 32], facing = 180, weapons = [{ name = "axe", kind = "melee", range = 1, pow = 1 }] },
	{ id = "cy", seat = "ne", at = [24, 36] },
	{ id = "di", seat = "se", at = [40, 10] },
]`

type table struct {
	*record.Session
	deal.History
	t testing.TB
}

func sit(t testing.TB, head string) *table { return sitWithRules(t, head, "") }

func sitWithRules(t testing.TB, head, rules string) *table {
	setup, err := notation.ParsePosition(head+position+rules, nil)
	require.NoError(t, err)
	session, err := record.Start(record.Header{Setup: setup, Seed: new(sim.SeedOf(1))})
	require.NoError(t, err)
	return &table{Session: session, t: t}
}

func (g *table) play(lines ...string) {
	for _, line := range lines {
		a, err := notation.Parse(g.State(), line)
		require.NoError(g.t, err)
		_, err = g.Do(a)
		require.NoError(g.t, err)
	}
	g.Follow(g.Record)
}

func (g *table) say(m deal.Move) {
	note, err := g.Ledger.Note(m, g.State())
	require.NoError(g.t, err)
	_, err = g.Note(note)
	require.NoError(g.t, err)
	g.Follow(g.Record)
}

func (g *table) last() *deal.Deal { return &g.Deals[len(g.Deals)-1] }

func (g *table) status() deal.Status { return g.last().Status(g.State()) }

// strike has sw make an offer, and all accept.
func (g *table) strike(o deal.Offer) {
	g.say(deal.Move{Seat: sim.SW, Offer: o})
	for seat := range o.To.All() {
		g.say(deal.Move{Verb: deal.Accept, Seat: seat, Deal: g.last().ID})
	}
}

func (g *table) log() []string {
	var lines []string
	for _, e := range g.Entries {
		headline, detail := e.Words(g.State())
		lines = append(lines, headline+": "+detail)
	}
	return lines
}

var west = sim.SetOf(sim.SW, sim.NW)

func withNW(kind deal.TermKind, until int) deal.Offer {
	return deal.Offer{To: sim.SetOf(sim.NW), Until: until, Terms: []deal.Term{{Kind: kind, By: west, Flag: "nw"}}}
}

func TestWhatBreaksADeal(t *testing.T) {
	for name, c := range map[string]struct {
		kind deal.TermKind
		play string
		want deal.Status
	}{
		"an attack on a party":            {deal.NoAttacks, "attack ann bo", deal.Broken},
		"damage marked by hand":           {deal.NoAttacks, "damage bo 1", deal.Broken},
		"not an attack on someone else":   {deal.NoAttacks, "attack ann cy", deal.InForce},
		"not a free strike":               {deal.NoAttacks, "move ed 12 25", deal.InForce},
		"not an attack after it runs out": {deal.NoAttacks, "end;end;end;end;attack ann bo", deal.Kept},
		"touching the flag":               {deal.LeaveFlag, "move ann 18 28.62", deal.Broken},
		"not standing near the flag":      {deal.LeaveFlag, "move ann 18 28.5", deal.InForce},
		"stopping in the zone":            {deal.LeaveZone, "move ann 19 25", deal.Broken},
		"not passing through the zone":    {deal.LeaveZone, "move ann 18 25 16 24", deal.InForce},
		"not being put in the zone":       {deal.LeaveZone, "place bo 24 24;end", deal.InForce},
		"staying there for one's turn":    {deal.LeaveZone, "place bo 24 24;end;end", deal.Broken},
	} {
		t.Run(name, func(t *testing.T) {
			g := sit(t, "")
			g.strike(withNW(c.kind, 2))
			g.play(strings.Split(c.play, ";")...)
			assert.Equal(t, c.want, g.status())
		})
	}
}

func TestAnAttackOnAPartysStructureBreaksNoTruce(t *testing.T) {
	setup, err := notation.ParsePosition(`turn = "nw"
model = [
	{ id = "ann", seat = "sw", at = [16, 16], facing = 0, weapons = [{ name = "gun", kind = "ranged", range = 20, pow = 12, rof = 2 }] },
	{ id = "bo", seat = "nw", type = "caster", at = [16, 32], pool = 6, spells = [{ name = "Pillar of Salt", cost = 2 }] },
]`, nil)
	require.NoError(t, err)
	session, err := record.Start(record.Header{Setup: setup, Seed: new(sim.SeedOf(1))})
	require.NoError(t, err)
	g := &table{Session: session, t: t}
	g.strike(withNW(deal.NoAttacks, 3))
	g.play(`cast bo "Pillar of Salt" 16 24`, "end", "dice 3 3 1 1 3 3 6 6", "attack ann pillar")
	assert.Equal(t, deal.InForce, g.status())
	g.play("attack ann pillar")
	require.Empty(t, g.State().Terrain)
	assert.Equal(t, deal.InForce, g.status(), "nor does the blow that ends it")
}

func TestTheLastTurnOfTheLastRoundOfADealStillCounts(t *testing.T) {
	g := sit(t, "")
	se := sim.SetOf(sim.SE)
	g.strike(deal.Offer{To: se, Until: 2, Terms: []deal.Term{{Kind: deal.LeaveZone, By: se}}})
	g.play("place di 24 24", "end", "end", "end", "end")
	assert.Equal(t, deal.Broken, g.status())
}

func TestTheLogSaysWhoBrokeWhatAndAnUndoTakesItBack(t *testing.T) {
	g := sit(t, "")
	g.play("move ann 16 26")
	g.strike(withNW(deal.NoAttacks, 3))
	g.play("attack ann bo")
	talk := []string{"Blue offers Orange a deal: No attacks until round 3", "Blue and Orange strike a deal: No attacks until round 3"}
	assert.Equal(t, append(talk, "Blue breaks the deal with Orange: ann attacked bo"), g.log())

	_, err := g.Undo(2)
	require.NoError(t, err)
	g.play()
	assert.Equal(t, deal.InForce, g.status())
	assert.Equal(t, talk, g.log())

	g.play("attack ann bo")
	saved, err := record.Parse(g.Bytes())
	require.NoError(t, err)
	assert.Equal(t, 1, g.last().Breach.Step)
	assert.Equal(t, g.Entries, deal.Read(saved).Entries)
}

func TestADealAtStakeIsNamedButNotBroken(t *testing.T) {
	g := sit(t, "")
	g.strike(withNW(deal.NoAttacks, 3))
	on := func(target string) sim.Event {
		return sim.Event{Kind: sim.Attacked, Seat: sim.SW, Model: 1, Other: g.State().Named(target).ID}
	}
	assert.Nil(t, g.AtStake(on("cy"), g.State()))
	assert.Same(t, g.last(), g.AtStake(on("bo"), g.State()))
	assert.Equal(t, deal.InForce, g.status())
}

func TestADealNeedsEveryPartyAndLapsesUnanswered(t *testing.T) {
	g := sit(t, "")
	g.say(deal.Move{Seat: sim.SW, Offer: deal.Offer{To: sim.SetOf(sim.NW, sim.NE), Terms: []deal.Term{{By: west}}}})
	g.say(deal.Move{Verb: deal.Accept, Seat: sim.NW, Deal: g.last().ID})
	g.play("attack ann bo")
	assert.Equal(t, sim.SetOf(sim.NE), g.last().Awaits(g.State()))
	g.play(strings.Fields(strings.Repeat("end ", 8))...)
	assert.Equal(t, deal.Lapsed, g.status())
}

func TestAPrivateDealLeavesNoTraceUntilTheGameEnds(t *testing.T) {
	g := sit(t, "")
	hash := g.State().Hash()
	g.strike(deal.Offer{To: sim.SetOf(sim.NW), Private: true, Text: "secret"})
	g.strike(deal.Offer{To: sim.SetOf(sim.NE), Text: "open"})
	assert.Equal(t, hash, g.State().Hash())
	seenByNE := func() []deal.Deal {
		data := g.BytesFor(record.Viewer{Seats: sim.SetOf(sim.NE), AfterTheEnd: g.State().Phase == sim.Over})
		r, err := record.Parse(data)
		require.NoError(t, err)
		return deal.Read(r).Deals
	}
	assert.Equal(t, g.Deals[1:], seenByNE(), "the open deal has the same id for all")
	g.play("nw: concede", "ne: concede", "se: concede")
	assert.Equal(t, g.Deals, seenByNE())
}

func TestMovesThatCannotBeMadeAreRefusedWithTheReason(t *testing.T) {
	g := sit(t, "round = 2\nflags = [\"sw\"]")
	nw := sim.SetOf(sim.NW)
	g.say(deal.Move{Seat: sim.SW, Offer: deal.Offer{To: nw, Private: true, Text: "hello"}})
	id := g.last().ID
	for want, m := range map[string]deal.Move{
		"other players":     {Offer: deal.Offer{To: west, Text: "x"}},
		"choose a term":     {Offer: deal.Offer{To: nw, Text: " "}},
		"the limit is 280":  {Offer: deal.Offer{To: nw, Text: strings.Repeat("x", 281)}},
		"has 9 terms":       {Offer: deal.Offer{To: nw, Terms: make([]deal.Term, 9)}},
		"not round 2":       {Offer: withNW(deal.NoAttacks, 2)},
		"not on the table":  {Offer: withNW(deal.LeaveFlag, 0)},
		"deal's parties":    {Offer: deal.Offer{To: nw, Terms: []deal.Term{{By: sim.AllSeats}}}},
		"no such deal":      {Verb: deal.Accept, Seat: sim.NE, Deal: id},
		"for your answer":   {Verb: deal.Accept, Seat: sim.SW, Deal: id},
		"who made an offer": {Verb: deal.Withdraw, Seat: sim.NW, Deal: id},
	} {
		assert.ErrorContains(t, g.Check(m, g.State()), want)
	}
}

func TestAPlayersOffersHaveLimits(t *testing.T) {
	s, offer := sit(t, "").State(), deal.Move{Offer: deal.Offer{To: sim.SetOf(sim.NW), Text: "x"}}
	for want, answered := range map[string]bool{"you have 8 offers unanswered": false, "you have made 500 offers": true} {
		var l deal.Ledger
		d, err := l.Make(offer, s)
		for ; err == nil && len(l.Deals) <= deal.MaxOffers; d, err = l.Make(offer, s) {
			if answered {
				_, err = l.Make(deal.Move{Verb: deal.Decline, Seat: sim.NW, Deal: d.ID}, s)
				require.NoError(t, err)
			}
		}
		assert.ErrorContains(t, err, want)
	}
}

func TestVettingSetsTheAudienceAndRefusesToSpeakForOthers(t *testing.T) {
	g := sit(t, "")
	g.say(deal.Move{Seat: sim.SW, Offer: deal.Offer{To: sim.SetOf(sim.NW), Private: true, Text: "hello"}})
	data, err := json.Marshal(deal.Move{Verb: deal.Accept, Seat: sim.NW, Deal: g.last().ID})
	require.NoError(t, err)
	note, err := g.CheckNote(record.Note{From: sim.NW, Data: data}, g.State())
	require.NoError(t, err)
	assert.Equal(t, west, note.To)
	_, err = g.CheckNote(record.Note{From: sim.SW, Data: data}, g.State())
	assert.ErrorContains(t, err, "nobody but nw")
}

func FuzzMove(f *testing.F) {
	f.Add(`{"verb":"propose","seat":"sw","to":["nw"],"text":"\u001b[2J","terms":[{"kind":"leave_flag","by":["nw"],"flag":"sw"}],"until":3}`)
	f.Add(`{"verb":"accept","seat":"nw","deal":64}`)
	s := sit(f, "").State()
	f.Fuzz(func(t *testing.T, text string) {
		var m, again deal.Move
		if json.Unmarshal([]byte(text), &m) != nil {
			return
		}
		data, err := json.Marshal(m)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(data, &again))
		assert.Equal(t, m, again)
		if d, err := new(deal.Ledger).Make(m, s); err == nil {
			assert.NotContains(t, d.Words(s), "\x1b")
		}
	})
}
