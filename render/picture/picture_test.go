package picture

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/gif"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/render/internal/golden"
	saved "github.com/kommandant/kommandant/sim/record"
)

func commented(t *testing.T, position, comment string) *record.Record {
	game := gametest.Script(t, position, gametest.SkirmishPlay)
	_, err := game.Note(replay.New(game.Record).Pin(4, comment))
	require.NoError(t, err)
	return game.Record
}

func drawn(t *testing.T, write func(io.Writer, *saved.Record, int) error, r *record.Record, steps int) *bytes.Buffer {
	var file bytes.Buffer
	require.NoError(t, write(&file, (*saved.Record)(r), steps))
	return &file
}

func TestAPNGShowsTheRoundThePlayersAndTheComment(t *testing.T) {
	players := `players = { sw = { name = "Nguyễn", army = "Iron Column" }, ne = { name = "Жанна", bot = "greedy" } }`
	img, err := png.Decode(drawn(t, PNG, commented(t, players+gametest.Skirmish, "The charge that clears the zone, and wins the game two turns on."), 4))
	require.NoError(t, err)
	golden.Picture(t, "testdata/moment.png", img)
}

func TestUsersTextStaysTextInAnSVG(t *testing.T) {
	r := commented(t, `players = { sw = { name = "<script>&\"" } }`+gametest.Skirmish, "</text><b>\x1b[2J\uffff")
	var texts []string
	for decoder := xml.NewDecoder(drawn(t, SVG, r, 4)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(t, err)
		switch token := token.(type) {
		case xml.StartElement:
			assert.Contains(t, []string{"svg", "title", "path", "circle", "text"}, token.Name.Local)
		case xml.CharData:
			texts = append(texts, string(token))
		}
	}
	assert.Subset(t, texts, []string{`<script>&"`, "Round 3 of 7", "“</text><b>\ufffd[2J”"})
}

func TestABrowserDrawsTheSVGLikeThePNG(t *testing.T) {
	browser, folder := testenv.Need(t, "chromium"), t.TempDir()
	r := commented(t, gametest.Skirmish, "Bold")
	require.NoError(t, os.WriteFile(filepath.Join(folder, "a.svg"), drawn(t, SVG, r, 4).Bytes(), 0o644))
	args := []string{"--headless", "--disable-gpu", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
		"--user-data-dir=profile", "--window-size=1500,1200", "--hide-scrollbars", "--screenshot=a.png", "a.svg"}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	command := exec.CommandContext(t.Context(), browser, args...)
	command.Dir = folder
	output, err := command.CombinedOutput()
	require.NoError(t, err, string(output))
	shot, err := os.ReadFile(filepath.Join(folder, "a.png"))
	require.NoError(t, err)
	got, err := png.Decode(bytes.NewReader(shot))
	require.NoError(t, err)
	want, err := png.Decode(drawn(t, PNG, r, 4))
	require.NoError(t, err)
	// Of the table, a thousandth may differ: the browser has its own typeface.
	table := want.(*image.RGBA).SubImage(image.Rect(50, 20, 1010, 980))
	assert.Less(t, golden.Differences(table, got, 80), 960*960/1000)
}

func TestAGIFFromPastTheEndIsOneFrame(t *testing.T) {
	film, err := gif.DecodeAll(drawn(t, GIF, commented(t, gametest.Skirmish, "Bold"), 99))
	require.NoError(t, err)
	assert.Len(t, film.Image, 1)
}
