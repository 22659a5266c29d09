package photo

import (
	"encoding/base64"
	"encoding/json"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Kind is the kind of note that gives a card its face. Its text is the JPEG in base 64, or
// empty to take the face away, and its data is the [Subject].
const Kind record.NoteKind = "photo"

// Subject is the models that share a face: those of one card in one army.
type Subject struct {
	Seat sim.Seat `json:"seat"`
	Card string   `json:"card"`
}

// SubjectOf returns the subject to which a model belongs.
func SubjectOf(m *sim.Model) Subject {
	if m.Profile.Name == "" {
		return Subject{m.Seat, m.Name()}
	}
	return Subject{m.Seat, m.Profile.Name}
}

// Note returns the note that gives a subject a face, or takes it away if that is nil.
func Note(from sim.Seat, subject Subject, face *Face) record.Note {
	n := record.Note{Kind: Kind, From: from}
	n.Data, _ = json.Marshal(subject) // a number and a string
	if face != nil {
		n.Text = base64.StdEncoding.EncodeToString(face.JPEG)
	}
	return n
}

// Album is the faces in a game. A nil one has none.
type Album struct{ faces map[Subject]*Face }

// AlbumOf returns the faces in a record, or nil if there are none. A player can give faces
// only to their own models. A note that cannot be read is passed over: it is only a picture.
func AlbumOf(r *record.Record) *Album {
	cards := map[Subject]bool{}
	for i := range r.State().Models {
		cards[SubjectOf(&r.State().Models[i])] = true
	}
	latest := map[Subject]string{}
	for _, n := range r.Notes(Kind) {
		var subject Subject
		if json.Unmarshal(n.Data, &subject) == nil && cards[subject] && (n.From == subject.Seat || n.From == sim.NoSeat) {
			latest[subject] = n.Text
		}
	}
	faces := map[Subject]*Face{}
	for subject, text := range latest {
		encoded, _ := base64.StdEncoding.DecodeString(text) // read refuses what is left of a bad one
		if face, err := read(encoded); err == nil {
			faces[subject] = face
		}
	}
	if len(faces) == 0 {
		return nil
	}
	return &Album{faces}
}

// Face returns a model's face, or nil.
func (a *Album) Face(m *sim.Model) *Face {
	if a == nil {
		return nil
	}
	return a.faces[SubjectOf(m)]
}
