package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/kommandant/kommandant/internal/record"
)

// The timing of a connection.
const (
	// PulseInterval is how often a host shows that it is there.
	PulseInterval = 2 * time.Second
	// Silence is how long either end waits for a sign of life.
	Silence = 7 * time.Second

	// The wait before connecting again doubles from the first to the longest.
	firstRetry   = 100 * time.Millisecond
	longestRetry = 3 * time.Second
)

// maxUnsent is how many requests may wait for the network.
const maxUnsent = 64

// MaxRequest is the limit on a client's message. The largest is a list with all its cards' text.
const MaxRequest = 512 << 10

// maxMessage is the limit on a host's message. The largest holds a save's longest line.
const maxMessage = record.MaxLineSize + 4<<20

// noAnswer is all that can be said of most failures.
const noAnswer = "the host does not answer"

// Join connects to a hosted table in the background, and again whenever the
// connection is lost. If onAwaited is not nil, it is called on another goroutine
// whenever the game begins or ceases to wait for this client, polled or not.
func Join(link string, onAwaited func(bool)) (*Client, error) {
	address, err := SocketURL(link)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	c := newClient()
	c.mail.onAwaited, c.stop = onAwaited, func() error { cancel(); return nil }
	go c.mail.stayConnected(ctx, address)
	return c, nil
}

func (b *mailbox) stayConnected(ctx context.Context, address string) {
	for retry := time.Duration(0); ; retry = min(2*retry+firstRetry, longestRetry) {
		select {
		case <-ctx.Done():
			return
		case <-time.After(retry):
		}
		heard, err := b.runConnection(ctx, address)
		if errors.Is(err, errMessageTooBig) {
			// The host would only send it again.
			b.disconnected(fmt.Errorf("the host sent a message larger than the limit of %d MB", maxMessage>>20))
			return
		}
		farewell, told := errors.AsType[*Farewell](err)
		if !told {
			err = errors.New(whyNoAnswer(err) + ": trying again")
		}
		b.disconnected(err)
		if told && farewell.Final {
			return
		}
		if heard {
			retry = 0
		}
	}
}

// runConnection holds one connection until it fails, and reports whether the host spoke.
func (b *mailbox) runConnection(ctx context.Context, address string) (heard bool, err error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	silence := time.AfterFunc(Silence, hangUp)
	defer silence.Stop()
	conn, err := dial(ctx, address, SubprotocolPrefix+strconv.Itoa(Protocol))
	if err != nil {
		return false, err
	}
	defer conn.close()

	requests := make(chan *Request, maxUnsent)
	go writeRequests(ctx, conn, requests)
	b.connected(func(r *Request) {
		select {
		case requests <- r:
		default: // A sync or an order is sent again at the next pulse.
		}
	})
	for {
		data, err := conn.read(ctx)
		if err != nil {
			return heard, err
		}
		silence.Reset(Silence)
		var m Message
		if err := json.Unmarshal(data, &m); err != nil {
			return heard, err
		}
		if m.Farewell != nil {
			return heard, m.Farewell
		}
		heard = true
		b.receive(&m)
	}
}

// writeRequests leaves it to the reader to notice a failure, and to learn its reason.
func writeRequests(ctx context.Context, conn *socket, requests <-chan *Request) {
	for {
		select {
		case <-ctx.Done():
			return
		case r := <-requests:
			if data, err := json.Marshal(r); err == nil && conn.write(ctx, data) != nil {
				return
			}
		}
	}
}
