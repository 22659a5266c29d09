package host

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table"
)

// pipe joins a WebSocket's two ends in memory, where the clock can be a fake one.
type pipe struct {
	*httptest.ResponseRecorder
	near, far net.Conn
	accepted  *websocket.Conn
}

func (p *pipe) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return p.far, bufio.NewReadWriter(bufio.NewReader(p.far), bufio.NewWriter(p.far)), nil
}

func (p *pipe) RoundTrip(r *http.Request) (_ *http.Response, err error) {
	p.accepted, err = websocket.Accept(p, r, nil)
	return &http.Response{StatusCode: p.Code, Header: p.Header(), Body: p.near}, err
}

// timeToSend returns how long a host takes to read a message so many times.
func timeToSend(t *testing.T, message string, times int) (taken time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		p := &pipe{ResponseRecorder: httptest.NewRecorder()}
		p.near, p.far = net.Pipe()
		conn, _, err := websocket.Dial(t.Context(), "ws://pipe", &websocket.DialOptions{HTTPClient: &http.Client{Transport: p}}) //nolint:bodyclose // Dial's doc says never to.
		require.NoError(t, err)
		lobby := table.Host(nil, table.NewSeating(nil), table.Hosting{}, table.Options{})
		defer lobby.Close()
		ctx, hangUp := context.WithCancel(t.Context())
		defer hangUp()
		go readRequests(ctx, p.accepted, lobby.Attach(0)) //nolint:errcheck // A failure shows in the writes.

		began := time.Now()
		for range times {
			require.NoError(t, conn.Write(t.Context(), websocket.MessageText, []byte(message)))
		}
		taken = time.Since(began)
		_, _ = conn.CloseNow(), p.accepted.CloseNow()
	})
	return taken
}

func TestAFastClientIsReadNoFasterThanTheLimit(t *testing.T) {
	assert.Zero(t, timeToSend(t, "{}", 300))
	assert.InDelta(t, 5, timeToSend(t, "{}", 800).Seconds(), 0.1)
	assert.InDelta(t, 5, timeToSend(t, "{}"+strings.Repeat(" ", 9*4096), 81).Seconds(), 0.1, "each counts as ten")
}
