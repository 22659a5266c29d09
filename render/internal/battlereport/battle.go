// Package battlereport writes the battle report: one HTML page that steps through a
// game's turns in pictures. It is apart from package report so that the browser
// client can write one without linking the balance code.
package battlereport

import (
	_ "embed" // for the page's parts
	"fmt"
	"html/template"
	"io"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/internal/support/escape"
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
		"glyph": narrate.Glyph, "percent": func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) },
	}).Parse(bodyText))
)

type report struct {
	Players  []player
	Turns    []turn
	Moments  []entry // those that decided the game, and the comments
	Swings   []swing
	Graph    *graph
	Playouts int
	Parts    template.HTML // what the turns' pictures share

	anchors map[string]bool // of moments
}

type player struct {
	sim.Player
	Seat             sim.Seat
	Called, Strength string
	Won              bool
	Luck             replay.Luck
}

type turn struct {
	replay.Turn
	ID, Title string
	Points    [sim.SeatCount]int
	Picture   template.HTML
	Log       []entry
}

type entry struct {
	replay.Entry
	Class, Link string
	ID          string // if it is the first of its moment
	Round       int
}

type swing struct {
	replay.Swing
	Player, Link string
}

var classes = map[narrate.Kind]string{
	narrate.Turn: "part", narrate.Score: "major", narrate.Kill: "major", narrate.Penalty: "major", narrate.Ending: "major",
	narrate.Betrayal: "major", narrate.Comment: "comment",
}

func anchor(t replay.Turn) string { return "turn-" + strings.ReplaceAll(t.Name(), ".", "-") }

func momentAnchor(moment int) string { return fmt.Sprint("action-", moment) }

// link returns the anchor of a moment, or of its turn if the log leaves it out.
func (r *report) link(t replay.Turn, moment int) string {
	if id := momentAnchor(moment); r.anchors[id] {
		return id
	}
	return anchor(t)
}

// Write writes the report of a game. With no chances it has no graph.
func Write(w io.Writer, reel *replay.Reel, chances replay.Chances) error {
	last := reel.Record.State()
	r := report{Playouts: chances.Playouts, anchors: map[string]bool{}}
	var names []string
	for i, luck := range reel.Luck(reel.End()) {
		seat := sim.Seat(i)
		p := player{last.Players[seat], seat, narrate.Player(last, seat), narrate.Strength(last, seat), last.Winners.Has(seat), luck}
		p.Army, p.Bot = escape.Line(p.Army), escape.Line(p.Bot)
		if scene.Contenders(last).Has(seat) {
			r.Players, names = append(r.Players, p), append(names, p.Called)
		}
	}
	album := newAlbum(last.Rules, reel.Photos)
	for _, t := range reel.Turns {
		r.addTurn(reel, t, album)
	}
	r.Parts = album.parts()
	if len(chances.Points) > 1 {
		for _, s := range reel.Swings(chances) {
			r.Swings = append(r.Swings, swing{s, narrate.Player(last, s.Seat), r.link(s.Turn, s.Cause.Moment)})
		}
		r.Graph = graphOf(reel, chances)
	}
	filled, err := page.Fill(body, r)
	if err != nil {
		return err
	}
	subtitle := "A battle between " + narrate.List(names)
	if started := reel.Record.Header().Started; !started.IsZero() {
		subtitle += ", " + started.Format("2 January 2006")
	}
	title := narrate.Outcome(last) + ", " + narrate.Points(last)
	return page.Write(w, page.Page{Title: title, Subtitle: subtitle, Style: style, Body: filled, Script: script})
}

func (r *report) addTurn(reel *replay.Reel, of replay.Turn, album *album) {
	s := reel.Closing(of)
	t := turn{Turn: of, ID: anchor(of), Title: of.Title(s)}
	t.Picture = album.picture(t.Title, s, of.Entries)
	for seat, p := range s.Players {
		t.Points[seat] = p.Points
	}
	for _, told := range replay.Brief(of.Entries) {
		e := entry{Entry: told, Class: classes[told.Kind], Round: of.Round}
		if e.Override {
			e.Class += " override"
		}
		if e.Kind != narrate.Turn || of.Round == 0 {
			if id := momentAnchor(e.Moment); !r.anchors[id] {
				e.ID = id
				r.anchors[id] = true
			}
			t.Log = append(t.Log, e)
		}
		e.Link = r.link(of, e.Moment)
		if e.Notable() && (e.Kind != narrate.Kill || s.Model(e.Model).Profile.Type == sim.Caster) && e.Kind != narrate.Penalty {
			r.Moments = append(r.Moments, e)
		}
	}
	r.Turns = append(r.Turns, t)
}
