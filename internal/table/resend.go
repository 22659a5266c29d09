package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/record"
)

// A client sends an order again until it is answered, so a table must know the orders
// that it has dealt with. It remembers its latest replies to each sender. For anything
// older, or from before a restart, it reads the save, where each line names its order.
const (
	maxSenders     = 1000
	maxKeptReplies = 16 // for each sender
)

// A sender is a client of one link, as "link.client". A line's Ref is "sender.id".
func senderOf(l *record.Line) (sender string, id int) {
	dot := strings.LastIndexByte(l.Ref, '.')
	id, _ = strconv.Atoi(l.Ref[dot+1:])
	return l.Ref[:max(0, dot)], id
}

// executeOnce carries out an order unless it has before, even in an earlier run of the host.
func (t *Table) executeOnce(e Entry, r *Request) Reply {
	sender := fmt.Sprintf("%d.%s", e+1, r.Client)
	kept := t.replies[sender]
	if i := slices.IndexFunc(kept, func(reply Reply) bool { return reply.ID == r.ID }); i >= 0 {
		return kept[i]
	}
	var saved savedOrder
	if len(kept) > 0 {
		saved.newestID = kept[len(kept)-1].ID
	}
	if t.begun && (len(kept) == 0 || r.ID < saved.newestID) {
		saved.read(t.session.Lines(), sender, r.ID)
	}
	switch {
	case saved.found && (r.ID < saved.newestID || saved.actions >= len(r.Actions)):
		return replyTo(r, nil)
	case r.ID < saved.newestID:
		return replyTo(r, fmt.Errorf("order %d is older than order %d, and added nothing to the game", r.ID, saved.newestID))
	}
	if t.begun {
		t.session.Ref = fmt.Sprintf("%s.%d", sender, r.ID)
		defer func() { t.session.Ref = "" }()
	}
	reply := replyTo(r, t.execute(e, sender, r, saved.actions))
	if len(t.replies) >= maxSenders {
		clear(t.replies)
	}
	t.replies[sender] = append(kept[max(0, len(kept)+1-maxKeptReplies):], reply)
	return reply
}

// savedOrder is what a save shows of one order.
type savedOrder struct {
	found bool
	// actions is how many of its actions are there, as a crash can cut a batch short.
	// The notices between them do not count.
	actions  int
	newestID int // of any order from the same sender
}

func (o *savedOrder) read(lines []*record.Line, sender string, id int) {
	for _, l := range lines {
		lineSender, lineID := senderOf(l)
		if lineSender != sender {
			continue
		}
		o.newestID = max(o.newestID, lineID)
		if lineID == id {
			o.found = true
			if l.Step != nil {
				o.actions++
			}
		}
	}
}
