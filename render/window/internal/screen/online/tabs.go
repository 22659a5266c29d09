package online

import (
	"fmt"

	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// tabs is the addon for a hosted table. It puts the chat and the players on
// tabs beside the log, and shows what the others are dragging.
type tabs struct {
	link    string
	tab     int
	chat    chat
	players players
	drags   drags
}

const (
	logTab = iota
	chatTab
	playersTab
)

// Frame implements [play.Addon].
func (a *tabs) Frame(f *ui.Frame, v *play.View) {
	a.drags.frame(f, v)
	a.chat.update(f, v)
	a.players.prompt(f, v, a.link)

	labels := []string{"Log", "Chat", "Players"}
	if a.chat.unread > 0 {
		labels[chatTab] = fmt.Sprintf("Chat (%d)", a.chat.unread)
	}
	if v.Client.Status().Away != 0 {
		labels[playersTab] = "⚠ Players"
	}
	var chatRoom, playersRoom ui.Rect
	if f.Compact {
		if room, open := v.Page("Chat", labels[chatTab]); open {
			chatRoom = room
		}
		if room, open := v.Page("Players", labels[playersTab]); open {
			playersRoom = room
		}
	} else {
		chatRoom, playersRoom = a.besideLog(f, v, labels)
	}
	if chatRoom.Empty() {
		a.chat.bubbles(f, v)
	} else {
		a.chat.frame(f, f.Panel(chatRoom), v)
	}
	if !playersRoom.Empty() {
		a.players.frame(f, f.Panel(playersRoom), v)
	}
}

// besideLog puts the tabs over the log, and returns its room for the one that is chosen.
func (a *tabs) besideLog(f *ui.Frame, v *play.View, labels []string) (chat, players ui.Rect) {
	if f.Choice(v.Side.Row(28), &a.tab, labels...) && a.tab == chatTab {
		f.Focus(&a.chat.box.input)
	}
	switch a.tab {
	case chatTab:
		chat = v.Side.CutTop(v.Side.H)
	case playersTab:
		players = v.Side.CutTop(v.Side.H)
	}
	return chat, players
}

// Close takes the alert out of the window's title.
func (a *tabs) Close() { alertPlayer(false) }
