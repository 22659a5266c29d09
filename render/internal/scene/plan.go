package scene

import (
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/sim"
)

// Plan returns the picture of a scenario before any game: the empty table with every
// deployment area, and the killbox of a round. The rules need not make a game.
func Plan(rules *sim.Settings, round int) []canvas.Shape {
	g := Ground{rules: *rules, phase: sim.Playing, killbox: rules.Killbox(round), plain: true}
	if round < rules.Rounds {
		g.next = rules.Killbox(round + 1)
	}
	d := drawing(g.Shapes())
	d.deployment(rules, sim.Deploying)
	for seat := range rules.Seats().All() {
		d.add(DeployArea(rules, seat, sim.AdvanceDeploying).Edged(deploymentEdge(seat), 1).Dashed(4))
	}
	for _, flag := range rules.Flags() {
		d.flag(flagState{flag, sim.NoSeat}, rules.FlagContestRange)
	}
	return d
}
