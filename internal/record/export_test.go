package record

import (
	"bytes"
	"encoding/json"
)

// Reseal gives each line of a save the number and the hash that its events call for,
// so that a fuzzer's changes get past those checks.
func Reseal(data []byte) []byte {
	head, rest, _ := bytes.Cut(data, []byte("\n"))
	r, err := start(head)
	if err != nil {
		return data
	}
	for line := range bytes.Lines(rest) {
		var saved savedLine
		if json.Unmarshal(line, &saved) != nil {
			continue
		}
		s := r.StateAt(len(r.steps) - saved.Undo)
		for i := range saved.Events {
			if e, err := saved.Events[i].read(s); err == nil {
				_ = s.Apply(e)
			}
		}
		saved.Number, saved.Hash = len(r.lines)+1, s.Hash()
		if line, err = saved.encode(); err == nil {
			_, _ = r.Append(line)
		}
	}
	return r.Bytes()
}

// Fill makes r count as a save with only so many bytes of room.
func (r *Record) Fill(room int) { r.size = MaxSize - room }
