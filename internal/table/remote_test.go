package table

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALinkIsReadAsPeoplePasteIt(t *testing.T) {
	for _, link := range []string{
		"http://host:7747/t/ABC", " <http://host:7747/t/ABC>.\r\n", "host:7747/t/ABC/", "HTTP://host:7747/t/ABC?utm=x#top",
		"  Player 2    http://host:7747/t/ABC  Bo", "\ufeffPlayer 2: http://host:7747/t/ABC",
	} {
		address, err := SocketURL(link)
		require.NoError(t, err, link)
		assert.Equal(t, "ws://host:7747/t/ABC/ws?protocol=1", address)
	}
	address, err := SocketURL("https://example.org/games/t/ABC")
	require.NoError(t, err)
	assert.Equal(t, "wss://example.org/games/t/ABC/ws?protocol=1", address)

	for _, link := range []string{"", "http://host:7747", "http://host/club/ABC", "ftp://host/t/ABC", "http://host/t/", "http://a/t/A http://a/t/B"} {
		_, err := SocketURL(link)
		assert.ErrorContains(t, err, "not a link to a table", link)
	}
}

func TestAMessagePastTheLimitIsNamedAndNotFetchedAgain(t *testing.T) {
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			defer func() { _ = conn.CloseNow() }()
			_ = conn.Write(r.Context(), websocket.MessageText, make([]byte, maxMessage+1))
			for err == nil {
				_, _, err = conn.Read(r.Context())
			}
		}
	}))
	defer host.Close()
	mail := newMailbox()
	mail.stayConnected(t.Context(), host.URL)
	assert.EqualError(t, mail.collect().link, "the host sent a message larger than the limit of 16 MB")
}
