// Command kommandant is a virtual table for the four-player Kommandant scenario.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"reflect"

	"github.com/alecthomas/kong"
)

// commands is the command line. Each command has a file, with a Run method and a
// Help method that gives an example.
type commands struct {
	Start      bareCommand       `cmd:"" default:"1" hidden:"" help:"Open the start screen."`
	Play       playCommand       `cmd:"" help:"Open the window, on the start screen or a saved game."`
	Host       hostCommand       `cmd:"" help:"Serve tables to players on other machines."`
	Join       joinCommand       `cmd:"" help:"Open the window on a hosted table."`
	Balance    balanceCommand    `cmd:"" help:"Let bots play many games, and say whether the scenario is fair."`
	Army       armyCommand       `cmd:"" help:"Read and check an army list."`
	Catalog    catalogCommand    `cmd:"" help:"Get the cards that give a list its stats and bases."`
	Odds       oddsCommand       `cmd:"" help:"Print the exact chances of an attack."`
	Run        runCommand        `cmd:"" help:"Referee typed actions, or let bots play."`
	Replay     replayCommand     `cmd:"" help:"Watch a saved game, or print or draw it."`
	Verify     verifyCommand     `cmd:"" help:"Play a saved game through the rules again."`
	Campaign   campaignCommand   `cmd:"" help:"Run a campaign: players, a hex map, matches and reports."`
	Referee    refereeCommand    `cmd:"" help:"Rule on a chain of command, or on a command group in melee."`
	Settings   settingsCommand   `cmd:"" help:"List the settings of the scenario, as a file for --scenario."`
	Completion completionCommand `cmd:"" help:"Print a script that completes commands and flags in your shell."`

	Version kong.VersionFlag `help:"Print the version."`
}

// Exit codes.
const (
	exitRefused = 1
	exitUsage   = 2
)

// usageError is a wrong command line, and exits with exitUsage. Commands return one
// for mistakes that the parser cannot see.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() { os.Exit(execute(os.Args[1:])) }

func newParser(c *console) *kong.Kong {
	return kong.Must(&commands{}, kong.Name("kommandant"), kong.Writers(c.out, c.log), kong.Vars{"version": versionText()},
		kong.Description("A virtual table for the four-player Warmachine scenario Kommandant."),
		kong.KindMapper(reflect.Int, wholeNumber), kong.KindMapper(reflect.Uint64, wholeNumber),
		kong.TypeMapper(reflect.TypeFor[[]string](), commaList),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}))
}

func execute(args []string) int {
	c := newConsole()
	chosen, err := newParser(c).Parse(args)
	if wrong, ok := errors.AsType[*kong.ParseError](err); ok {
		chosen = wrong.Context
	}
	if err == nil {
		err = checkRepeats(chosen)
		reportRepeatedSettings(chosen, c.log)
	}
	if err != nil {
		err = usageError{err}
	} else if err = cmp.Or(chosen.Run(c), c.out.err); err == nil {
		return 0
	}
	if _, wrong := errors.AsType[usageError](err); wrong {
		fmt.Fprintf(c.log, "%v\nRun \"%s --help\" for the usage.\n", err, commandName(chosen))
		return exitUsage
	}
	fmt.Fprintln(c.log, err)
	return exitRefused
}

// commandName returns as much of a command as was typed: "kommandant campaign join".
func commandName(chosen *kong.Context) string {
	if chosen == nil || chosen.Selected() == nil || chosen.Selected().Hidden {
		return "kommandant"
	}
	return chosen.Selected().FullPath()
}
