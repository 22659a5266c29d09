package host

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table"
)

// maxRemarks is how many warnings on a list the lobby shows.
const maxRemarks = 20

// muster reads what a player sent. It is never taken for the name of a file.
func muster(text string, e table.Entry, catalog *army.Catalog, limit int) (table.Mustered, error) {
	var remarks []string
	list, ok := army.SampleList(cmp.Or(text, army.Samples()[e]))
	if !ok {
		lists, err := army.Read(text, catalog)
		if err != nil {
			return table.Mustered{}, err
		}
		list = lists[0]
		if len(lists) > 1 {
			remarks = append(remarks, fmt.Sprintf("This is the first of the %d lists that were pasted. To use another, paste it alone.", len(lists)))
		}
	}
	if err := list.Check(limit); err != nil {
		return table.Mustered{}, err
	}
	var guessed []string
	for _, entry := range list.Entries {
		if entry.StandIn() && !slices.Contains(guessed, entry.Name) {
			guessed = append(guessed, entry.Name)
		}
	}
	if guessed != nil {
		remarks = append(remarks, fmt.Sprintf("Stand-in stats, as the host has no card: %.300s.", escape.Line(strings.Join(guessed, ", "))))
	}
	for _, warning := range list.Warnings() {
		remarks = append(remarks, fmt.Sprintf("%.300s", escape.Line(warning)))
	}
	if more := len(remarks) - maxRemarks; more > 0 {
		remarks = append(remarks[:maxRemarks], fmt.Sprintf("There are %d more.", more))
	}
	mustered := list.Army()
	summary := fmt.Sprintf("%s · %d points · %d models", cmp.Or(escape.Line(mustered.Name), "A list"), list.Points(), list.Models())
	return table.Mustered{Army: mustered, Summary: summary, Remarks: strings.Join(remarks, "\n")}, nil
}
