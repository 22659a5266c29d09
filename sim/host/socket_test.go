package host_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/sim/host"
)

func socket(t *testing.T, link string) string {
	address, err := table.SocketURL(link)
	require.NoError(t, err)
	return address
}

func dial(t *testing.T, address string, o *websocket.DialOptions) (*websocket.Conn, error) {
	conn, _, err := websocket.Dial(t.Context(), address, o) //nolint:bodyclose // Dial's doc says never to.
	if err == nil {
		t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return conn, err
}

// lastWords sends some text, and returns how the host then ends the connection.
func lastWords(t *testing.T, address string, texts ...string) error {
	conn, err := dial(t, address, nil)
	require.NoError(t, err)
	for _, text := range texts {
		_ = conn.Write(t.Context(), websocket.MessageText, []byte(text))
	}
	for {
		var m table.Message
		if err := wsjson.Read(t.Context(), conn, &m); err != nil {
			return err
		}
		if m.Farewell != nil {
			return m.Farewell
		}
	}
}

func TestAClientIsToldWhyItIsTurnedAway(t *testing.T) {
	h, _ := start(t, host.Config{})
	link := open(t, h).Players[0].Link
	address := socket(t, link)
	require.ErrorContains(t, lastWords(t, strings.Replace(address, "protocol=1", "protocol=2", 1)), "it speaks protocol 1 and your Kommandant speaks 2")
	require.ErrorContains(t, lastWords(t, socket(t, link+"X")), "this link is not known here")
	require.ErrorContains(t, lastWords(t, address, "hello"), "not a request")
	assert.Equal(t, websocket.StatusMessageTooBig, websocket.CloseStatus(lastWords(t, address, strings.Repeat(" ", 512<<10+2))))
}

func TestALinkTakesEightConnections(t *testing.T) {
	h, _ := start(t, host.Config{})
	link := open(t, h).Players[0].Link
	for range 8 {
		c := join(t, link)
		until(t, c, func() bool { return c.Room().Lobby != nil })
	}
	assert.EqualError(t, lastWords(t, socket(t, link)), "the host has too many connections: trying again")
}

func TestBothEndsNoticeADeadLink(t *testing.T) {
	testenv.Slow(t)
	h, _ := start(t, host.Config{})
	opened := open(t, h)
	mute := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			for err == nil {
				_, _, err = conn.Read(t.Context())
			}
		}
	}))
	defer mute.Close()
	unheard, alive := join(t, mute.URL+"/t/TOKEN"), join(t, opened.Watch)

	require.Error(t, lastWords(t, socket(t, opened.Players[0].Link)))
	until(t, unheard, func() bool { return unheard.Status().LinkError != "" })
	assert.Len(t, alive.Poll(), 2, "a client that is not polled stays connected: one connection, one room")
	assert.Empty(t, alive.Status().LinkError)
}

func TestOnlyTheHostsOwnPagesMayConnect(t *testing.T) {
	h, _ := start(t, host.Config{PublicURL: "https://games.example.org:443/club/"})
	player := open(t, h).Players[0]
	assert.Equal(t, "https://games.example.org:443/club/t/"+path.Base(player.LocalLink), player.Link)
	own, _, _ := strings.Cut(player.LocalLink, "/t/")
	for origin, allowed := range map[string]bool{
		own: true, "https://games.example.org": true, "https://other.example.org": false, "null": false,
	} {
		_, err := dial(t, socket(t, player.LocalLink), &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
		assert.Equal(t, allowed, err == nil, origin)
	}
}

func TestAPublicURLMayBeAnIPv6Address(t *testing.T) {
	const public = "http://[2001:db8::1]:8080"
	h, _ := start(t, host.Config{PublicURL: public})
	_, err := dial(t, socket(t, open(t, h).LocalWatch), &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {public}}})
	assert.NoError(t, err)
}

func TestAClientSaysWhatAnsweredInPlaceOfAHost(t *testing.T) {
	for want, server := range map[string]*httptest.Server{
		"answers 404 Not Found":      httptest.NewServer(http.NotFoundHandler()),
		"certificate is not trusted": httptest.NewTLSServer(nil),
	} {
		defer server.Close()
		c := join(t, server.URL+"/t/TOKEN")
		until(t, c, func() bool { return c.Status().LinkError != "" })
		assert.Contains(t, c.Status().LinkError, want)
	}
}

func TestLinksWorkThroughAProxyThatServesThemUnderAPath(t *testing.T) {
	proxy := httptest.NewUnstartedServer(nil)
	defer proxy.Close()
	h, _ := start(t, host.Config{PublicURL: "http://" + proxy.Listener.Addr().String() + "/games"})
	player := open(t, h).Players[0]
	target, err := url.Parse(player.LocalLink)
	require.NoError(t, err)
	proxy.Config.Handler = http.StripPrefix("/games", httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: target.Host}))
	proxy.Start()

	_, page := get(t, player.Link+"/")
	assert.Contains(t, page, "../client/load.js")
	assert.NotNil(t, begin(t, player.Link, "Ana").State())
}

func TestACertificateTurnsOnTLS(t *testing.T) {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	both := filepath.Join(t.TempDir(), "host.pem")
	require.NoError(t, os.WriteFile(both, append(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...), 0o600))

	h, _ := start(t, host.Config{CertFile: both, KeyFile: both})
	address := socket(t, open(t, h).Watch)
	require.True(t, strings.HasPrefix(address, "wss://127.0.0.1:"), address)
	_, err = dial(t, address, &websocket.DialOptions{HTTPClient: lender.Client()})
	require.NoError(t, err)
	_, err = dial(t, address, nil)
	assert.ErrorAs(t, err, new(*tls.CertificateVerificationError))
}
