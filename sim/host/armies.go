package host

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table"
)

// maxRemarks is how many warnings on a list the lobby shows.
const maxRemarks = 20

// muster reads what a player sent. It is never taken for the name of a file.
func muster(sent table.List, e table.Entry, catalog *army.Catalog, limit int) (table.Mustered, error) {
	list, remarks, err := readList(sent, e, catalog)
	if err != nil {
		return table.Mustered{}, err
	}
	over := list.Points() - limit
	if sent.Over && over > 0 {
		limit += over
		remarks = slices.Insert(remarks, 0, narrate.Count(over, "point")+" over the limit: to be ready is to agree.")
	}
	if err := list.Check(limit); err != nil {
		return table.Mustered{}, err
	}
	if more := len(remarks) - maxRemarks; more > 0 {
		remarks = append(remarks[:maxRemarks], fmt.Sprintf("There are %d more.", more))
	}
	mustered := list.Army()
	summary := fmt.Sprintf("%s · %s · %s", cmp.Or(escape.Line(mustered.Name), "A list"),
		narrate.Count(list.Points(), "point"), narrate.Count(list.Models(), "model"))
	return table.Mustered{Army: mustered, Summary: summary, Remarks: strings.Join(remarks, "\n"), Over: over > 0}, nil
}

// readList returns a list, and what all the players should know of it.
func readList(sent table.List, e table.Entry, catalog *army.Catalog) (_ *army.List, remarks []string, _ error) {
	if sample, ok := army.SampleList(cmp.Or(sent.Text, army.Samples()[e])); ok {
		return sample, nil, nil
	}
	if sent.Exact {
		list, err := army.ReadExact(sent.Text)
		if err != nil {
			return nil, nil, err
		}
		return list, remarksOn(list, catalog), nil
	}
	lists, err := army.Read(sent.Text, catalog)
	if err != nil {
		return nil, nil, err
	}
	if len(lists) > 1 {
		remarks = append(remarks, fmt.Sprintf("This is the first of the %d lists that were pasted. Edit… picks another.", len(lists)))
	}
	return lists[0], append(remarks, remarksOn(lists[0], catalog)...), nil
}

func remarksOn(list *army.List, catalog *army.Catalog) (remarks []string) {
	name := func(what string, is func(*army.Entry) bool) {
		var names []string
		for _, e := range list.Entries {
			if is(e) && !slices.Contains(names, e.Name) {
				names = append(names, e.Name)
			}
		}
		if names != nil {
			remarks = append(remarks, fmt.Sprintf("%s: %.300s.", what, escape.Line(strings.Join(names, "; "))))
		}
	}
	name("Stand-ins, with guessed stats", (*army.Entry).StandIn)
	if catalog.Len() == 0 && list.StandIns() > 0 {
		remarks = append(remarks, "The host has no cards. On a desktop, Edit… offers to get them.")
	}
	name("Not as on the host's cards", func(e *army.Entry) bool { return catalog.Len() > 0 && list.OwnStats(e, catalog) })
	if own := list.RulesNotIn(catalog); own != nil {
		remarks = append(remarks, fmt.Sprintf("With rules of its own: %.300s.", escape.Line(strings.Join(own, "; "))))
	}
	name("With a guessed base or size", func(e *army.Entry) bool { return !e.StandIn() && e.Guessed() != 0 })
	for _, warning := range list.Warnings() {
		remarks = append(remarks, fmt.Sprintf("%.300s", escape.Line(warning)))
	}
	return remarks
}

// serveCards gives a player the host's catalog, to edit a list with.
func (h *Host) serveCards(w http.ResponseWriter, r *http.Request) {
	if room, entry := h.find(r.PathValue("token")); room == nil || entry == table.Nobody {
		notFound(w)
		return
	}
	w.Header().Set("Content-Type", "application/gzip")
	_, _ = w.Write(h.packedCards()) // It fails only if the browser has gone.
}

// serveList gives a player back the list of a place, as it was sent.
func (h *Host) serveList(w http.ResponseWriter, r *http.Request) {
	room, by := h.find(r.PathValue("token"))
	entry, err := strconv.ParseInt(r.PathValue("entry"), 10, 8)
	if room == nil || err != nil {
		notFound(w)
		return
	}
	var list table.List
	var refusal error
	if err := room.withTable(func(t *table.Table) { list, refusal = t.List(by, table.Entry(entry)) }); err != nil {
		h.log.Print(err)
		http.Error(w, "Sorry, the host cannot open that game.", http.StatusInternalServerError)
		return
	}
	if refusal != nil {
		http.Error(w, "Sorry, "+refusal.Error()+".", http.StatusForbidden)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(list) // It fails only if the browser has gone.
}
