package record

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/sim"
)

// The versions of the save format. A game is saved in the first that can hold it, so that
// one with no card rules opens in an older program too.
const (
	plainFormat   = 1
	formatVersion = 2 // with card rules
)

func formatFor(setup *sim.Setup) int {
	hasRules := func(r sim.Recruit) bool { return r.Profile.HasCardRules() }
	if setup.Rules.Referee == sim.FullReferee && slices.ContainsFunc(setup.Models, hasRules) {
		return formatVersion
	}
	return plainFormat
}

// Header is the first line of a save.
type Header struct {
	Setup   sim.Setup
	Started time.Time
	// Seed is nil if the dice are a host's secret.
	Seed *sim.Seed
	// Revision is the [sim.Revision] under which the game began.
	Revision int
}

type savedHeader struct {
	Format   int        `json:"kommandant"`
	Revision int        `json:"rules_revision"`
	Started  time.Time  `json:"started,omitzero"`
	Seed     *savedSeed `json:"seed,omitempty"`
	Seated   bool       `json:"seated,omitempty"`
	Table    card.Table `json:"table"`
}

var errNotASave = errors.New("it is not a Kommandant save")

func (h *Header) encode() ([]byte, error) {
	return json.Marshal(savedHeader{
		formatFor(&h.Setup), h.Revision, h.Started.Truncate(time.Second), (*savedSeed)(h.Seed), h.Setup.Seated,
		card.TableOf(&h.Setup, h.Setup.Rules.Recorded()),
	})
}

func decodeHeader(data []byte) (Header, error) {
	if err := checkLine(data); err != nil && IsSave(data) {
		return Header{}, fmt.Errorf("line 1: %w", err)
	} else if err != nil {
		return Header{}, errNotASave
	}
	// The version first: a newer format may not fit the rest.
	var version struct {
		Format int `json:"kommandant"`
	}
	switch err := json.Unmarshal(data, &version); {
	case err != nil && IsSave(data):
		return Header{}, errors.New("line 1: the header is cut short or damaged, so no game can be read")
	case err != nil || version.Format < 1:
		return Header{}, errNotASave
	case version.Format > formatVersion:
		return Header{}, fmt.Errorf("it was saved by a newer Kommandant, in format %d, and this one reads up to %d: please upgrade",
			version.Format, formatVersion)
	}
	var saved savedHeader
	if err := json.Unmarshal(data, &saved); err != nil {
		return Header{}, fmt.Errorf("line 1: %w", err)
	}
	if _, err := saved.Started.MarshalText(); err != nil {
		return Header{}, fmt.Errorf("line 1: started: %w", err) // Package time reads more zones than it writes.
	}
	setup, err := saved.Table.Read(saved.Table.Round != nil)
	if err != nil {
		return Header{}, fmt.Errorf("line 1: %w", err)
	}
	setup.Seated = saved.Seated
	return Header{setup, saved.Started, (*sim.Seed)(saved.Seed), saved.Revision}, nil
}

type savedSeed sim.Seed

func (s savedSeed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

func (s *savedSeed) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return fmt.Errorf("a seed has %d hexadecimal digits", hex.EncodedLen(len(s)))
	}
	_, err := hex.Decode(s[:], text)
	return err
}
