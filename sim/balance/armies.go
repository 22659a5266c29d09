package balance

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// maxPool is how many armies a table can be drawn from.
const maxPool = 500

// roster is the armies of an experiment.
type roster struct {
	armies []sim.Army // one for each player, unless they are a pool
	lists  []*army.List
	names  []string // that loaded them
	pool   bool
	loader army.Loader
}

// chooseArmies reads the lists, which must be within the limit of points as set.
func (p *plan) chooseArmies(rules *sim.Settings) error {
	r := &p.roster
	r.loader.Catalogs = p.Catalogs
	names := p.Armies
	r.pool = len(names) > 1 && len(names) != len(p.players) || slices.ContainsFunc(names, standsForSeveral)
	if !r.pool {
		names, _ = forEachPlayer(len(p.players), "armies", names, army.Samples()) // Their number fits.
	}
	for _, name := range names {
		if err := p.addArmies(strings.TrimSpace(name), p.limit(rules)); err != nil {
			return err
		}
	}
	// The catalogs take more memory than all the games will.
	r.loader = army.Loader{}
	if r.pool {
		p.study.Pool = len(r.armies)
	}
	for i := range p.players {
		p.players[i].Army = "various"
		if !r.pool {
			p.players[i].Army = r.armies[i].Name
		}
	}
	return nil
}

func (p *plan) limit(rules *sim.Settings) int {
	if p.AllowOver {
		return math.MaxInt32
	}
	return rules.ArmyPoints
}

// isFolder reports whether a name is a folder's. A sample's name is always the sample.
func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir() && !slices.Contains(army.Samples(), name)
}

func standsForSeveral(name string) bool {
	name = strings.TrimSpace(name)
	return strings.EqualFold(name, AllSamples) || isFolder(name)
}

func (p *plan) addArmies(name string, limit int) error {
	switch {
	case isFolder(name):
		return p.addFolder(name, limit)
	case standsForSeveral(name):
		for _, sample := range army.Samples() {
			if err := p.addArmy(sample, limit); err != nil {
				return err
			}
		}
		return nil
	default:
		return p.addArmy(name, limit)
	}
}

// addFolder adds every list in every file of a folder. People keep other things beside
// their lists, so what cannot be played is left out, and named in the report.
func (p *plan) addFolder(dir string, limit int) error {
	const maxNamed = 20
	entries, err := os.ReadDir(dir)
	if err != nil {
		return files.Named(dir, err)
	}
	if len(entries) > 2*maxPool {
		return fmt.Errorf("%s holds %d files, and a pool has at most %d armies", dir, len(entries), maxPool)
	}
	before := len(p.roster.armies)
	var leftOut []string
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		isCatalog := slices.ContainsFunc(p.Catalogs, func(catalog string) bool { return files.Same(path, catalog) })
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() || strings.HasPrefix(entry.Name(), ".") || isCatalog {
			continue
		}
		names, err := p.roster.loader.Names(path)
		if err != nil {
			return err
		}
		for _, name := range names {
			if err := p.addArmy(name, limit); errors.Is(err, errPoolIsFull) {
				return err
			} else if err != nil {
				leftOut = append(leftOut, "Left out: "+escape.Line(err.Error()))
			}
		}
	}
	p.study.LeftOut += len(leftOut)
	if more := len(leftOut) - maxNamed; more > 0 {
		leftOut = append(leftOut[:maxNamed], fmt.Sprintf("Left out: %d more.", more))
	}
	if len(p.roster.armies) == before {
		return errors.New(strings.Join(append([]string{dir + " holds no list that can be played"}, leftOut...), "\n"))
	}
	p.study.Notes = append(p.study.Notes, leftOut...)
	return nil
}

var errPoolIsFull = fmt.Errorf("a pool has at most %d armies", maxPool)

// addArmy reads a list, and notes its warnings for the report.
func (p *plan) addArmy(name string, limit int) error {
	r := &p.roster
	if len(r.armies) == maxPool {
		return errPoolIsFull
	}
	if first := slices.Index(r.names, name); first >= 0 {
		r.add(name, r.lists[first], r.armies[first])
		return nil
	}
	list, err := r.loader.Load(name, limit)
	if err != nil {
		return err
	}
	for _, warning := range list.Warnings() {
		p.note(escape.Line(name + ": " + warning))
	}
	a := list.Army()
	a.Name = distinctName(a, r.armies)
	r.add(name, list, a)
	return nil
}

func (r *roster) add(name string, list *army.List, a sim.Army) {
	r.names = append(r.names, name)
	r.lists = append(r.lists, list)
	r.armies = append(r.armies, a)
}

// checkPoints refuses an army that is over a limit.
func (r *roster) checkPoints(limit int) error {
	for i, list := range r.lists {
		if err := list.Check(limit); err != nil {
			return files.Named(r.names[i], err)
		}
	}
	return nil
}

// distinctName numbers a list whose name an earlier, different list has, so that the
// two are not counted as one army.
func distinctName(a sim.Army, earlier []sim.Army) string {
	name := cmp.Or(escape.Line(a.Name), "unnamed")
	if slices.ContainsFunc(earlier, func(o sim.Army) bool { return o.Name == name && !reflect.DeepEqual(o.Models, a.Models) }) {
		return fmt.Sprintf("%.70s (%d)", name, len(earlier)+1)
	}
	return name
}
