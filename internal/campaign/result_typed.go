package campaign

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/house/crusade"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// TypedResult is the result of a game played elsewhere.
type TypedResult struct {
	Match  int    `toml:"match"`
	Winner string `toml:"winner"`
	// Winners share the win. It is left out of the JSON when empty, so that results
	// entered without it keep their fingerprints.
	Winners []string `toml:"winners" json:",omitempty"`
	// Draw has the win shared by the players who are level on the most points.
	Draw   bool   `toml:"draw"`
	Rounds int    `toml:"rounds"`
	Story  string `toml:"story"`

	Players   []TypedPlayer `toml:"player"`
	Units     []TypedUnit   `toml:"unit"`
	HexGained []string      `toml:"hex_assets_gained"`
	HexLost   []string      `toml:"hex_assets_lost"`
}

// TypedPlayer is one player's part of a [TypedResult].
type TypedPlayer struct {
	Name   string `toml:"name"`
	Points int    `toml:"points"`
	Assets Assets `toml:"assets"` // beyond what the rules give
	// Retreat is "full" or "fighting", declared in Round. Roll is a Full Retreat's d6.
	Retreat string `toml:"retreat"`
	Round   int    `toml:"round"`
	Roll    int    `toml:"roll"`
}

// TypedUnit is what a unit did. One that only took part needs none.
type TypedUnit struct {
	Player    string         `toml:"player"`
	ID        string         `toml:"id"`
	Kills     int            `toml:"kills"`
	Tallies   map[string]int `toml:"tallies"` // for agendas
	Deeds     []string       `toml:"deeds"`
	Destroyed bool           `toml:"destroyed"`
	// By and LastAttacker name an enemy unit, as "player/id", which gets a kill beyond its own Kills.
	By           string `toml:"by"`
	LastAttacker string `toml:"last_attacker"`
	OutOfAction  int    `toml:"out_of_action"` // a real d6
	Left         bool   `toml:"left"`          // in a Fighting Retreat
	Fresh        bool   `toml:"fresh"`         // what a deed brings in its place inherits nothing
}

// ParseResult reads a typed result from TOML.
func ParseResult(text string) (TypedResult, error) {
	var t TypedResult
	err := files.DecodeTOML(text, &t)
	return t, err
}

// resultReader turns a typed result into a result.
type resultReader struct {
	result
	campaign *Campaign
	match    *Match
}

// EnterTyped enters the result of a game played elsewhere.
func (c *Campaign) EnterTyped(t TypedResult) (*Match, error) {
	if t.Match == 0 {
		return nil, errors.New("the result does not say which match it is of")
	}
	m, err := c.Match(t.Match)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(t)
	sum := sha256.Sum256([]byte(strings.ToLower(string(data))))
	r := &resultReader{campaign: c, match: m}
	r.Report = Report{Source: Typed, Fingerprint: hex.EncodeToString(sum[:16]), Rounds: t.Rounds, Story: strings.TrimSpace(t.Story), Winners: []string{}}
	r.gained, r.lost = t.HexGained, t.HexLost
	if err = cmp.Or(err, c.checkNew(m, r.Fingerprint), checkRange("rounds", t.Rounds, 0, sim.MaxRounds), checkText(t.Story)); err != nil {
		return m, err
	}
	if err := r.read(&t); err != nil {
		return nil, err
	}
	return m, c.settle(m, &r.result)
}

func (r *resultReader) read(t *TypedResult) error {
	for _, side := range r.match.Sides {
		p, _ := r.campaign.Player(side.Player)
		var feats []unitResult
		for _, u := range p.fielded(side) {
			feats = append(feats, unitResult{unit: u})
		}
		r.Forces = append(r.Forces, &ForceReport{Player: p.Name, Agendas: side.Agendas})
		r.units = append(r.units, feats)
	}
	for i, entry := range t.Players {
		if slices.ContainsFunc(t.Players[:i], func(o TypedPlayer) bool { return sameName(o.Name, entry.Name) }) {
			return fmt.Errorf("player %.40q: they are listed twice", entry.Name)
		}
		if err := r.readPlayer(entry); err != nil {
			return fmt.Errorf("player %.40q: %w", entry.Name, err)
		}
	}
	seen := map[*unitResult]bool{}
	for _, entry := range t.Units {
		force, f, err := r.findUnit(entry.Player, entry.ID)
		if err == nil && seen[f] {
			err = errors.New("it is listed twice")
		}
		seen[f] = true
		if err == nil {
			err = r.readUnit(force, f, entry)
		}
		if err != nil {
			return fmt.Errorf("unit %.40q: %w", entry.ID, err)
		}
	}
	r.sumUp()
	return r.findWinners(t)
}

func (r *resultReader) findForce(player string) (int, error) {
	i := indexOf(r.match.Players(), player)
	if i < 0 {
		return 0, fmt.Errorf("%.40q is not in match %d, which is %s", player, r.match.ID, strings.Join(r.match.Players(), " v "))
	}
	return i, nil
}

func (r *resultReader) findUnit(player, id string) (*ForceReport, *unitResult, error) {
	i, err := r.findForce(player)
	if err != nil {
		return nil, nil, err
	}
	p, _ := r.campaign.Player(player)
	u, err := p.Unit(id)
	if err != nil {
		return nil, nil, err
	}
	j := slices.IndexFunc(r.units[i], func(f unitResult) bool { return f.unit == u })
	if j < 0 {
		return nil, nil, fmt.Errorf("%s did not field %s in this match", p.Name, u.ID)
	}
	return r.Forces[i], &r.units[i][j], nil
}

func (r *resultReader) readPlayer(e TypedPlayer) error {
	i, err := r.findForce(e.Name)
	retreat, unknown := enum.Parse[crusade.Retreat]("retreat", cmp.Or(e.Retreat, "none"))
	if err = cmp.Or(err, unknown, checkRange("points", e.Points, 0, sim.MaxBoxes), e.Assets.check(), retreat.Check(e.Round)); err != nil {
		return err
	}
	force := r.Forces[i]
	force.Points, force.Assets = e.Points, e.Assets
	if retreat == crusade.NoRetreat {
		return nil
	}
	force.Retreat = retreat.String()
	if err := cmp.Or(checkRange("the round of the retreat", e.Round, 1, sim.MaxRounds), checkRange("roll", e.Roll, 0, d6)); err != nil || retreat != crusade.Full {
		return err
	}
	roll := cmp.Or(e.Roll, r.campaign.random("retreat", r.match.ID, force.Player).IntN(d6)+1)
	outcome := "every unit got away"
	if !crusade.GetsAway(roll, e.Round) {
		outcome = "every unit was lost"
		for j := range r.units[i] {
			r.units[i][j].destroyed = true
		}
	}
	r.Remarks = append(r.Remarks, fmt.Sprintf("Round %d: %s rolled a %d for a Full Retreat, and %s.", e.Round, force.Player, roll, outcome))
	return nil
}

func (r *resultReader) readUnit(force *ForceReport, f *unitResult, e TypedUnit) error {
	if err := cmp.Or(checkRange("kills", e.Kills, 0, maxUnits), checkRange("out_of_action", e.OutOfAction, 0, d6)); err != nil {
		return err
	}
	f.kills += e.Kills
	f.deeds = e.Deeds
	f.left = e.Left
	f.outOfAction = e.OutOfAction
	f.fresh = e.Fresh
	f.destroyed = f.destroyed || e.Destroyed || e.By != "" || e.OutOfAction > 0
	if e.Left && (f.destroyed || force.Retreat != crusade.Fighting.String()) {
		return errors.New("only a unit that is not destroyed can have left, and only in a Fighting Retreat")
	}
	for _, name := range slices.Sorted(maps.Keys(e.Tallies)) {
		tally, err := enum.Parse[match.Tally]("tally", name)
		if err = cmp.Or(err, checkRange(name, e.Tallies[name], 0, maxAmount)); err != nil {
			return err
		}
		f.agendas[tally] = e.Tallies[name]
	}
	credit := crusade.Credit(e.By, e.LastAttacker)
	if credit == "" {
		return nil
	}
	slash := strings.LastIndex(credit, "/")
	if slash < 0 || !f.destroyed {
		return errors.New(`by and last_attacker are for a unit that was destroyed, and name an enemy as "player/unit"`)
	}
	enemy, killer, err := r.findUnit(credit[:slash], credit[slash+1:])
	if err == nil && enemy == force {
		err = errors.New("a kill is credited to an enemy, not to a unit of its own player")
	}
	if err == nil {
		killer.kills++
	}
	return err
}

// sumUp fills in the tallies that follow from the rest.
func (r *resultReader) sumUp() {
	lost := make([]int, len(r.Forces))
	for i, force := range r.Forces {
		for j := range r.units[i] {
			f := &r.units[i][j]
			force.Kills += f.kills
			if f.destroyed {
				lost[i]++
			}
			// After a retreat, only the tallies typed are known to have come before it.
			if force.Retreat == "" {
				f.agendas[match.Kills] = max(f.agendas[match.Kills], f.kills)
				if !f.destroyed {
					f.agendas[match.Survived] = 1
				}
			}
		}
	}
	// A lone opponent has even the kills that no unit is credited with.
	if len(r.Forces) == 2 {
		for i, force := range r.Forces {
			force.Kills = max(force.Kills, lost[1-i])
		}
	}
}
