package battlereport

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/internal/snapshot"
	"github.com/kommandant/kommandant/render/internal/svg"
	"github.com/kommandant/kommandant/sim"
)

// album draws the table turn after turn. What recurs is written once, and used by id.
type album struct {
	sheet   svg.Sheet
	photos  *photo.Album
	shared  strings.Builder
	grounds map[scene.Ground]int
	ids     map[string]int // by their elements
}

func newAlbum(r *sim.Settings, photos *photo.Album) *album {
	return &album{
		sheet: svg.Sheet{High: canvas.At(r.Table().Max), Pixels: 800}, photos: photos,
		grounds: map[scene.Ground]int{}, ids: map[string]int{},
	}
}

func (a *album) share(shapes []canvas.Shape) int {
	elements := a.sheet.Elements(shapes)
	if a.ids[elements] == 0 {
		a.ids[elements] = len(a.ids) + 1
		fmt.Fprintf(&a.shared, "<g id=\"part-%d\">%s</g>\n", len(a.ids), elements)
	}
	return a.ids[elements]
}

func use(id int, at canvas.Point) string { return svg.Use(fmt.Sprint("part-", id), at) }

func (a *album) picture(title string, s *sim.State, entries []replay.Entry) template.HTML {
	ground := scene.GroundOf(s)
	if a.grounds[ground] == 0 {
		a.grounds[ground] = a.share(ground.Shapes())
	}
	var bases, badges strings.Builder
	legend := scene.LegendOf(s, a.photos)
	for m := range s.Standing() {
		// As a turn ends all its models have activated, and none should look faint.
		fresh := *m
		fresh.Act = sim.Activation{}
		token, at := legend.Token(s, &fresh), canvas.At(m.Base.Center)
		bases.WriteString(use(a.share(token.Base()), at))
		badges.WriteString(use(a.share(token.Badges()), at))
	}
	under, over := snapshot.Trails(entries)
	return template.HTML(a.sheet.Document(title,
		use(a.grounds[ground], canvas.Point{})+use(a.share(scene.ObjectivesOf(s).Shapes()), canvas.Point{})+
			a.sheet.Elements(under)+bases.String()+badges.String()+a.sheet.Elements(over)))
}

func (a *album) parts() template.HTML {
	return template.HTML(`<svg class="parts" aria-hidden="true"><defs>` + a.shared.String() + "</defs></svg>")
}
