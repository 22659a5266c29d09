package files_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/support/files"
)

func TestEveryUsualEncodingReadsAsTheSameText(t *testing.T) {
	for _, data := range []string{
		"é a\nb", "\x1b[1;32mé\x1b[0m a\nb", "\ufeffé a\r\nb", "e\u0301\u00a0a\rb", "\xe9 a\r\nb",
		"\xff\xfe\xe9\x00 \x00a\x00\n\x00b\x00", "\x00\xe9\x00 \x00a\x00\n\x00b",
	} {
		text, err := files.Decode([]byte(data))
		require.NoError(t, err)
		assert.Equal(t, "é a\nb", text, "%q", data)
	}
}

func TestBinaryAndOversizedFilesAreRefused(t *testing.T) {
	_, err := files.Decode([]byte("PK\x03\x04\x00\x00\x00\x00word/document.xml"))
	require.ErrorContains(t, err, "not a text file")
	_, err = files.ReadTextFrom(strings.NewReader(strings.Repeat("x", files.MaxSize+1)))
	require.ErrorContains(t, err, "limit of 4 MB")
}

func TestTOMLPastALimitIsRefusedBeforeItIsDecoded(t *testing.T) {
	for want, text := range map[string]string{
		"line 1: nested deeper":   strings.Repeat("a.", 99) + "a = 1",
		"line 501: more keys":     strings.Repeat("a = {}\n", 600),
		"line 2001: more heading": strings.Repeat("[a]\n", 3000),
		"more tables":             strings.Repeat("[[model]]\n", 50_000),
		"it has 500001 lines":     strings.Repeat("\n", 500_001),
		"line 101: more settings": strings.Repeat(strings.Repeat("a.", 19)+"a = 1\n", 400),
		"more values":             "a = [" + strings.Repeat("1,", 400_000),
	} {
		require.ErrorContains(t, files.DecodeTOML(text, new(map[string]any)), want)
	}
	quoted := strings.Repeat("[.", 99)
	assert.NoError(t, files.DecodeTOML("a = \"\\\""+quoted+"\" # "+quoted+"\nb = '''\n"+quoted+"'''", new(map[string]any)))
}

func TestTheFirstUnknownKeyIsNamedWhereverItStands(t *testing.T) {
	type stats struct{ SPD int }
	type model struct {
		stats
		Guns []struct {
			Range int `toml:"max_range"`
		}
		Notes  map[string]*stats
		hidden int //nolint:unused // No key may reach it.
	}
	const known = "[[model]]\nspd = 1\nguns = [{ MAX_range = 1 }]\nnotes.any = { spd = 2 }\n"
	for tail, want := range map[string]string{
		"[[model]]\nspeed = 1\nzap = 1":                 `line 6: unknown key "speed"`,
		"[[model]]\nguns = [{},\n{ range = 1 }]":        `line 7: unknown key "range"`,
		"[model.notes.other]\nspd = 1\n[[model.wings]]": `line 7: unknown key "wings"`,
		"notes.more.def = 1":                            `line 5: unknown key "def"`,
		"hidden = 1":                                    `line 5: unknown key "hidden"`,
	} {
		require.EqualError(t, files.DecodeTOML(known+tail, &struct{ Model []model }{}), want)
	}
	assert.NoError(t, files.DecodeTOML(known, &struct{ Model []model }{}))
}

func TestOnlyTheItemsOfJSONArraysCount(t *testing.T) {
	data := []byte(`{"a": [1, {"b": "\",[,", "c": [2, 3]}], "d": 4}`)
	require.NoError(t, files.CheckJSON(data, 4))
	assert.ErrorContains(t, files.CheckJSON(data, 3), "limit of 3")
}

func TestAnAccentFarIntoAFileDecidesItsEncoding(t *testing.T) {
	start := strings.Repeat("plain ", 1000)
	for _, accent := range []string{"é", "\xe9"} {
		text, err := files.Decode([]byte(start + accent))
		require.NoError(t, err)
		assert.Equal(t, start+"é", text)
	}
}

func TestMistypedTOMLSaysWhatToWrite(t *testing.T) {
	for line, want := range map[string]string{
		"range = 1,5":               "write range = 1.5",
		"a = { b = 1, c = 2,5 }":    "write c = 2.5",
		"games = 10,000":            "write games = 10000",
		"at = 24, 19":               "write at = [24, 19]",
		"at = (24, 19.5)":           "write at = [24, 19.5]",
		"range = 12″":               "no unit: write 12",
		`at = [12", 3]`:             "no unit: write 12",
		"base = 30mm":               "no unit: write 30",
		"def = −2":                  "write -2",
		"range = .5":                "write 0.5",
		"tough = Yes":               "write tough = true",
		"name = Captain Reed":       `write name = "Captain Reed"`,
		"type = trooper":            `write type = "trooper"`,
		`a = { b = "x", c = sw }`:   `write c = "sw"`,
		"traits = [tough, stealth]": `write "tough"`,
		`list = "C:\Users\a.txt"`:   `write 'C:\Users\a.txt'`,
		"round: 2":                  "write round = 2",
		"round 2":                   "write round = 2",
		"army points = 2":           "write army_points",
		"round = 2,":                "does not end in a comma",
		"round =":                   "round has no value",
		`name = "Reed`:              "quote is not closed",
		"at = [24 19]":              "comma between the values",
		"* a = 1":                   "write a key, = and a value",
	} {
		err := files.DecodeTOML("first = 1\n"+line+"\n", new(map[string]any))
		if assert.ErrorContains(t, err, want, line) {
			assert.True(t, strings.HasPrefix(err.Error(), "line 2: "), err)
		}
	}
}
