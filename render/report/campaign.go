package report

import (
	_ "embed" // for the templates
	"fmt"
	"html/template"
	"io"
	"slices"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/text"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/internal/hexmap"
	"github.com/kommandant/kommandant/render/internal/page"
	"github.com/kommandant/kommandant/render/internal/svg"
)

var (
	//go:embed campaign.html
	campaignHTML string

	campaignPages = template.Must(template.New("").Funcs(template.FuncMap{"text": escape.Line}).Parse(campaignHTML))
)

const campaignStyle = `
.map { max-width: 52rem; margin: 0 auto; } .map svg { display: block; margin: 0 auto; }
details, section.card { margin: .6rem 0; } summary { cursor: pointer; } ul { margin: .3rem 0; padding-left: 1.2rem; }
details h3 { margin-top: 1rem; }`

// CampaignMatch writes the battle report of a finished match, by its number, of
// the campaign whose file is at path.
func CampaignMatch(w io.Writer, path string, match int) error {
	c, err := campaign.Read(path)
	if err != nil {
		return err
	}
	m, err := c.Match(match)
	if err != nil {
		return files.Named(path, err)
	}
	if m.Report == nil {
		return fmt.Errorf("%s: match %d has no result yet", path, match)
	}
	b := text.Battle(c, m)
	return writeCampaignPage(w, "match", b.Title, b.Subtitle, b)
}

// Campaign writes the page of the campaign whose file is at path: its standings
// and map, and under them its battle reports and Orders of Battle.
func Campaign(w io.Writer, path string) error {
	c, err := campaign.Read(path)
	if err != nil {
		return err
	}
	type fold struct {
		Aside string
		*text.Document
	}
	data := struct {
		Standings       text.Section
		Map             template.HTML
		Matches, Orders []fold
	}{Standings: text.Standings(c), Map: campaignMap(c)}
	for _, m := range slices.Backward(c.Matches) {
		b := &text.Document{Title: m.String(), Subtitle: campaign.Phase{Number: m.Phase, Tactical: true}.String()}
		if m.Report != nil {
			b = text.Battle(c, m)
		}
		data.Matches = append(data.Matches, fold{text.Outcome(m), b})
	}
	for _, p := range c.Players {
		data.Orders = append(data.Orders, fold{p.Army, text.Order(c, p)})
	}
	return writeCampaignPage(w, "campaign", c.Name, c.Phase.String(), data)
}

func campaignMap(c *campaign.Campaign) template.HTML {
	const pixelsAHex = 68
	width, height := c.Map.Size()
	sheet := svg.Sheet{Low: canvas.Point{Y: -height}, High: canvas.Point{X: width}, Pixels: int(width * pixelsAHex)}
	return template.HTML(sheet.Document("The campaign map", sheet.Elements(hexmap.Shapes(c))))
}

func writeCampaignPage(w io.Writer, name, title, subtitle string, data any) error {
	body, err := page.Fill(campaignPages.Lookup(name), data)
	if err != nil {
		return err
	}
	return page.Write(w, page.Page{Title: escape.Line(title), Subtitle: escape.Line(subtitle), Style: campaignStyle, Body: body})
}
