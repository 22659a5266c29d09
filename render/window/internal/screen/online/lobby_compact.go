package online

import (
	"fmt"
	"math"

	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// compactLobby is how the lobby stands on a phone or a tablet.
type compactLobby struct {
	scroll   ui.Scroll
	chatting bool // on a narrow screen, where the chat takes the seats' place
	seen     int  // lines of chat
}

// compactFrame lists the places in one column that scrolls, with the link's own first.
func (l *Lobby) compactFrame(f *ui.Frame, body ui.Rect) {
	room, view := l.client.Room(), &l.compact
	l.footer(f, &body)
	if !f.Narrow() {
		l.chatPanel(f, body.CutRight(280))
		body.CutRight(ui.Gap)
	} else {
		l.chatButton(f)
		if view.chatting {
			l.chatPanel(f, body)
			return
		}
	}
	f.Scroll(body, &view.scroll, func(area *ui.Rect) {
		f.Paragraph(area, terms(room.Lobby), ui.Body.In(ui.Muted))
		area.CutTop(ui.Gap)
		if room.You != table.Nobody {
			l.places[room.You].stacked(f, area, l, room.You)
		}
		for e := range table.Entry(sim.SeatCount) {
			if e != room.You {
				l.places[e].stacked(f, area, l, e)
			}
		}
	})
}

// chatButton goes between the seats and the chat, from the top bar.
func (l *Lobby) chatButton(f *ui.Frame) {
	view, lines, label := &l.compact, len(l.client.Room().Lobby.Chat), "Chat"
	if view.chatting {
		view.seen, label = lines, "Seats"
	} else if lines > view.seen {
		label = fmt.Sprintf("Chat (%d)", lines-view.seen)
	}
	bar := f.Bounds
	bar = bar.CutTop(ui.BarHeight).Pad(ui.Gap, ui.TightGap)
	if f.Button(bar.CutRight(84), label) {
		view.chatting = !view.chatting
	}
}

// stacked is [placeCard.frame] with its parts one under another, cut off the top of an area.
func (p *placeCard) stacked(f *ui.Frame, area *ui.Rect, l *Lobby, e table.Entry) {
	inner := p.panel(f, area.Row(p.height), l, e)
	top := inner.Y
	p.who(f, &inner, l, e)
	if l.hasArmy(e) {
		p.army(f, &inner, l, e)
		f.Paragraph(&inner, remarks(l, e), remarksStyle)
		inner.CutTop(ui.Gap)
	}
	if offers := l.seatOffers(e); len(offers) > 0 {
		buttons := ui.Flow{Area: &inner, Height: ui.RowHeight}
		for _, o := range offers {
			o.button(f, buttons.Next(f.ButtonWidth(o.label)-ui.Padding), e)
		}
	}
	if height := inner.Y - top + 2*ui.Padding - ui.TightGap; math.Abs(height-p.height) > 0.5 {
		p.height = height
		f.Again()
	}
}
