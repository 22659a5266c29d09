package table

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
)

// Each line is an entry's digit, or 4 for a spectator, and a request. The harness
// numbers those that have no id.
var conversations = []string{`0{"actions":["sw: move one 10 13","sw: attack kara brute"]}
0{"undo":true}
1{"ballot":{"vote":3,"yes":true}}
2{"ballot":{"vote":3,"yes":true}}
3{"ballot":{"vote":3,"yes":false}}`, `0{"actions":["sw: damage brute 2"]}
1{"object":2}
0{"client":"a","id":9,"base":4,"actions":["sw: dice 6 6"]}
0{"client":"a","id":9,"base":4,"actions":["sw: end"]}`, `0{"note":{"kind":"chat","from":0,"to":2,"text":"hi"}}
4{"note":{"kind":"chat","from":-1,"text":"go on"}}
0{"note":{"kind":"deal","from":0,"data":{"verb":"propose","seat":"sw","to":["nw"],"private":true,"terms":[{"kind":"no_attacks","by":["sw"]}]}}}
1{"note":{"kind":"deal","from":1,"data":{"verb":"accept","seat":"nw","deal":76}}}
2{"note":{"kind":"clock","from":2,"data":{"order":"set","minutes":5}}}
0{"actions":["sw: attack kara brute"]}`, `1{"change":{"kind":"bot","entry":1}}
0{"change":{"kind":"invite","entry":1}}
1{"change":{"kind":"sit","entry":1,"text":"Bo"}}
0{"signal":{"kind":"drag","seat":0,"model":1,"path":[{"X":1,"Y":2}],"facing":5}}
4{"sync":{"view":17,"have":1}}
1{"actions":["nw: concede"]}`, `0{"change":{"kind":"sit","entry":0,"text":"Ana"}}
0{"change":{"kind":"name","entry":0,"text":"Di"}}
1{"change":{"kind":"vacate","entry":1}}
0{"change":{"kind":"list","entry":0,"text":"fen"}}
0{"change":{"kind":"fill"}}
0{"change":{"kind":"ready","entry":0}}`}

// fuzzedTable returns a table at the skirmish, or in the lobby before it.
func fuzzedTable(t testing.TB, begun bool) *Table {
	session := skirmishSession(t)
	seating := NewSeating(session.Record)
	for i := 0; begun && i < sim.SeatCount; i++ {
		seating.Chairs[i].Holder = Entry(i)
	}
	if begun {
		require.NoError(t, session.Commit(sim.Seed(seating.Secret), []sim.Seed{{}}))
	}
	return Host(session, seating, Hosting{
		StoreSeating: func(Seating) error { return nil },
		Muster:       func(List, Entry) (Mustered, error) { return Mustered{}, errors.New("no lists") },
	}, Options{Pace: time.Hour})
}

// runConnection carries out the requests, and returns all that entry 1 was sent.
func runConnection(t testing.TB, table *Table, conversation string) (heard []*Message) {
	peers := []*Peer{table.Attach(0), table.Attach(1), table.Attach(2), table.Attach(3), table.Attach(Nobody)}
	peers[1].Handle(&Request{Sync: &Sync{}})
	base := 0
	for i, line := range strings.Split(conversation, "\n") {
		request := Request{Client: "z", ID: i + 1, Base: base}
		if line != "" && json.Unmarshal([]byte(line[1:]), &request) == nil {
			peers[int(line[0]-'0')%len(peers)].Handle(&request)
		}
		if m, _ := peers[1].Take(true); m != nil {
			heard, base = append(heard, m), m.Total
		}
	}
	require.NoError(t, table.Close())
	return heard
}

func FuzzRequestsLeaveAGameThatVerifies(f *testing.F) {
	for i, conversation := range conversations {
		f.Add(conversation, i < len(conversations)-1)
	}
	f.Fuzz(func(t *testing.T, conversation string, begun bool) {
		table, c := fuzzedTable(t, begun), newClient()
		for _, m := range runConnection(t, table, conversation) {
			_, err := json.Marshal(m)
			require.NoError(t, err)
			c.mail.receive(m)
			c.Poll()
			require.Empty(t, c.Status().LinkError)
		}
		_, err := table.session.Verify()
		require.NoError(t, err)
	})
}

func FuzzAHostsMessagesNeverBreakAClient(f *testing.F) {
	var first *Message
	for _, conversation := range conversations[:4] {
		var lines []string
		heard := runConnection(f, fuzzedTable(f, true), "\n"+conversation)
		for _, m := range heard[1:] {
			data, err := json.Marshal(m)
			require.NoError(f, err)
			lines = append(lines, string(data))
		}
		first = heard[0]
		f.Add(strings.Join(lines, "\n"))
	}
	f.Add(`{"serial":2,"view":18,"after":-5,"lines":[{}],"total":3,"signals":[{"kind":"drag","seat":7,"model":99}]}`)
	f.Fuzz(func(t *testing.T, messages string) {
		c := newClient()
		c.mail.receive(first)
		c.Poll()
		for line := range strings.Lines(messages) {
			var m Message
			if json.Unmarshal([]byte(line), &m) != nil {
				continue
			}
			c.mail.receive(&m)
			c.Poll()
			require.NotNil(t, c.State())
			if v := c.Vote(); v != nil {
				require.True(t, sim.AllSeats.Has(v.By))
			}
			require.True(t, c.Room().You == Nobody || c.Room().You.valid())
			_, _, _ = c.Status(), c.UndoCost(), c.Objectable()
		}
	})
}
