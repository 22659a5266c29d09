package sim

// setUpAfter returns the next part of set-up in which a player has something to
// do. It returns Playing if there is none.
func (s *State) setUpAfter(phase Phase, seat Seat) (Phase, Seat) {
	for {
		seat++
		if seat > SE {
			phase, seat = phase+1, SW
		}
		if phase == Playing || s.hasSetUp(phase, seat) {
			return phase, seat
		}
	}
}

func (s *State) hasSetUp(phase Phase, seat Seat) bool {
	if phase == PlacingTerrain {
		fixed := len(s.Terrain) > 0 && s.Terrain[0].Owner == NoSeat
		return !fixed && s.Rules.TerrainPieces > 0 && s.contenders().Has(seat)
	}
	for i := range s.Models {
		if m := &s.Models[i]; m.Seat == seat && m.Status == Waiting && m.DeploysIn() == phase {
			return true
		}
	}
	return false
}

func (g *Game) endSetUp(seat Seat) error {
	s := &g.state
	if left := s.TerrainToPlace(seat); left > 0 {
		return refuse("%v has %d of %d terrain pieces still to place", seat, left, s.Rules.TerrainPieces)
	}
	for i := range s.Models {
		if m := &s.Models[i]; s.ToDeploy(m) && !m.MayAmbush() {
			return refuse("%v is still to be deployed", m.Recruit)
		}
	}
	g.nextSetUp()
	return nil
}

func (g *Game) nextSetUp() { g.beginSetUp(g.state.setUpAfter(g.state.Phase, g.state.Turn)) }

func (g *Game) beginSetUp(phase Phase, seat Seat) {
	if phase != Playing {
		g.emit(Event{Kind: SetUpBegan, Seat: seat, N: int(phase)})
		return
	}
	g.nextTurn()
}
