package record_test

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/notation"
)

// brawl has a model of each type, close enough for every verb.
const brawl = `model = [
  { id = "k", seat = "sw", type = "caster", at = [20, 20], pool = 6, weapons = [{ name = "axe", range = 1, pow = 12 }, { name = "bolt", kind = "spell", range = 10, pow = 11, blast = 3 }], spells = [{ name = "skin", affects = "friend", range = 6, changes = { arm = 2 }, lasts = "upkeep" }, { name = "hold", feat = true }] },
  { id = "j", seat = "sw", type = "warjack", at = [24, 20], base = 50, str = 12, grid = [".L..R.", "LLMCRR"], weapons = [{ name = "fist", range = 1, pow = 15, mount = "left" }] },
  { id = "a", seat = "sw", type = "trooper", unit = "u", at = [16, 20], traits = ["combined_ranged"], weapons = [{ name = "gun", kind = "ranged", range = 12, pow = 10 }] },
  { id = "b", seat = "sw", type = "trooper", unit = "u", at = [14, 20], traits = ["combined_ranged"], weapons = [{ name = "gun", kind = "ranged", range = 12, pow = 10 }] },
  { id = "w", seat = "nw", type = "caster", resource = "fury", at = [20, 22], facing = 180, pool = 3, weapons = [{ name = "claw", range = 1, pow = 12 }] },
  { id = "x", seat = "nw", type = "warbeast", at = [24, 26], facing = 180, base = 40, pool = 2, spiral = [4, 4, 4] },
  { id = "m", seat = "ne", type = "caster", resource = "essence", at = [32, 32] },
  { id = "h", seat = "ne", type = "horror", at = [30, 32], spiral = [3, 3, 3] },
  { id = "s", seat = "sw", traits = ["ambush"] },
]`

var scripts = []string{
	"allocate j 2\ncast k skin j\nfeat k\nattack k w axe boost hit\ncharge j x\nattack j x\nattack a w gun with all\nend\nleech x 1\nend\ntithe h no\nend",
	"nw: orders free_strike ask\nnw: orders transfer ask\ndice 6 6 6 6\ncast k bolt w\nanswer yes x\ndone k\nundo\nmove k 20 16 facing 90\nanswer no\nrun a 16 14 12 14",
	"allocate j 1\ndice 6 6 1\nslam j x\naim b\nroll 3\ndice clear\nend\nend\nend\nambush s 1 20\nlastround\nne: concede",
	"add n 3 3 like j\nadd \"o\" 9 9 { type = 'junior' }\nmark n \"a b\" spd +1 tough unit by k for turn\nunmark n a b\nterrain wall rect 30 9 2 1 facing 30\nunterrain 1",
	"damage x 3 by k\nheal x 1\nbox j 1 2\nknockdown w\ncondition w fire on\npool k 2\nscore nw 2\nremove h\nplace h 40 40\nend\nend",
}

// playScript takes the lines that the rules allow, and passes over the rest.
func playScript(t testing.TB, script string) *record.Session {
	setup, err := notation.ParsePosition(brawl, nil)
	require.NoError(t, err)
	s, err := record.Start(record.Header{Setup: setup, Seed: new(sim.SeedOf(3))})
	require.NoError(t, err)
	for line := range strings.Lines(script) {
		before := s.State()
		a, err := notation.Parse(before, line)
		if line == "undo\n" {
			_, err = s.Undo(s.Undoable())
		} else if err == nil {
			_, err = s.Do(a)
		}
		if err != nil {
			require.NotContains(t, err.Error(), "cannot be recorded")
			require.Same(t, before, s.State())
		}
	}
	return s
}

func FuzzAScriptLeavesASaveThatVerifies(f *testing.F) {
	for _, script := range scripts {
		f.Add(script)
	}
	f.Fuzz(func(t *testing.T, script string) {
		s := playScript(t, script)
		r, err := record.Parse(s.Bytes())
		require.NoError(t, err)
		require.Equal(t, s.State().Hash(), r.State().Hash())
		_, err = r.Verify()
		require.NoError(t, err)
	})
}

func FuzzASaveThatOpensCanBeToldAndPlayedOn(f *testing.F) {
	question, err := os.ReadFile("testdata/question-v1.jsonl")
	require.NoError(f, err)
	f.Add(question, true)
	hosted := startDuel(f)
	require.NoError(f, hosted.Commit(sim.SeedOf(1), []sim.Seed{{}}))
	typeIn(f, hosted, fight...)
	_, err = hosted.Note(record.Note{Kind: "deal", To: sim.SetOf(sim.NW), Data: []byte(`{"verb":"propose","seat":"sw","to":["nw"],"text":"peace"}`)})
	require.NoError(f, err)
	require.NoError(f, hosted.Reveal(sim.SeedOf(1)))
	f.Add(hosted.Bytes(), false)
	for _, script := range scripts {
		f.Add(playScript(f, script).Bytes(), true)
	}
	f.Fuzz(func(t *testing.T, data []byte, resealed bool) {
		if resealed {
			data = record.Reseal(data)
		}
		r, err := record.Parse(data)
		if err != nil {
			require.Regexp(t, `^(line \d+|it is not a Kommandant save|it was saved by a newer)`, err.Error())
		}
		if r == nil {
			return
		}
		public, err := record.Parse(r.BytesFor(record.Viewer{}))
		require.NoError(t, err)
		require.Equal(t, r.State().Hash(), public.State().Hash())
		_, _ = r.Verify()
		reel := replay.New(r)
		reel.Luck(reel.End())
		require.NoError(t, replay.WriteText(io.Discard, reel.Entries, r.State()))

		s, err := record.Resume(r)
		require.NoError(t, err)
		player, _ := bot.New("random", 1)
		for i := 0; err == nil && i < 10 && s.State().Phase != sim.Over; i++ {
			_, err = s.Do(player.Next(s.State()))
		}
		_, err = record.Parse(s.Bytes())
		require.NoError(t, err)
	})
}
