package table

import (
	"encoding/hex"
	"encoding/json"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Protocol is the version of the messages below. Both ends must have the same.
const Protocol = 1

// SubprotocolPrefix and the version after it are the WebSocket subprotocol. The version
// is in the query too, but some proxies drop that.
const SubprotocolPrefix = "kommandant."

// Seats is a set of seats.
type Seats = sim.Set[sim.Seat]

// Entry is a player's place in the lobby, which the roll-off does not change. It
// also stands for the link to that place, and for whoever has the link.
type Entry int8

// Nobody is the entry of a spectator, and the holder of a place that is empty or a bot's.
const Nobody Entry = -1

func (e Entry) valid() bool { return 0 <= e && e < sim.SeatCount }

// Request is what a client sends. It holds a signal, a sync, or an ID and one order.
type Request struct {
	Signal *Signal `json:"signal,omitempty"`
	Sync   *Sync   `json:"sync,omitempty"`

	// ID counts up from 1 for each Client, a name that the sender makes up.
	Client string `json:"client,omitempty"`
	ID     int    `json:"id,omitempty"`
	// Base is how many lines the sender had seen when its user acted.
	Base int `json:"base,omitempty"`

	Actions []string     `json:"actions,omitempty"`
	Undo    bool         `json:"undo,omitempty"`
	Object  int          `json:"object,omitempty"` // the line of an override
	Note    *NoteRequest `json:"note,omitempty"`
	Ballot  *Ballot      `json:"ballot,omitempty"`
	Change  *Change      `json:"change,omitempty"`
}

// Sync says what a client has, and asks for the rest.
type Sync struct {
	View int `json:"view"`
	Have int `json:"have"`
}

// NoteRequest is a [record.Note] on its way to the table.
type NoteRequest struct {
	Kind      record.NoteKind `json:"kind"`
	From      sim.Seat        `json:"from"`
	To        Seats           `json:"to,omitempty"`
	OpenAtEnd bool            `json:"open_at_end,omitempty"`
	Text      string          `json:"text,omitempty"`
	Data      json.RawMessage `json:"data,omitempty"`
}

// Ballot answers a [Vote].
type Ballot struct {
	Vote int  `json:"vote"`
	Yes  bool `json:"yes"`
}

// Message is what a table sends.
type Message struct {
	// Farewell comes alone, and last. It must mean the same in every version.
	Farewell *Farewell `json:"farewell,omitempty"`

	// Serial counts up on each connection.
	Serial int `json:"serial,omitempty"`
	// Pulse asks for a sign of life, and for whatever went astray.
	Pulse bool `json:"pulse,omitempty"`

	// View stands for what this client may see, and is 0 in the lobby. When it
	// changes, the save is sent again from its Header.
	View   int               `json:"view,omitempty"`
	Header json.RawMessage   `json:"header,omitempty"`
	After  int               `json:"after,omitempty"` // how many lines come before Lines
	Lines  []json.RawMessage `json:"lines,omitempty"`
	Total  int               `json:"total,omitempty"`

	Room    *Room    `json:"room,omitempty"`
	Reply   *Reply   `json:"reply,omitempty"`
	Signals []Signal `json:"signals,omitempty"`
}

// valid reports whether m's numbers can be used as they are.
func (m *Message) valid() bool {
	valid := m.After >= 0
	if r := m.Room; r != nil {
		valid = valid && (r.You == Nobody || r.You.valid()) && (r.Vote == nil || sim.AllSeats.Has(r.Vote.By))
	}
	return valid
}

// Farewell is why a host is about to hang up. It is a message, as the WebSocket
// library does not pass on the reason for a close in a browser.
type Farewell struct {
	Reason string `json:"reason"`
	Final  bool   `json:"final,omitempty"` // it is no use to try again
}

func (f *Farewell) Error() string {
	if f.Final {
		return "the host says: " + f.Reason
	}
	return f.Reason + ": trying again"
}

// Reply says that a request has been dealt with, and that what it added is on disk.
type Reply struct {
	ID      int      `json:"id"`
	Refusal *Refusal `json:"refusal,omitempty"`
}

// Refusal says why a request changed nothing, or why a batch stopped.
type Refusal struct {
	Reason string `json:"reason"`
	// Measured is the line on the table that decided it, if one did.
	Measured geometry.Segment `json:"measured,omitzero"`
}

func (r *Refusal) Error() string { return r.Reason }

// Room is how the table stands for one client, apart from the game itself.
type Room struct {
	You    Entry                `json:"you"`
	Places [sim.SeatCount]Place `json:"places"`
	// Watching is how many spectators there are.
	Watching int    `json:"watching,omitempty"`
	Lobby    *Lobby `json:"lobby,omitempty"` // until the game begins

	Awaited   bool   `json:"awaited,omitempty"` // the game or a vote waits for this client
	Vote      *Vote  `json:"vote,omitempty"`
	Objection int    `json:"objection,omitempty"` // the line of an override that it may object to
	Revealed  bool   `json:"revealed,omitempty"`  // the dice, so the game stays over
	SaveError string `json:"save_error,omitempty"`
}

// Place is who plays an entry.
type Place struct {
	Holder  Entry  `json:"holder"`
	Name    string `json:"name,omitempty"`
	Bot     string `json:"bot,omitempty"`
	Army    string `json:"army,omitempty"`    // its name and size
	Remarks string `json:"remarks,omitempty"` // on the list, such as stand-ins
	Ready   bool   `json:"ready,omitempty"`
	Away    bool   `json:"away,omitempty"` // its holder is not connected
	// Unused is set if the game is played without this place, by fewer than four.
	Unused bool `json:"unused,omitempty"`
	// Invite is the token of a newcomer's link, for whoever asked for it.
	Invite string `json:"invite,omitempty"`
}

// Empty reports whether neither a person nor a bot has the place.
func (p *Place) Empty() bool { return p.Holder == Nobody && p.Bot == "" }

// Open reports whether the place is waiting for a player.
func (p *Place) Open() bool { return p.Empty() && !p.Unused }

// Lobby is what is known of a game that has not begun.
type Lobby struct {
	Commitment Key      `json:"commitment"`
	Points     int      `json:"points,omitempty"`  // that an army may have
	Terms      string   `json:"terms"`             // the settings, in words
	Samples    []string `json:"samples,omitempty"` // none if a save has fixed the armies
	Cards      int      `json:"cards,omitempty"`   // in the host's catalog
	Chat       []string `json:"chat,omitempty"`
}

// Key is a secret, a commitment or a share, written in hexadecimal.
type Key sim.Seed

// MarshalText writes k.
func (k Key) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k[:]), nil }

// UnmarshalText reads k.
func (k *Key) UnmarshalText(text []byte) error {
	if want := hex.EncodedLen(len(k)); len(text) != want {
		return fmt.Errorf("a key has %d hexadecimal digits, not %d", want, len(text))
	}
	_, err := hex.Decode(k[:], text)
	return err
}
