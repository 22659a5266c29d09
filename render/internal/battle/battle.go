// Package battle writes the battle report: one HTML page that steps through a
// game's turns in pictures. It is apart from package report so that the browser
// client can write one without linking the balance lab.
package battle

import (
	_ "embed" // for the page's parts
	"fmt"
	"html/template"
	"io"
	"strings"

	"github.com/kommandant/kommandant/internal/plain"
	"github.com/kommandant/kommandant/internal/review"
	"github.com/kommandant/kommandant/internal/story"
	"github.com/kommandant/kommandant/render/internal/page"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/sim"
)

var (
	//go:embed battle.html
	bodyText string
	//go:embed battle.css
	style template.CSS
	//go:embed battle.js
	script template.JS

	body = template.Must(template.New("battle").Funcs(template.FuncMap{
		"glyph": story.Glyph, "percent": func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) },
	}).Parse(bodyText))
)

type report struct {
	Players  []player
	Turns    []turn
	Moments  []entry // those that decided the game, and the comments
	Swings   []swing
	Graph    template.HTML
	Playouts int
	Parts    template.HTML // what the turns' pictures share
}

type player struct {
	sim.Player
	Seat             sim.Seat
	Called, Strength string
	Won              bool
	Luck             review.Luck
}

type turn struct {
	review.Turn
	ID, Title string
	Points    [sim.SeatCount]int
	Picture   template.HTML
	Log       []entry
}

type entry struct {
	review.Entry
	Class, Turn string
	Round       int
}

type swing struct {
	review.Swing
	Player, Link string
}

var classes = map[story.Kind]string{
	story.Turn: "part", story.Score: "major", story.Kill: "major", story.Penalty: "major", story.Ending: "major",
	story.Betrayal: "major", story.Comment: "comment",
}

func anchor(t review.Turn) string { return "turn-" + strings.ReplaceAll(t.Name(), ".", "-") }

// Write writes the report of a game. With no playouts in chances it has no graph.
func Write(w io.Writer, reel *review.Reel, chances review.Chances) error {
	last := reel.Record.State()
	r := report{Playouts: chances.Playouts}
	var names []string
	for i, luck := range reel.Luck(reel.End()) {
		seat := sim.Seat(i)
		p := player{last.Players[seat], seat, story.Player(last, seat), story.Strength(last, seat), last.Winners.Has(seat), luck}
		p.Army, p.Bot = plain.Line(p.Army), plain.Line(p.Bot)
		if scene.Contenders(last).Has(seat) {
			r.Players, names = append(r.Players, p), append(names, p.Called)
		}
	}
	album := newAlbum(last.Rules)
	for _, t := range reel.Turns {
		r.addTurn(reel, t, album)
	}
	r.Parts = album.parts()
	if chances.Playouts > 0 && len(chances.Points) > 1 {
		for _, s := range reel.Swings(chances) {
			r.Swings = append(r.Swings, swing{s, story.Player(last, s.Seat), anchor(s.Turn)})
		}
		r.Graph = graph(reel, chances)
	}
	filled, err := page.Fill(body, r)
	if err != nil {
		return err
	}
	subtitle := "A battle between " + story.List(names)
	if started := reel.Record.Header().Started; !started.IsZero() {
		subtitle += ", " + started.Format("2 January 2006")
	}
	title := story.Outcome(last) + ", " + story.Points(last)
	return page.Write(w, page.Page{Title: title, Subtitle: subtitle, Style: style, Body: filled, Script: script})
}

func (r *report) addTurn(reel *review.Reel, of review.Turn, album *album) {
	s := reel.Closing(of)
	t := turn{Turn: of, ID: anchor(of), Title: of.Title(s)}
	t.Picture = album.picture(t.Title, s, of.Entries)
	for seat, p := range s.Players {
		t.Points[seat] = p.Points
	}
	for _, told := range review.Brief(of.Entries) {
		e := entry{told, classes[told.Kind], t.ID, of.Round}
		if e.Override {
			e.Class += " override"
		}
		if e.Kind != story.Turn || of.Round == 0 {
			t.Log = append(t.Log, e)
		}
		if e.Notable() && (e.Kind != story.Kill || s.Model(e.Model).Profile.Type == sim.Caster) && e.Kind != story.Penalty {
			r.Moments = append(r.Moments, e)
		}
	}
	r.Turns = append(r.Turns, t)
}
