package crusade

// Purse holds a player's command points, under Tactical Restraint.
type Purse struct {
	Points int
	gained bool // in this round, beyond the free point
}

// NewRound adds the free points, and allows one more gain.
func (p *Purse) NewRound(free int) {
	p.Points += free
	p.gained = false
}

// Spend pays for a stratagem, if there are the points.
func (p *Purse) Spend(cost int) bool {
	if cost > p.Points {
		return false
	}
	p.Points -= cost
	return true
}

// Gain adds at most 1 point a round, and returns what it added.
func (p *Purse) Gain(points int) int { return p.Refund(min(points, 1)) }

// Refund gives back a stratagem's whole cost, if it is the round's only gain. It
// returns what it gave.
func (p *Purse) Refund(cost int) int {
	if p.gained || cost <= 0 {
		return 0
	}
	p.Points += cost
	p.gained = true
	return cost
}
