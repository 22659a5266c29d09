// Package online is what the window adds for a hosted table: the lobby, chat,
// who is there, and the alert to take one's turn.
package online

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Lobby is the screen on which players gather. It gives way to the table as
// soon as there is a game.
type Lobby struct {
	// Back is set if there is a screen to go back to.
	Back bool
	// Table makes the screen for the game, which takes the client over.
	Table play.Opener
	// Players, if set, are the start screen's. The first is whoever sits down from this
	// screen, and the others are the bots that it seats.
	Players *prefs.Players
	link    string
	client  *table.Client
	updates []table.Update
	places  [sim.SeatCount]placeCard
	paste   pasteBox
	editor  armyEditor
	chat    chatBox
	compact compactLobby
	draft   listDraft
}

// Join starts to connect to a table, and returns its lobby.
// The link may lead round a tunnel, and public is then another to the same host.
func Join(link, public string) (*Lobby, error) {
	own, err := table.FindLink(link)
	if err != nil {
		return nil, err
	}
	client, err := table.Join(link, alertPlayer)
	if err != nil {
		return nil, err
	}
	return &Lobby{link: public, client: client, chat: newChatBox(public), editor: armyEditor{link: own}, draft: newListDraft(public)}, nil
}

// Close leaves the table, unless the game's screen has it.
func (l *Lobby) Close() {
	if l.client != nil {
		l.client.Close()
	}
}

// NeedsFrame takes in the table's news, and reports whether there is any to show.
func (l *Lobby) NeedsFrame() bool {
	l.updates = append(l.updates, l.client.Poll()...)
	return len(l.updates) > 0
}

// Frame implements [ui.Screen].
func (l *Lobby) Frame(f *ui.Frame) {
	c := l.client
	l.NeedsFrame()
	for _, u := range l.updates {
		if u.Refusal != nil && !l.paste.refused(u.Refusal) {
			f.Failed(u.Refusal)
			l.editor.refused(f)
		}
	}
	l.updates = nil
	if c.Record() != nil {
		l.client = nil
		screen := l.Table(c, &tabs{link: l.link, chat: newChat(l.link)})
		// The spectators' link to a finished game is its replay.
		f.Replace(screen)
		if c.Room().Revealed && c.Room().You == table.Nobody && screen.Replay != nil {
			screen.Replay(f, c.Record())
		}
		return
	}
	body := l.header(f)
	lobby := c.Room().Lobby
	if lobby == nil {
		l.connecting(f, body)
		return
	}
	if f.Compact {
		l.compactFrame(f, body)
	} else {
		l.wideFrame(f, body)
	}
	l.paste.frame(f, l)
	l.editor.frame(f, c)
	l.draft.frame(f, l)
}

func (l *Lobby) wideFrame(f *ui.Frame, body ui.Rect) {
	body = body.Centered(min(body.W, 1240), min(body.H, 760))
	l.chatPanel(f, body.CutRight(320))
	body.CutRight(ui.Padding)
	l.footer(f, &body)
	f.Label(body.Row(24), terms(l.client.Room().Lobby), ui.Body.In(ui.Muted))
	height := body.H/sim.SeatCount - ui.Gap
	for e := range table.Entry(sim.SeatCount) {
		l.places[e].frame(f, body.Row(height), l, e)
	}
}

func terms(lobby *table.Lobby) string {
	if lobby.Samples == nil {
		return lobby.Terms
	}
	return lobby.Terms + " A roll-off decides who sits where."
}

func (l *Lobby) chatPanel(f *ui.Frame, r ui.Rect) {
	r = f.Panel(r)
	f.Section(&r, "Chat")
	var lines []chatLine
	for _, text := range l.client.Room().Lobby.Chat {
		lines = append(lines, chatLine{text: text, color: ui.Ink})
	}
	if text := l.chat.frame(f, r, lines, "Say something"); text != "" {
		l.client.Note(record.Note{Kind: table.Chat, From: sim.NoSeat, Text: text})
	}
}

func (l *Lobby) header(f *ui.Frame) ui.Rect {
	if l.Back {
		return f.Page("Lobby")
	}
	bar, body := f.Bar()
	f.Label(bar.Pad(ui.Gap, 0), "KOMMANDANT  ·  Lobby", ui.BarTitle)
	return body.Inset(ui.Padding)
}

func (l *Lobby) connecting(f *ui.Frame, body ui.Rect) {
	box := body.Centered(min(body.W, 640), 120)
	if problem := l.client.Status().LinkError; problem != "" {
		f.Label(box.Row(32), "Not connected", ui.Title.Centered())
		f.Paragraph(&box, problem, ui.Body.Sized(15).In(ui.Warning).Centered())
		return
	}
	f.Label(box.Row(32), "Joining the table…", ui.Title.Centered())
}

// footer cuts off the body the one button that a player needs next, and what is awaited.
func (l *Lobby) footer(f *ui.Frame, body *ui.Rect) {
	c, room := l.client, l.client.Room()
	r := body.CutBottom(56).Pad(0, 6)
	readyWidth := min(180, 0.4*r.W)
	var mine, unready []table.Entry
	for i, p := range room.Places {
		if p.Holder != table.Nobody && p.Holder == room.You {
			mine = append(mine, table.Entry(i))
			if !p.Ready {
				unready = append(unready, table.Entry(i))
			}
		}
	}
	all := func(kind table.ChangeKind, entries []table.Entry) {
		for _, e := range entries {
			l.places[e].sendName(c, e)
			c.Change(table.Change{Kind: kind, Entry: e})
		}
	}
	switch {
	case len(unready) > 0:
		if f.Button(r.CutRight(readyWidth), "I am ready", ui.Primary) {
			all(table.Ready, unready)
		}
	case len(mine) > 0:
		if f.Button(r.CutRight(readyWidth), "Not ready yet") {
			all(table.Unready, mine)
		}
	}
	empty := slices.ContainsFunc(room.Places[:], func(p table.Place) bool { return p.Open() })
	r.CutRight(ui.Gap)
	if empty && len(mine) > 0 && f.Button(r.CutRight(min(220, r.W)), "Fill open seats with bots") {
		for i, p := range room.Places {
			if p.Open() {
				l.seatBot(table.Entry(i))
			}
		}
	}
	words, style := awaited(room, len(mine), len(unready), empty), ui.Body.In(ui.Muted)
	if status := c.Status(); status.LinkError+status.SaveError != "" {
		words, style.Color = status.LinkError+status.SaveError, ui.Warning
	}
	if f.Narrow() && len(mine) > 0 {
		r = body.CutBottom(f.Height(words, style, body.W) + ui.Gap)
	}
	r = r.Centered(r.W, f.Height(words, style, r.W))
	f.Paragraph(&r, words, style)
}

// sit takes a place.
func (l *Lobby) sit(e table.Entry) {
	if l.Players == nil || e != l.client.Room().You || l.client.Room().Places[e].Army != "" {
		l.client.Change(table.Change{Kind: table.Sit, Entry: e})
		return
	}
	l.client.Change(table.Change{Kind: table.Sit, Entry: e, Text: l.Players[0].Name})
	l.enlist(e, 0)
}

// seatBot gives a place to a bot.
func (l *Lobby) seatBot(e table.Entry) {
	if l.Players == nil || l.client.Room().Places[e].Army != "" {
		l.client.Change(table.Change{Kind: table.SeatBot, Entry: e})
		return
	}
	l.client.Change(table.Change{Kind: table.SeatBot, Entry: e, Text: l.Players[e].Bot})
	l.enlist(e, int(e))
}

// enlist gives a place the army of one of the start screen's players, if that was
// chosen. Otherwise it gets the usual sample of that place, so that no two are alike.
func (l *Lobby) enlist(e table.Entry, player int) {
	offered := l.client.Room().Lobby.Samples
	p, usual := l.Players[player], prefs.Usual()
	if p.Sample == usual[player].Sample {
		p = usual[e]
	}
	// An older host has fewer samples, and then its own stands.
	if offered == nil || p.Sample != "" && !slices.Contains(offered, p.Sample) {
		return
	}
	terms := table.ListTerms{Exact: p.Sample == "", Over: p.AllowOver}
	l.client.Change(table.Change{Kind: table.Enlist, Entry: e, Text: p.Army(), ListTerms: terms})
}

func awaited(room *table.Room, mine, unready int, empty bool) string {
	var words string
	switch {
	case room.You == table.Nobody:
		words = "You are a spectator. The game begins when all the players are ready."
	case mine == 0:
		words = "Take a seat to play."
	case unready > 0 && room.Lobby.Samples == nil:
		words = "Say when you are ready."
	case unready > 0:
		words = "Give your name, choose your army, and say when you are ready."
	case empty:
		words = "Waiting for more players. A seat can also go to a bot, or stay empty."
	default:
		words = "Waiting for the others to be ready."
	}
	if room.Watching > 0 {
		words += fmt.Sprintf("  ·  %d watching", room.Watching)
	}
	return words
}
