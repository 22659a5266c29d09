package report

import (
	"context"
	"io"
	"runtime"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/internal/battlereport"
	saved "github.com/kommandant/kommandant/sim/record"
)

// Evaluated is a number of playouts for [Battle] that has the expert bot judge each turn instead.
const Evaluated = -1

// Battle writes the report of a game: one HTML page that steps through its turns
// in pictures. For its graph of each player's chance to win, bots play the game out
// playouts times from each turn, on all cores. With 0 the graph is left out. See also [Evaluated].
func Battle(ctx context.Context, w io.Writer, r *saved.Record, playouts int) error {
	reel := replay.New((*record.Record)(r))
	var chances replay.Chances
	if playouts == Evaluated {
		chances = reel.Chances()
	} else if playouts > 0 {
		var err error
		if chances, err = reel.PlayOut(ctx, playouts, runtime.GOMAXPROCS(0)); err != nil {
			return err
		}
	}
	return battlereport.Write(w, reel, chances)
}
