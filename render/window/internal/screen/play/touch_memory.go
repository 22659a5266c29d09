package play

import (
	"encoding/json"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/sim"
)

// keptDraft is a finger's draft, as it outlasts a reload. A phone reloads a page that
// has been in the background, or whose graphics it has taken away.
type keptDraft struct {
	State string         `json:"state"` // the hash of the game for which it was made
	Seat  sim.Seat       `json:"seat"`
	At    geometry.Point `json:"at"`
	Exact bool           `json:"exact"`

	// One of these is set.
	Move    *keptMove    `json:"move,omitempty"`
	Terrain *keptTerrain `json:"terrain,omitempty"`
	Offer   *keptOffer   `json:"offer,omitempty"`
}

type keptMove struct {
	Movers  []sim.ModelID
	Pace    pace
	Request plan.Request
}

type keptTerrain struct {
	Kind         sim.TerrainKind
	Round        bool
	Width, Depth geometry.Length
	Facing       geometry.Bearing
	Replaces     int
}

type keptOffer struct {
	Model sim.ModelID
	Label string
}

// keepDraft writes the draft down. In the screen's first frame, it takes up the one that was left.
func (s *Screen) keepDraft() {
	if s.keptDraft == nil {
		s.keptDraft = prefs.KeepAt[string](s.client.Record().StateAt(0).Hash(), "draft")
		var last keptDraft
		if json.Unmarshal([]byte(s.keptDraft.Get()), &last) == nil && last.State == s.state.Hash() && last.Seat == s.seat() {
			s.restoreDraft(&last)
		}
		return
	}
	mode := s.drafting()
	switch {
	case mode == nil:
		s.keptDraft.Set("")
	case s.cursor.drag == nil:
		text, _ := json.Marshal(s.describeDraft(mode)) // it is plain data
		s.keptDraft.Set(string(text))
	}
}

func (s *Screen) describeDraft(mode carrier) keptDraft {
	kept := keptDraft{State: s.state.Hash(), Seat: s.seat(), At: s.cursor.at, Exact: s.cursor.exact}
	switch m := mode.(type) {
	case *moving:
		if m.recruit == nil {
			kept.Move = &keptMove{Movers: m.movers, Pace: m.pace, Request: m.request}
			kept.Move.Request.Snap = 0 // it goes by the view
		}
	case *placingTerrain:
		kept.At = m.at
		kept.Terrain = &keptTerrain{m.kind, m.round, m.width, m.depth, m.facing, m.replaces}
	case *aimingAtPlace:
		kept.Offer = &keptOffer{m.offer.Action.Model, m.offer.Label}
	case *placingByRule:
		kept.At = s.cursor.at.Add(m.grip)
		kept.Offer = &keptOffer{m.offer.Action.Model, m.offer.Label}
	}
	return kept
}

func (s *Screen) restoreDraft(kept *keptDraft) {
	move, t := kept.Move, kept.Terrain
	switch {
	case move != nil:
		s.selectModel(move.Movers[0])
		s.enter(&moving{hand: hand{movers: move.Movers, request: move.Request}, pace: move.Pace, loose: true})
	case t != nil:
		s.enter(&placingTerrain{kind: t.Kind, round: t.Round, width: t.Width, depth: t.Depth, facing: t.Facing, replaces: t.Replaces, loose: true})
	case kept.Offer != nil:
		var offers []plan.Offer
		if q := s.myQuestion(); q != nil {
			offers = []plan.Offer{*q}
		} else if m := s.state.Model(kept.Offer.Model); m != nil {
			s.selectModel(m.ID)
			offers = plan.Powers(s.state, m)
		}
		if i := slices.IndexFunc(offers, func(o plan.Offer) bool { return o.Label == kept.Offer.Label }); i >= 0 {
			s.take(offers[i])
		}
	}
	s.cursor = cursor{active: true, at: kept.At, exact: kept.Exact}
	s.board.Reveal(kept.At)
}
