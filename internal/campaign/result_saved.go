package campaign

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/house/crusade"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// EnterGame enters the result of a finished game. One that [Campaign.Play] began
// knows its match, so m may be nil. Any other is matched to m's players by name or
// else in order, and to their cards by the models' names. With fresh set, a model
// that an Epic Deed brought inherits nothing.
func (c *Campaign) EnterGame(r *record.Record, m *Match, fresh bool) (*Match, error) {
	b, err := match.BriefingOf(r)
	s := r.State()
	fingerprint := r.State().Hash()
	if b != nil {
		// Two matches can go alike, given the same cards and seed.
		fingerprint += fmt.Sprint("-", b.Match)
	}
	switch {
	case err != nil:
		return nil, err
	case b == nil && m == nil:
		return nil, errors.New("that game was not started from a campaign, so say which match it was")
	case b == nil:
		b, err = c.guessBriefing(r, m)
	case b.Campaign != c.id():
		err = fmt.Errorf("that game is of another campaign: %s", b.Title)
	case m != nil && m.ID != b.Match:
		err = fmt.Errorf("that game is match %d, not match %d", b.Match, m.ID)
	default:
		m, err = c.Match(b.Match)
	}
	if err != nil {
		return nil, err
	}
	if s.Phase != sim.Over {
		return nil, errors.New("that game is not over: play it out first, or type in a result")
	}
	res := &result{Report: Report{Source: Played, Fingerprint: fingerprint, Rounds: s.Round, Winners: []string{}}}
	if err := c.checkNew(m, res.Fingerprint); err != nil {
		return m, err
	}
	ledger := match.Read(r, b)
	res.Remarks = ledger.Remarks
	for _, side := range m.Sides {
		i := slices.IndexFunc(b.Forces, func(f match.Force) bool { return f.Player == side.Player })
		if i < 0 {
			return nil, fmt.Errorf("%s is not in that game", side.Player)
		}
		p, _ := c.Player(side.Player)
		res.addSide(s, p, b.Forces[i].Agendas, &ledger.Sides[i], fresh)
	}
	return m, c.settle(m, res)
}

func (res *result) addSide(s *sim.State, p *Player, agendas []string, side *match.Side, fresh bool) {
	force := &ForceReport{Player: p.Name, Points: s.Players[side.Seat].Points, Kills: side.Kills, Agendas: agendas}
	if side.Retreat != crusade.NoRetreat {
		force.Retreat = side.Retreat.String()
	}
	if s.Winners.Has(side.Seat) {
		res.Winners = append(res.Winners, p.Name)
	}
	var feats []unitResult
	for _, u := range p.Units {
		if i := slices.IndexFunc(side.Sheets, func(sheet *match.Sheet) bool { return sheet.Card == u.ID }); i >= 0 {
			sheet := side.Sheets[i]
			feats = append(feats, unitResult{
				unit: u, kills: sheet.Tallies[match.Kills], agendas: sheet.Agendas, deeds: sheet.Deeds,
				destroyed: sheet.Destroyed, left: sheet.Left, fresh: fresh,
			})
		}
	}
	if gone := len(side.Sheets) - len(feats); gone > 0 {
		res.Remarks = append(res.Remarks, fmt.Sprintf("Of the units that %s fielded, %d had left the Order of Battle before this was entered.", p.Name, gone))
	}
	res.Forces = append(res.Forces, force)
	res.units = append(res.units, feats)
}

// guessBriefing matches a game that no campaign started to a match's players and cards.
func (c *Campaign) guessBriefing(r *record.Record, m *Match) (*match.Briefing, error) {
	b := c.briefing(m)
	start := r.StateAt(0)
	seats := slices.Collect(start.Rules.Seats().All())
	b.Forces = make([]match.Force, len(seats))
	var unnamed []*Side
	for _, side := range m.Sides {
		if i := slices.IndexFunc(seats, func(seat sim.Seat) bool { return sameName(start.Players[seat].Name, side.Player) }); i >= 0 {
			b.Forces[i] = match.Force{Player: side.Player, Agendas: side.Agendas}
		} else {
			unnamed = append(unnamed, side)
		}
	}
	for seat := range start.SeatsInPlay().All() {
		nth := slices.Index(seats, seat)
		force := &b.Forces[nth]
		if force.Player == "" && len(unnamed) > 0 {
			force.Player = unnamed[0].Player
			force.Agendas = unnamed[0].Agendas
			unnamed = unnamed[1:]
		}
		p, err := c.Player(force.Player)
		if err != nil {
			return nil, fmt.Errorf("that game has more players than match %d", m.ID)
		}
		force.Units = p.matchModelsToCards(start, seat)
		if len(force.Units) == 0 {
			return nil, fmt.Errorf("no model of player %d in that game is on %s's Order of Battle", nth+1, p.Name)
		}
	}
	for len(b.Forces) > 0 && b.Forces[len(b.Forces)-1].Player == "" {
		b.Forces = b.Forces[:len(b.Forces)-1]
	}
	return b, nil
}

// matchModelsToCards gives each group of a seat's models the first free card of its name.
func (p *Player) matchModelsToCards(s *sim.State, seat sim.Seat) map[string][]string {
	units := map[string][]string{}
	for i := range s.Models {
		first := &s.Models[i]
		card := slices.IndexFunc(p.Units, func(u *Unit) bool {
			return units[u.ID] == nil && (sameName(u.Models[0].Profile.Name, first.Profile.Name) || sameName(u.ID, first.Name()))
		})
		if first.Seat != seat || first.Group != first.ID || card < 0 {
			continue
		}
		for m := range s.Group(first) {
			units[p.Units[card].ID] = append(units[p.Units[card].ID], m.Name())
		}
	}
	return units
}
