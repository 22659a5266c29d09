package main

import (
	"errors"
	"os/exec"
	"regexp"
	"strconv"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"kommandant": main}) }

// TestScripts runs the command as a user would, with no display and an empty home.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("KOMMANDANT_HOME", env.WorkDir+"/data")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits is the script command "exits CODE PROGRAM ARG…".
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit %d, want %s", code, args[0])
	}
}

func TestEveryCommandHasAnExampleThatItsParserTakes(t *testing.T) {
	example, word := regexp.MustCompile(`kommandant([^\n|>)]*)`), regexp.MustCompile(`"[^"]*"|\S+`)
	for _, command := range nodesThat(model(), func(n *kong.Node) bool { return n.Type == kong.CommandNode }) {
		examples := example.FindAllStringSubmatch(command.Detail, -1)
		assert.NotEmpty(t, examples, command.Path())
		for _, found := range examples {
			chosen, err := newParser(newConsole()).Parse(word.FindAllString(found[1], -1))
			require.NoError(t, err, found[0])
			assert.Contains(t, chosen.Selected().Path(), command.Path())
		}
	}
}
