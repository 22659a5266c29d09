package start

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	armyscreen "github.com/kommandant/kommandant/render/window/internal/screen/army"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

func (s *Screen) playerRow(f *ui.Frame, r ui.Rect, i int) {
	p := &s.players[i]
	row := r.CutTop(ui.RowHeight)
	seat := new(s.lineup()).Seats()[i]
	f.Label(row.CutLeft(24), narrate.Glyph(seat), ui.Heading.In(palette.Seat(seat)))
	if f.Field(row.Column(190), &s.names[i]) {
		p.Name = escape.Line(s.names[i].Text)
	}
	who := row.Column(150)
	f.Name(who, fmt.Sprint("player ", i+1))
	s.whoPlays(f, who, p)
	if p.Away {
		f.Label(row, "Nobody plays here. The others close up.", ui.Body.In(ui.Faint))
		return
	}

	own := row.CutRight(96)
	f.Name(own, fmt.Sprint("list ", i+1))
	row.CutRight(ui.Gap)
	if f.Button(own, "Own list…") {
		f.Push(armyscreen.New(s.ownList(i)))
	}
	if armyscreen.LacksCards(p.List) {
		if f.Button(row.CutRight(f.ButtonWidth(armyscreen.GetCardsLabel)), armyscreen.GetCardsLabel) {
			options := s.ownList(i)
			options.GetCards = true
			f.Push(armyscreen.New(options))
		}
		row.CutRight(ui.Gap)
	}
	f.Name(row, fmt.Sprint("army ", i+1))
	whichArmy(f, row, p)

	r.CutLeft(26)
	about := fmt.Sprintf("%s · %s · %s", narrate.Count(p.List.Points(), "point"), narrate.Count(p.List.Models(), "model"), p.List.About)
	if n := p.List.StandIns(); n > 0 {
		about = narrate.Count(n, "stand-in") + " · " + about
	}
	if partner, ok := s.Rules.Team(seat).Without(seat).Only(); ok {
		about = fmt.Sprintf("Partner of %s %s · %s", narrate.Glyph(partner), narrate.Colour(partner), about)
	}
	f.Label(r, strings.TrimSuffix(about, " · "), ui.Small.Sized(11.5))
}

// ownList sets up the army screen for a player.
func (s *Screen) ownList(i int) armyscreen.Options {
	p := &s.players[i]
	return armyscreen.Options{
		Title: fmt.Sprintf("Army for player %d", i+1), Current: p.List, Limit: s.Rules.ArmyPoints,
		Done: func(l *army.List, allowOver bool) {
			p.List = l
			p.Sample = ""
			p.AllowOver = allowOver
		},
	}
}

func whichArmy(f *ui.Frame, r ui.Rect, p *prefs.Player) {
	samples, labels := army.Samples(), sampleNames()
	chosen := slices.Index(samples, p.Sample)
	if chosen < 0 {
		chosen, labels = len(labels), append(slices.Clip(labels), p.List.Name)
	}
	if f.Select(r, &chosen, labels...) && chosen < len(samples) {
		p.TakeSample(samples[chosen])
	}
}

var sampleNames = sync.OnceValue(func() (names []string) {
	for _, short := range army.Samples() {
		l, _ := army.SampleList(short)
		names = append(names, l.Name)
	}
	return names
})

func (s *Screen) whoPlays(f *ui.Frame, r ui.Rect, p *prefs.Player) {
	bots, labels := append([]string{""}, bot.Names()...), []string{"Person"}
	for _, name := range bots[1:] {
		labels = append(labels, "Bot: "+bot.Label(name))
	}
	empty := len(labels)
	labels = append(labels, "Empty seat")
	chosen := slices.Index(bots, p.Bot)
	if p.Away {
		chosen = empty
	}
	if f.Select(r, &chosen, labels...) && s.setAway(f, p, chosen == empty) && chosen != empty {
		p.Bot = bots[chosen]
	}
	if f.Hovered(r) && p.Bot != "" && !p.Away {
		if b, err := bot.New(p.Bot, 0); err == nil {
			f.Tip(r, "It "+b.About()+".")
		}
	}
}

// setAway empties a player's chair or fills it, and reports whether a game is still possible.
func (s *Screen) setAway(f *ui.Frame, p *prefs.Player, away bool) bool {
	was := p.Away
	p.Away = away
	if err := s.Rules.Set("players", strconv.Itoa(sim.SeatCount-s.players.Away())); err != nil {
		p.Away = was
		f.Warn("A game needs two players.")
		return false
	}
	if away && s.Rules.Teams {
		s.Rules.Teams = false
		f.Toast("Teams need four players, so each now plays alone.")
	}
	return true
}
