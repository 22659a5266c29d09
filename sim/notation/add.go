package notation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// readAdd reads a new model: a copy of another, a card with a position's keys,
// or the one changed by the other.
func readAdd(r *reader, a *sim.Action) {
	id := r.text("the new id")
	a.Path = []geometry.Point{r.point()}
	a.Facing, a.Faces = r.facing()
	like, written := r.state.Model(r.modelAfter("like")), card.Model{}
	saved := true
	if r.more() && strings.HasPrefix(r.words[0].text, "{") {
		saved = json.Valid([]byte(r.words[0].text))
		r.fail(decodeCard(r.text("the card"), &written))
	}
	written.ID = id
	if like == nil {
		written.Seat = cmp.Or(written.Seat, a.Seat.String())
	} else {
		written.Seat, written.Unit = cmp.Or(written.Seat, like.Seat.String()), cmp.Or(written.Unit, like.Recruit.Unit)
	}
	recruit, err := written.Read(false)
	if err == nil && like != nil {
		recruit.Profile, err = written.Over(*like.Profile)
	}
	// A card in JSON is a save's, which carries its own rules.
	if err == nil && !saved {
		recruit.Profile, err = rules.Shipped().Equip(recruit.Profile)
	}
	r.fail(err)
	a.Recruit = &recruit
}

// decodeCard reads an inline TOML table, or JSON, which is how a card is written
// on one line.
func decodeCard(text string, model *card.Model) error {
	var err error
	if json.Valid([]byte(text)) {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(model)
	} else {
		err = files.DecodeTOML("card = "+text, &struct{ Card *card.Model }{model})
	}
	if err != nil {
		return fmt.Errorf("the card: %s", strings.TrimPrefix(err.Error(), "line 1: "))
	}
	return nil
}

func writeAdd(w *writer, a *sim.Action) {
	written := card.ModelOf(a.Recruit)
	written.ID = ""
	data, _ := json.Marshal(written) // Strings and finite numbers cannot fail.
	w.add(quote(a.Recruit.Name))
	w.path(a.Path...)
	w.facing(a.Facing, a.Faces)
	w.add(string(data))
}
