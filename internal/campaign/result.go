package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/house/crusade"
)

// ErrEntered says that the very same result is in the campaign already. Nothing
// has changed, and nothing is wrong.
var ErrEntered = errors.New("that result has already been entered")

// result is what happened in a battle, from a save or typed in.
type result struct {
	Report                      // with no unit lines yet
	units        [][]unitResult // by force
	gained, lost []string       // hex assets
}

// unitResult is what one unit did.
type unitResult struct {
	unit        *Unit
	kills       int
	agendas     match.Tallies
	deeds       []string
	destroyed   bool
	left        bool // in a Fighting Retreat
	outOfAction int  // a real die, or 0
	fresh       bool // what replaces it inherits nothing
}

// checkNew refuses a result that is in already, or a match that can take none.
func (c *Campaign) checkNew(m *Match, fingerprint string) error {
	for _, other := range c.Matches {
		if other.Report != nil && other.Report.Fingerprint == fingerprint {
			return fmt.Errorf("%w, as match %d", ErrEntered, other.ID)
		}
	}
	return c.checkOpen(m)
}

// settle works out what a battle brings each player and unit, and applies the report.
func (c *Campaign) settle(m *Match, res *result) error {
	r := &res.Report
	hex, _ := c.Map.Hex(m.Hex)
	after, err := c.assetsAfter(hex, res.gained, res.lost)
	if err != nil {
		return err
	}
	r.Hex = HexReport{From: hex.Holder, To: hex.Holder}
	for i, force := range r.Forces {
		p, _ := c.Player(force.Player)
		force.Assets = force.Assets.plus(c.Rules.Assets.Play, 1)
		if slices.Equal(r.Winners, []string{p.Name}) {
			r.Hex.To = p.Name
			force.Assets = force.Assets.plus(c.Rules.Assets.Win, 1)
			for _, name := range hex.Assets {
				asset, _ := find("hex asset", c.Rules.HexAssets, name)
				force.Assets = force.Assets.plus(asset.Yields, 1)
				if asset.UsedUp {
					after = without(after, name)
				}
			}
		}
		// Models that deeds bring are added to a copy of the Order of Battle, so that
		// each gets an id of its own before the report is applied.
		roster := &Player{Name: p.Name, Units: slices.Clone(p.Units), Fallen: p.Fallen}
		for _, f := range res.units[i] {
			lines, err := c.reportUnit(m, roster, force.Agendas, f)
			if err != nil {
				return fmt.Errorf("%s's %s: %w", p.Name, f.unit.ID, err)
			}
			force.Units = append(force.Units, lines...)
		}
	}
	r.Hex.Gained = without(after, hex.Assets...)
	r.Hex.Lost = without(hex.Assets, after...)
	c.applyReport(m, r)
	return nil
}

// reportUnit returns a unit's line of the report, and that of any unit that replaces it.
func (c *Campaign) reportUnit(m *Match, p *Player, agendas []string, f unitResult) ([]*UnitReport, error) {
	u := f.unit
	line := &UnitReport{ID: u.ID, Name: u.Name, Kills: f.kills, Awards: c.awards(agendas, f)}
	var fatal *match.Stratagem
	for _, name := range f.deeds {
		deed, err := c.Rules.deed(name)
		if err == nil {
			err = u.checkFits(&deed.Boon, line.Deeds)
		}
		if err != nil {
			return nil, err
		}
		line.Deeds = append(line.Deeds, deed.Name)
		if deed.Destroys {
			fatal = deed
			line.Fell = deed.Name
		}
	}
	c.rollHonours(m, p, u, line)
	if fatal == nil {
		c.testOutOfAction(m, p, u, line, f)
		return []*UnitReport{line}, nil
	}
	if fatal.Brings == nil {
		return []*UnitReport{line}, nil
	}
	heir := c.replacementCard(m, p, u, line, fatal, f.fresh)
	p.Units = append(p.Units, heir)
	arrival := &UnitReport{ID: heir.ID, Name: heir.Name, Deeds: []string{fatal.Name}, Arrived: heir}
	c.testOutOfAction(m, p, heir, arrival, f)
	return []*UnitReport{line, arrival}, nil
}

func (c *Campaign) awards(agendas []string, f unitResult) []Award {
	xp := &c.Rules.Experience
	awards := []Award{{"taking part", xp.TakingPart}, {"kills", xp.ForKills(f.unit.Kills, f.unit.Kills+f.kills)}}
	for _, name := range agendas {
		if a, err := find("agenda", c.Rules.Agendas, name); err == nil {
			awards = append(awards, Award{a.Name, f.agendas[a.Tally] / max(1, a.Every) * a.Experience})
		}
	}
	if f.left {
		awards = append(awards, Award{"Retreat!", crusade.RetreatExperience})
	}
	return slices.DeleteFunc(awards, func(a Award) bool { return a.Experience == 0 })
}

// pickDistinction picks at random an Honour or Scar that fits a unit and is not among those held.
func pickDistinction(random *rand.Rand, list []Distinction, u *Unit, held []string) (string, bool) {
	open := slices.DeleteFunc(slices.Clone(list), func(d Distinction) bool { return u.checkFits(&d.Boon, held) != nil })
	if len(open) == 0 {
		return "", false
	}
	return open[random.IntN(len(open))].Name, true
}

// rollHonours rolls for the Battle Honours that a line's experience wins.
func (c *Campaign) rollHonours(m *Match, p *Player, u *Unit, line *UnitReport) {
	random := c.random("honour", m.ID, p.Name, u.ID)
	for range c.Rules.Experience.Honours(u.Experience, u.Experience+line.Experience()) {
		if name, found := pickDistinction(random, c.Rules.Honours, u, slices.Concat(u.Honours, line.Honours)); found {
			line.Honours = append(line.Honours, name)
		}
	}
}

func (c *Campaign) testOutOfAction(m *Match, p *Player, u *Unit, line *UnitReport, f unitResult) {
	if !f.destroyed {
		return
	}
	random := c.random("out of action", m.ID, p.Name, u.ID)
	line.OutOfAction = cmp.Or(f.outOfAction, random.IntN(d6)+1)
	if c.Rules.Experience.Scarred(line.OutOfAction) {
		line.Scar, _ = pickDistinction(random, c.Rules.Scars, u, u.Scars)
	}
}

// replacementCard makes the card of the model that a deed brings in the place of a unit.
func (c *Campaign) replacementCard(m *Match, p *Player, old *Unit, line *UnitReport, deed *match.Stratagem, fresh bool) *Unit {
	profile, _ := deed.Newcomer() // The rules have been checked.
	id := p.freeID(fmt.Sprintf("%.40s-heir", old.ID))
	u := &Unit{
		ID: id, Name: profile.Name, Division: old.Division, Points: old.Points,
		Models: []Figures{{IDs: []string{id}, Profile: card.Of(profile)}},
	}
	if fresh {
		return u
	}
	random := c.random("heir", m.ID, p.Name, old.ID)
	u.Experience = old.Experience + line.Experience()
	u.Scars = slices.Clone(old.Scars)
	u.Honours = crusade.Inherit(slices.Concat(old.Honours, line.Honours),
		func(name string) bool {
			honour, err := find("Honour", c.Rules.Honours, name)
			return err == nil && honour.Fits(profile.Type)
		},
		func(held []string) (string, bool) { return pickDistinction(random, c.Rules.Honours, u, held) })
	return u
}
