package host_test

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/sim/host"
)

// documented returns the manual's code block in a language, aimed at this test's host.
func documented(t *testing.T, language string, player host.Player) string {
	page, err := os.ReadFile("../../docs/playing/online.md")
	require.NoError(t, err)
	_, rest, found := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), "```"+language+"\n")
	require.True(t, found, language)
	block, _, _ := strings.Cut(rest, "```")
	local, err := url.Parse(player.LocalLink)
	require.NoError(t, err)
	require.Contains(t, block, "127.0.0.1:7747")
	return strings.ReplaceAll(block, "127.0.0.1:7747", local.Host)
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// runProxy runs a program in a folder of its own that has its config, until it listens.
func runProxy(t *testing.T, address, config, program string, args ...string) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "config"), []byte(config), 0o600))
	output, err := os.Create(filepath.Join(folder, "output"))
	require.NoError(t, err)
	defer output.Close()
	proxy := exec.Command(testenv.Need(t, program), args...)
	proxy.Dir = folder
	proxy.Env = []string{"HOME=" + folder}
	proxy.Stderr = output
	require.NoError(t, proxy.Start())
	t.Cleanup(func() {
		_ = proxy.Process.Kill() // It may have ended already.
		_ = proxy.Wait()
	})
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address); err == nil {
			conn.Close()
			return
		}
		said, _ := os.ReadFile(output.Name())
		require.True(t, time.Now().Before(deadline), "%s did not start: %s", program, said)
	}
}

const caddyConfig = `{
	admin off
	auto_https off
}
http://%s {
	bind 127.0.0.1
%s}
`

const nginxConfig = `daemon off; master_process off; pid pid; events {}
http {
	access_log off;
	client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
	server { listen %s; %s }
}
`

func TestAGameIsPlayedThroughEachProxyAsTheManualSetsItUp(t *testing.T) {
	for program, proxy := range map[string]struct {
		config string
		args   []string
	}{
		"caddy": {caddyConfig, []string{"run", "--adapter", "caddyfile", "--config", "config"}},
		"nginx": {nginxConfig, []string{"-p", ".", "-c", "config", "-e", "stderr"}},
	} {
		t.Run(program, func(t *testing.T) {
			address := freeAddress(t)
			h, _ := start(t, host.Config{PublicURL: "http://" + address + "/games"})
			player := open(t, h).Players[0]
			runProxy(t, address, fmt.Sprintf(proxy.config, address, documented(t, program, player)), program, proxy.args...)

			_, page := get(t, player.Link+"/")
			assert.Contains(t, page, "../client/load.js")
			status, _ := get(t, "http://"+address+"/games/client/load.js")
			assert.Equal(t, http.StatusOK, status)
			_, err := dial(t, socket(t, player.Link), &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"http://" + address}}})
			require.NoError(t, err, "as a browser would")
			assert.NotNil(t, begin(t, player.Link, "Ana").State())
		})
	}
}

func TestTheVersionCrossesAProxyThatDropsTheQuery(t *testing.T) {
	h, _ := start(t, host.Config{})
	target, err := url.Parse(open(t, h).Players[0].Link)
	require.NoError(t, err)
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(&url.URL{Scheme: "http", Host: target.Host})
		r.Out.URL.RawQuery = ""
	}})
	defer proxy.Close()
	link := proxy.URL + target.Path
	assert.NotNil(t, begin(t, link, "Ana").State())

	firstMessage := func(subprotocols ...string) (m table.Message) {
		conn, err := dial(t, socket(t, link), &websocket.DialOptions{Subprotocols: subprotocols})
		require.NoError(t, err)
		conn.SetReadLimit(-1) // the first message has the whole game
		assert.Equal(t, strings.Join(subprotocols, ""), conn.Subprotocol())
		_ = wsjson.Write(t.Context(), conn, table.Request{Sync: &table.Sync{}}) // The host may have hung up.
		require.NoError(t, wsjson.Read(t.Context(), conn, &m))
		return m
	}
	assert.Nil(t, firstMessage().Farewell, "the first clients name no subprotocol")
	assert.ErrorContains(t, firstMessage("kommandant.2").Farewell, "your Kommandant speaks 2")
}
