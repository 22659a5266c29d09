package photo

import (
	"encoding/json"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Kind is the kind of note that gives a card its face.
const Kind record.NoteKind = "photo"

// MaxData is the most bytes that the data of such a note takes: a face in base 64, and a name.
const MaxData = maxFace*4/3 + 1<<10

// noteData is the data of such a note. With no JPEG, it takes the face away.
type noteData struct {
	Subject
	JPEG []byte `json:"jpeg,omitempty"`
}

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
	data := noteData{Subject: subject}
	if face != nil {
		data.JPEG = face.JPEG
	}
	encoded, _ := json.Marshal(data) // a number, a string and bytes
	return record.Note{Kind: Kind, From: from, Data: encoded}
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
	latest := map[Subject][]byte{}
	for _, n := range r.Notes(Kind) {
		var data noteData
		if json.Unmarshal(n.Data, &data) == nil && cards[data.Subject] && (n.From == data.Seat || n.From == sim.NoSeat) {
			latest[data.Subject] = data.JPEG
		}
	}
	faces := map[Subject]*Face{}
	for subject, encoded := range latest {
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
