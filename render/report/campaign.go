package report

import (
	_ "embed" // for the templates
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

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
.map { overflow-x: auto; } .map svg { display: block; margin: 0 auto; }
@media screen { .map svg { min-width: var(--least); } }
@media print {
  details::details-content { content-visibility: visible; }
  summary { list-style: none; break-after: avoid; } .card { overflow: visible; } details.card { break-inside: auto; }
  .map { break-inside: avoid; } .map svg { max-height: 14cm; } table { font-size: 9pt; } th, td { padding-inline: .3rem; } tr { break-inside: avoid; }
}
details, section.card { margin: .6rem 0; } summary { margin: -.7rem 0; padding: .7rem 0; cursor: pointer; } ul { margin: .3rem 0; padding-left: 1.2rem; }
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
		Standings, Hexes text.Section
		MapWidth         int // the least at which it can be read, in pixels
		Map              template.HTML
		Matches, Orders  []fold
	}{Standings: text.Standings(c), Hexes: hexesInWords(c), Map: campaignMap(c)}
	width, _ := c.Map.Size()
	data.MapWidth = int(width * leastPixelsAHex)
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

// A hex's radius on the page. Any smaller than the least, its words would be under 12 pixels.
const pixelsAHex, leastPixelsAHex = 68, 58

// hexesInWords has in full what the map shortens.
func hexesInWords(c *campaign.Campaign) text.Section {
	section := text.Section{Columns: []text.Column{{Name: "Hex"}, {Name: "Held by"}, {Name: "Assets"}}}
	for _, hex := range c.Map.Hexes {
		if hex.Holder != "" || len(hex.Assets) > 0 {
			section.Rows = append(section.Rows, []string{hex.ID, hex.Holder, strings.Join(hex.Assets, ", ")})
		}
	}
	return section
}

func campaignMap(c *campaign.Campaign) template.HTML {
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
