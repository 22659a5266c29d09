package start

import (
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/palette"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/story"
	"github.com/kommandant/kommandant/render/window/internal/armies"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// player is one row of the form.
type player struct {
	name      ui.Field
	bot       string // empty for a person
	list      *army.List
	sample    int // its place among the samples, or past them for the player's own
	allowOver bool
}

func usualPlayers() (players [sim.SeatCount]player) {
	for i := range players {
		p := &players[i]
		p.name = ui.Field{Hint: fmt.Sprintf("Player %d’s name", i+1), Limit: sim.MaxNameLength}
		if p.takeSample(i); i > 0 {
			p.bot = bot.Default
		}
	}
	return players
}

func (p *player) takeSample(i int) {
	p.list, _ = army.SampleList(army.Samples()[i])
	p.sample, p.allowOver = i, false
}

func (s *Screen) playerRow(f *ui.Frame, r ui.Rect, seat sim.Seat) {
	p, row := &s.players[seat], r.CutTop(ui.RowHeight)
	f.Label(row.CutLeft(24), story.Glyph(seat), ui.Heading.In(palette.Seat(seat)))
	f.Field(row.Column(190), &p.name)
	p.whoPlays(f, row.Column(150), seat)

	own := row.CutRight(96)
	f.Name(own, fmt.Sprint("list ", int(seat)+1))
	if row.CutRight(ui.Gap); f.Button(own, "Own list…") {
		f.Push(armies.New(armies.Options{
			Title: fmt.Sprintf("Army for player %d", seat+1), Current: p.list, Limit: s.Rules.ArmyPoints,
			Done: func(l *army.List, allowOver bool) { p.list, p.sample, p.allowOver = l, len(army.Samples()), allowOver },
		}))
	}
	names := slices.Clone(sampleNames())
	if p.sample == len(names) {
		names = append(names, p.list.Name)
	}
	f.Name(row, fmt.Sprint("army ", int(seat)+1))
	if chosen := p.sample; f.Select(row, &chosen, names...) && chosen != p.sample {
		p.takeSample(chosen)
	}
	r.CutLeft(26)
	f.Label(r, fmt.Sprintf("%d points · %d models · %s", p.list.Points(), p.list.Models(), p.list.About), ui.Small.Sized(11.5))
}

var sampleNames = sync.OnceValue(func() (names []string) {
	for _, short := range army.Samples() {
		l, _ := army.SampleList(short)
		names = append(names, l.Name)
	}
	return names
})

func (p *player) whoPlays(f *ui.Frame, r ui.Rect, seat sim.Seat) {
	bots, labels := append([]string{""}, bot.Names()...), []string{"Person"}
	for _, name := range bots[1:] {
		labels = append(labels, "Bot: "+name)
	}
	f.Name(r, fmt.Sprint("player ", int(seat)+1))
	if chosen := slices.Index(bots, p.bot); f.Select(r, &chosen, labels...) {
		p.bot = bots[chosen]
	}
	if f.Hovered(r) && p.bot != "" {
		if b, err := bot.New(p.bot, 0); err == nil {
			f.Tip(r, "It "+b.About()+".")
		}
	}
}

// placeEverything has a bot do every player's set-up.
func placeEverything(game *record.Session) error {
	b, err := bot.New(bot.Default, binary.BigEndian.Uint64(game.Header().Seed[:]))
	for err == nil && game.State().Phase < sim.Playing {
		_, err = game.Do(b.Next(game.State()))
	}
	return err
}
