package table

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"
)

// socket is the browser's own WebSocket. The library that a desktop uses wraps the same, but
// imports net/http, whose TLS would be a tenth of the download.
type socket struct {
	conn    js.Value
	handler js.Func
	changed chan struct{} // has a value after each event
	opened  bool
	closed  bool
	inbox   []string
}

var (
	errMessageTooBig = errors.New("the message is too large")
	errSocketClosed  = errors.New("the socket is closed")
)

var socketEvents = []string{"onopen", "onmessage", "onclose"}

func dial(ctx context.Context, address, subprotocol string) (s *socket, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser opens no socket: %v", thrown)
		}
	}()
	s = &socket{conn: js.Global().Get("WebSocket").New(address, subprotocol), changed: make(chan struct{}, 1)}
	s.handler = js.FuncOf(func(_ js.Value, args []js.Value) any {
		s.hear(args[0])
		return nil
	})
	for _, event := range socketEvents {
		s.conn.Set(event, s.handler)
	}
	if err := s.await(ctx, func() bool { return s.opened }); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// hear needs no lock, as a browser runs one goroutine at a time, until it blocks.
func (s *socket) hear(event js.Value) {
	switch event.Get("type").String() {
	case "open":
		s.opened = true
	case "message":
		s.inbox = append(s.inbox, event.Get("data").String())
	case "close":
		s.closed = true
	}
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

func (s *socket) await(ctx context.Context, so func() bool) error {
	for !so() {
		if s.closed {
			return errSocketClosed
		}
		select {
		case <-s.changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (s *socket) read(ctx context.Context) ([]byte, error) {
	if err := s.await(ctx, func() bool { return len(s.inbox) > 0 }); err != nil {
		return nil, err
	}
	message := s.inbox[0]
	s.inbox = s.inbox[1:]
	if len(message) > maxMessage {
		return nil, errMessageTooBig
	}
	return []byte(message), nil
}

func (s *socket) write(_ context.Context, data []byte) error {
	if s.closed {
		return errSocketClosed
	}
	s.conn.Call("send", string(data))
	return nil
}

func (s *socket) close() {
	for _, event := range socketEvents {
		s.conn.Set(event, nil)
	}
	s.handler.Release()
	s.closed = true
	s.conn.Call("close")
}

// whyNoAnswer cannot say more, as a browser does not tell a page why a socket failed.
func whyNoAnswer(error) string { return noAnswer }
