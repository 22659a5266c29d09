package report

import (
	_ "embed" // for the template and its style
	"html/template"
	"io"

	internalbalance "github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/internal/page"
	"github.com/kommandant/kommandant/render/report/internal/chart"
	"github.com/kommandant/kommandant/sim/balance"
)

var (
	//go:embed balance.html
	balanceText string
	//go:embed balance.css
	balanceStyle string

	balanceTemplate = template.Must(template.New("balance").Parse(balanceText + sheetText + tuningText))
)

// Balance writes the page of a balance run or search: the verdict, plots, heat maps, and
// last a sheet of the scenario to print.
func Balance(w io.Writer, r *balance.Result) error {
	return writeBalancePage(w, internalbalance.ReportOf(r))
}

func writeBalancePage(w io.Writer, r *internalbalance.Report) error {
	if tuned := r.Tuned(); tuned != nil {
		body, err := page.Fill(balanceTemplate.Lookup("tuning"), tuningPage{tuned})
		if err != nil {
			return err
		}
		return writeLabPage(w, "What would be fair?", tuned.Headline(), body)
	}
	body, err := page.Fill(balanceTemplate, balancePage{r})
	if err != nil {
		return err
	}
	title := "Is it fair?"
	if r.From != "" {
		title = "Who wins from here?"
	}
	return writeLabPage(w, title, r.Headline(), body)
}

func writeLabPage(w io.Writer, title, subtitle string, body template.HTML) error {
	return page.Write(w, page.Page{
		Title: title, Subtitle: escape.Line(subtitle), Style: chart.Style() + template.CSS(balanceStyle),
		Body: template.HTML(escape.Text(string(body))),
	})
}
