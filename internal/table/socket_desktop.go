//go:build !js

package table

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"

	"github.com/coder/websocket"
)

// socket is a client's WebSocket.
type socket struct{ conn *websocket.Conn }

var errMessageTooBig = websocket.ErrMessageTooBig

func dial(ctx context.Context, address, subprotocol string) (*socket, error) {
	options := &websocket.DialOptions{Subprotocols: []string{subprotocol}}
	conn, response, err := websocket.Dial(ctx, address, options) //nolint:bodyclose // Dial's doc says never to.
	if err != nil && response != nil {
		return nil, wrongAnswer(response.StatusCode)
	} else if err != nil {
		return nil, err
	}
	conn.SetReadLimit(maxMessage)
	return &socket{conn}, nil
}

func (s *socket) read(ctx context.Context) ([]byte, error) {
	_, data, err := s.conn.Read(ctx)
	return data, err
}

func (s *socket) write(ctx context.Context, data []byte) error {
	return s.conn.Write(ctx, websocket.MessageText, data)
}

// close does not wait for the answer, which a dead link never gives.
func (s *socket) close() { go s.conn.Close(websocket.StatusNormalClosure, "") }

// wrongAnswer is the status with which an address answered, in place of a WebSocket.
type wrongAnswer int

func (status wrongAnswer) Error() string {
	return fmt.Sprintf("that address answers %d %s, not as a host does", int(status), http.StatusText(int(status)))
}

// whyNoAnswer tells the failures that someone must put right from those that pass.
func whyNoAnswer(err error) string {
	if status, ok := errors.AsType[wrongAnswer](err); ok {
		return status.Error()
	}
	if untrusted, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return fmt.Sprintf("the host's certificate is not trusted (%v)", untrusted.Err)
	}
	return noAnswer
}
