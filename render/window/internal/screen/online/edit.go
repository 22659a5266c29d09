package online

import (
	"encoding/json"
	"fmt"
	"net/url"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	armyscreen "github.com/kommandant/kommandant/render/window/internal/screen/army"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// armyEditor opens the army screen with the host's cards, and sends what comes of it.
type armyEditor struct {
	link  *url.URL      // the player's own
	cards *army.Catalog // the host's, once they have come
	// fetching is set while the lobby waits for the host. It stands for that one wait.
	fetching *armyscreen.Options
	// sent is the screen as it was left, until the host has taken its list.
	sent *armyscreen.Options
}

// openPlace edits the list that a place has.
func (ed *armyEditor) openPlace(f *ui.Frame, l *Lobby, e table.Entry) {
	ed.open(f, l, e, func(o *armyscreen.Options) error {
		data, err := platform.Fetch(ed.link.JoinPath("list", fmt.Sprint(e)))
		if err != nil {
			return fmt.Errorf("the host does not send the list: %w", err)
		}
		var list table.List
		if err := json.Unmarshal(data, &list); err != nil {
			return fmt.Errorf("the host sends no list: %w", err)
		}
		return startFrom(o, list)
	})
}

// openList edits a list that the screen has already, such as a paste.
func (ed *armyEditor) openList(f *ui.Frame, l *Lobby, e table.Entry, list table.List) {
	ed.open(f, l, e, func(o *armyscreen.Options) error { return startFrom(o, list) })
}

func startFrom(o *armyscreen.Options, list table.List) (err error) {
	sample, isSample := army.SampleList(list.Text)
	switch {
	case isSample:
		o.Current = sample
	case list.Exact:
		o.Current, err = army.ReadExact(list.Text)
	default:
		o.Pasted = list.Text
	}
	return err
}

// open shows the army screen once the cards have come, and fill has given it a list. Both
// happen in the background.
func (ed *armyEditor) open(f *ui.Frame, l *Lobby, e table.Entry, fill func(*armyscreen.Options) error) {
	room := l.client.Room()
	if place := &room.Places[e]; place.Ready && place.Bot == "" {
		// Otherwise the game could begin with the old army.
		l.client.Change(table.Change{Kind: table.Unready, Entry: e})
	}
	o := &armyscreen.Options{Title: "Your army", Limit: room.Lobby.Points, HostCards: ed.cards}
	o.Edited = func(list *army.List) { l.draft.edited(e, list) }
	o.Done = func(list *army.List, over bool) {
		ed.sent = &armyscreen.Options{Title: o.Title, Limit: o.Limit, HostCards: o.HostCards, Done: o.Done, Edited: o.Edited, Current: list}
		l.paste = pasteBox{}
		l.client.Change(table.Change{Kind: table.Enlist, Entry: e, Text: list.TOML(), ListTerms: table.ListTerms{Exact: true, Over: over}})
	}
	ed.fetching = o
	needsCards := ed.cards == nil && room.Lobby.Cards > 0
	f.Go(func() func(*ui.Frame) {
		err := fill(o)
		if err == nil && needsCards {
			o.HostCards, err = ed.fetchCards()
		}
		return func(f *ui.Frame) {
			if ed.fetching != o || l.client == nil {
				return // The player has given up, or the game has begun.
			}
			ed.fetching = nil
			if !f.Failed(err) {
				ed.cards = o.HostCards
				f.Push(armyscreen.New(*o))
			}
		}
	})
}

func (ed *armyEditor) fetchCards() (*army.Catalog, error) {
	packed, err := platform.Fetch(ed.link.JoinPath("cards"))
	if err != nil {
		return nil, fmt.Errorf("the host does not send its cards: %w", err)
	}
	return army.Unpack(packed)
}

// refused goes back to the army screen if a refusal may be of its list, so that no work is lost.
func (ed *armyEditor) refused(f *ui.Frame) {
	if sent := ed.sent; sent != nil {
		ed.sent = nil
		f.Post(func(f *ui.Frame) { f.Push(armyscreen.New(*sent)) })
	}
}

func (ed *armyEditor) frame(f *ui.Frame, c *table.Client) {
	if !c.Busy() {
		ed.sent = nil
	}
	if ed.fetching != nil && f.Ask("One moment", "The host is sending the list and its cards.", "Cancel") >= 0 {
		ed.fetching = nil
	}
}
