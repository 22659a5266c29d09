package escape_test

import (
	"os/exec"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

func TestUsersTextStaysText(t *testing.T) {
	assert.Equal(t, "�[2JЁж\n�", escape.Text("\x1b[2JЁж\n\u202e"))
	assert.Equal(t, "'=1+1", escape.Cell("\t=1+1"))
	assert.Equal(t, `\<script\> \| \[a\](b)`, escape.Markdown("<script> |\n[a](b)"))
}

func TestAShellReadsAQuotedWordBack(t *testing.T) {
	shell := testenv.Need(t, "sh")
	if runtime.GOOS == "windows" {
		t.Skip("words are quoted for the command prompt there")
	}
	for _, word := range []string{"saves/game.jsonl", "Ann's $HOME `id` *", `a\b "c"`, "~", ""} {
		out, err := exec.CommandContext(t.Context(), shell, "-c", "printf '[%s]' "+escape.ShellWord(word)).Output()
		require.NoError(t, err)
		assert.Equal(t, "["+word+"]", string(out))
	}
}
