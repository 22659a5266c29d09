package host

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/kommandant/kommandant/internal/table"
)

// Limits on connections.
const (
	// A client that sends faster than this is read no faster. Each requestWeight
	// bytes count as one more request.
	requestsPerSecond, requestBurst, requestWeight = 100, 300, 4 << 10

	maxPerPlayer, maxSpectators = 8, 100 // on one link
	// Spectators are turned away first, so that they cannot keep a player out.
	maxConnections, maxForSpectators = 2000, 1000
)

// writeTimeout is long enough for the largest message on a slow link.
const writeTimeout = 4 * table.Silence

// serveSocket upgrades before it refuses a link, as a browser's script cannot
// read the body of an HTTP error. The context is the host's: a request's own is
// not to be used once its connection has been taken over.
func (h *Host) serveSocket(ctx context.Context, w http.ResponseWriter, r *http.Request) {
	// Accept refuses an Origin that is neither this one nor the request's own Host.
	// It takes a pattern, in which the bracket of an IPv6 address would open a class.
	pattern := strings.ReplaceAll(h.addresses.origin, "[", `\[`)
	// A browser hangs up unless it is given a subprotocol that it offered, so even one of
	// another version is accepted, and then told why it cannot stay.
	options := &websocket.AcceptOptions{OriginPatterns: []string{pattern}, Subprotocols: offeredVersions(r)}
	conn, err := websocket.Accept(w, r, options)
	if err != nil {
		return
	}
	// The first clients, of version 1, gave it only in the query, which a proxy may have dropped.
	version := cmp.Or(strings.TrimPrefix(conn.Subprotocol(), table.SubprotocolPrefix), r.URL.Query().Get("protocol"), "1")
	farewell := h.serveConnection(ctx, conn, r.PathValue("token"), version)
	if farewell != nil && send(ctx, conn, &table.Message{Farewell: farewell}) == nil {
		conn.Close(websocket.StatusNormalClosure, "")
	}
	_ = conn.CloseNow() // It may be closed already.
}

// offeredVersions returns the subprotocols that a host may accept: its own first, and
// then the client's other versions of it.
func offeredVersions(r *http.Request) []string {
	versions := []string{table.SubprotocolPrefix + strconv.Itoa(table.Protocol)}
	for offered := range strings.SplitSeq(r.Header.Get("Sec-WebSocket-Protocol"), ",") {
		offered = strings.TrimSpace(offered)
		if strings.HasPrefix(offered, table.SubprotocolPrefix) {
			versions = append(versions, offered)
		}
	}
	return versions
}

// serveConnection serves a connection to its end, and returns what to tell the client, if anything.
func (h *Host) serveConnection(ctx context.Context, conn *websocket.Conn, token, protocol string) *table.Farewell {
	final := func(reason string) *table.Farewell { return &table.Farewell{Reason: reason, Final: true} }
	if theirs, _ := strconv.ParseInt(protocol, 10, 16); theirs != table.Protocol {
		return final(fmt.Sprintf("it speaks protocol %d and your Kommandant speaks %d: open the link in a browser, or reload it there",
			table.Protocol, theirs))
	}
	room, entry := h.find(token)
	if room == nil {
		return final(unknownLink)
	}
	if !h.countConnection(token, entry) {
		return &table.Farewell{Reason: "the host has too many connections"}
	}
	defer h.forgetConnection(token)
	var peer *table.Peer
	switch err := room.withTable(func(t *table.Table) { peer = t.Admit(token) }); {
	case errors.Is(err, table.ErrClosed):
		return &table.Farewell{Reason: err.Error()}
	case err != nil:
		h.log.Print(err)
		return final("it cannot open this game's save")
	case peer == nil:
		return final(unknownLink)
	}
	defer peer.Detach()

	failed := make(chan error, 1)
	go func() { failed <- readRequests(ctx, conn, peer) }()
	switch err := writeMessages(ctx, conn, peer, failed); {
	case errors.Is(err, table.ErrReplaced), errors.Is(err, errUnreadable):
		return final(err.Error())
	case errors.Is(err, table.ErrClosed):
		return &table.Farewell{Reason: err.Error()}
	default:
		return nil
	}
}

func (h *Host) countConnection(token string, e table.Entry) bool {
	perLink, inAll := maxPerPlayer, maxConnections
	if e == table.Nobody {
		perLink, inAll = maxSpectators, maxForSpectators
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.connections[token] >= perLink || h.connected >= inAll {
		return false
	}
	h.connections[token]++
	h.connected++
	return true
}

func (h *Host) forgetConnection(token string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.connected--
	h.connections[token]--
	if h.connections[token] == 0 {
		delete(h.connections, token)
	}
}

var errUnreadable = errors.New("it was sent something that is not a request")

func readRequests(ctx context.Context, conn *websocket.Conn, peer *table.Peer) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	silence := time.AfterFunc(table.Silence, hangUp)
	defer silence.Stop()
	conn.SetReadLimit(table.MaxRequest)
	limiter := rate.NewLimiter(requestsPerSecond, requestBurst)
	for {
		_, data, err := conn.Read(ctx)
		if err != nil {
			return err
		}
		silence.Reset(table.Silence)
		if err := limiter.WaitN(ctx, 1+len(data)/requestWeight); err != nil {
			return err
		}
		var request table.Request
		if json.Unmarshal(data, &request) != nil {
			return errUnreadable
		}
		peer.Handle(&request)
	}
}

func writeMessages(ctx context.Context, conn *websocket.Conn, peer *table.Peer, failed <-chan error) error {
	pulses := time.NewTicker(table.PulseInterval)
	defer pulses.Stop()
	for {
		pulse := false
		select {
		case err := <-failed:
			return err
		case <-peer.Ready():
		case <-pulses.C:
			pulse = true
		}
		m, err := peer.Take(pulse)
		if err == nil && m != nil {
			err = send(ctx, conn, m)
		}
		if err != nil {
			return err
		}
	}
}

func send(ctx context.Context, conn *websocket.Conn, m *table.Message) error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	return conn.Write(ctx, websocket.MessageText, data)
}
