package balance

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// csvWriter writes games as CSV. A nil *csvWriter writes nothing.
type csvWriter struct {
	csv   *csv.Writer
	study *balance.Study
	row   []string
}

// seatColumns are there for every seat, and blank for an empty one.
var seatColumns = []string{"player", "bot", "army", "points", "win"}

func newCSVWriter(w io.Writer, study *balance.Study) (*csvWriter, error) {
	if w == nil {
		return nil, nil
	}
	head := []string{"game", "seed", "rules", "winners", "decided_by"}
	if study.Saves != "" {
		head[1] = "save"
	}
	for seat := range sim.AllSeats.All() {
		for _, column := range seatColumns {
			head = append(head, seat.String()+"_"+column)
		}
	}
	head = append(head, enum.Names[balance.Measure]()...)
	for seat := range sim.AllSeats.All() {
		for source := range balance.SourceCount {
			head = append(head, fmt.Sprintf("%v_%v_points", seat, source))
		}
	}
	r := &csvWriter{csv: csv.NewWriter(w), study: study}
	if err := r.csv.Write(append(head, "hinges_on")); err != nil {
		return nil, err
	}
	return r, r.flush()
}

// add writes one game under each set of rules that was played.
func (r *csvWriter) add(games []*balance.Game) error {
	if r == nil {
		return nil
	}
	for i, set := range r.study.RuleSets {
		if set.Same {
			continue
		}
		if err := r.csv.Write(r.cells(games[i], set)); err != nil {
			return err
		}
	}
	return nil
}

func (r *csvWriter) cells(g *balance.Game, set *balance.RuleSet) []string {
	source := escape.Cell(g.File)
	if source == "" {
		source = strconv.FormatUint(g.Seed, 10)
	}
	rules := escape.Cell(strings.Join(set.Changes, " "))
	if rules == "" {
		rules = "as set"
	}
	r.row = append(r.row[:0], strconv.Itoa(g.Number), source, rules, strings.Join(card.Names(g.Winners), " "), g.Ending.String())
	for seat := range sim.AllSeats.All() {
		if !g.Rules.Seats().Has(seat) {
			r.row = append(r.row, make([]string, len(seatColumns))...)
			continue
		}
		who := &g.Seats[seat]
		r.row = append(r.row, escape.Cell(who.Name), escape.Cell(who.Bot), escape.Cell(who.Army),
			strconv.Itoa(g.Points[seat]), strconv.FormatFloat(float64(g.Share(seat))/balance.WholeWin, 'g', 10, 64))
	}
	for _, n := range g.Counts {
		r.row = append(r.row, strconv.FormatInt(n, 10))
	}
	for seat := range sim.AllSeats.All() {
		for _, points := range g.PointsFrom[seat] {
			cell := ""
			if g.Rules.Seats().Has(seat) {
				cell = strconv.Itoa(points)
			}
			r.row = append(r.row, cell)
		}
	}
	r.row = append(r.row, strings.Join(card.Names(g.Hinged), " "))
	return r.row
}

func (r *csvWriter) flush() error {
	if r == nil {
		return nil
	}
	r.csv.Flush()
	return r.csv.Error()
}
