package record_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

var fight = []string{"attack ада bo", "end", "attack bo ада"}

func TestASaveCutAtAnyByteOpensAtItsLastWholeActionAndPlaysOn(t *testing.T) {
	whole := startDuel(t, fight...).Bytes()
	head := bytes.IndexByte(whole, '\n')
	for n := range whole {
		r, err := record.Parse(whole[:n])
		if n < head {
			require.Equal(t, n > 0, record.IsSave(whole[:n]))
			require.ErrorContains(t, err, map[bool]string{true: "the header is cut short", false: "the file is empty"}[n > 0])
			continue
		}
		require.NoError(t, err)
		require.Len(t, r.Steps(), bytes.Count(whole[:n+1], []byte("\n"))-1)
		require.Equal(t, whole[n] != '\n' && whole[n-1] != '\n', r.Cut())
	}
	for _, n := range []int{head, len(whole) - 30, len(whole) - 1} {
		path := filepath.Join(t.TempDir(), "cut.jsonl")
		require.NoError(t, os.WriteFile(path, whole[:n], 0o600))
		s, err := record.Open(path)
		require.NoError(t, err)
		typeIn(t, s, "end")
		require.NoError(t, s.Close())
		saved, _ := os.ReadFile(path)
		assert.Equal(t, string(s.Bytes()), string(saved))
	}
}

func TestAnEmptyFileIsASaveOnlyByItsName(t *testing.T) {
	for name, want := range map[string]bool{"game.jsonl": true, "game.toml": false} {
		path := filepath.Join(t.TempDir(), name)
		require.NoError(t, os.WriteFile(path, nil, 0o600))
		assert.Equal(t, want, record.IsSaveFile(path), name)
	}
}

func TestDamageInTheMiddleNamesTheLineAndKeepsWhatCameBefore(t *testing.T) {
	lines := strings.SplitAfter(string(startDuel(t, fight...).Bytes()), "\n")
	for name, third := range map[string]string{
		"garbled": lines[2][:20] + "\n", "missing": "", "doubled": lines[1],
		"altered": strings.Replace(lines[2], `"turn_began","seat":"nw"`, `"turn_began","seat":"se"`, 1),
	} {
		r, err := record.Parse([]byte(lines[0] + lines[1] + third + lines[3]))
		var damage *record.DamageError
		require.ErrorAs(t, err, &damage, name)
		assert.Equal(t, 3, damage.Line, name)
		assert.Len(t, r.Steps(), 1, name)
	}
}

func TestASaveFromANewerVersionSaysSo(t *testing.T) {
	_, err := record.Parse([]byte(`{"kommandant":3,"table":"of another shape"}`))
	require.ErrorContains(t, err, "newer Kommandant")
	_, err = record.Parse([]byte("round = 2"))
	require.ErrorContains(t, err, "not a Kommandant save")
}

func TestASaveThatWentThroughAnEditorStillOpens(t *testing.T) {
	s := startDuel(t, fight...)
	crlf := bytes.ReplaceAll(s.Bytes(), []byte("\n"), []byte("\r\n\r\n"))
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
	require.NoError(t, err)
	for _, data := range [][]byte{append([]byte("\ufeff"), crlf...), wide, bytes.ReplaceAll(s.Bytes(), []byte("\n"), []byte("\r"))} {
		assert.True(t, record.IsSave(data))
		r, err := record.Parse(data)
		require.NoError(t, err)
		assert.Equal(t, string(s.Bytes()), string(r.Bytes()))
	}
}

func TestVerifyNamesTheFirstStepThatDiffers(t *testing.T) {
	honest := string(startDuel(t, "roll 2", "move ада 10 10", "attack ада bo").Bytes())
	for want, forged := range map[string]string{
		"line 2: roll 2: its dice are not":        regexp.MustCompile(`"seed":"..`).ReplaceAllString(honest, `"seed":"00`),
		"line 3: done ада: the save has":          strings.Replace(honest, `"move ада 10 10"`, `"done ада"`, 1),
		"line 3: move bo 10 10: the rules refuse": strings.Replace(honest, `"move ада 10 10"`, `"move bo 10 10"`, 1),
		"line 4: attack ада bo: the save":         strings.Replace(honest, `"against":14`, `"against":2`, 1),
		"the save is of rules revision -2, ":      strings.NewReplacer(`"against":14`, `"against":2`, `"rules_revision":`, `"rules_revision":-`).Replace(honest),
	} {
		r, err := record.Parse([]byte(forged))
		require.NoError(t, err, "a replay runs no rules")
		_, err = r.Verify()
		assert.ErrorContains(t, err, want)
	}
}

func TestASaveOverTheLimitIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.jsonl")
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	require.NoError(t, os.Truncate(path, record.MaxSize+1))
	_, err := record.Read(path)
	assert.ErrorContains(t, err, "limit of 64 MB")
}

func TestALineThatWouldTakeGigabytesIsRefusedUndecoded(t *testing.T) {
	crowd := strings.Repeat("{},", 100_000) + "{}]"
	_, err := record.Parse([]byte(`{"kommandant":1,"table":{"models":[` + crowd + "}}\n"))
	require.EqualError(t, err, "line 1: it holds more items than the limit of 100000")
	_, err = record.Parse(append(startDuel(t).Bytes(), `{"n":1,"events":[`+crowd+"}\n"...))
	require.EqualError(t, err, "line 2 is damaged: it holds more items than the limit of 100000")
}

func TestAFullSaveRefusesAnActionAndStillVerifies(t *testing.T) {
	s := startDuel(t)
	s.Fill(150)
	_, err := s.Do(sim.Action{Verb: sim.Roll, N: 12})
	require.ErrorContains(t, err, "a save may have 50000 lines and 64 MB")
	s.Fill(1000)
	typeIn(t, s, "roll 12")
	_, err = s.Verify()
	assert.NoError(t, err)
}

func TestASeedSlippedIntoAnActionsLineDoesNotExcuseItsDice(t *testing.T) {
	honest := string(startDuel(t, "roll 12").Bytes())
	forged := regexp.MustCompile(`"seed":"..`).ReplaceAllString(honest, `"seed":"00`)
	r, err := record.Parse([]byte(strings.Replace(forged, `{"n":1,`, `{"n":1,"seed":"`+strings.Repeat("0", 64)+`",`, 1)))
	require.NoError(t, err)
	_, err = r.Verify()
	assert.ErrorContains(t, err, "its dice are not")
}
