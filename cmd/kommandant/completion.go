package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/balance"
	"github.com/kommandant/kommandant/sim/bot"
)

type completionCommand struct {
	Shell string  `arg:"" enum:"bash,zsh,fish,powershell" help:"One of bash, zsh, fish and powershell."`
	Line  *string `hidden:"" help:"List what can follow this command line. The scripts call it."`
}

func (*completionCommand) Help() string {
	return "Examples, each for the shell's start-up file:\n\n" +
		"  source <(kommandant completion bash)\n  source <(kommandant completion zsh)\n" +
		"  kommandant completion fish | source\n  kommandant completion powershell | Out-String | Invoke-Expression"
}

// Each script hands over the line so far, and falls back on file names.
var completionScripts = map[string]string{
	"bash": `_kommandant() {
  COMPREPLY=($(kommandant completion bash --line="${COMP_LINE:0:COMP_POINT}"))
  [[ ${COMPREPLY[0]} == *= ]] && compopt -o nospace 2>/dev/null
  return 0
}
complete -o default -F _kommandant kommandant`,
	"zsh": `_kommandant() {
  local -a found=(${(f)"$(kommandant completion zsh --line="$LBUFFER")"})
  if (( $#found )); then compadd -- ${found:#*=}; compadd -S '' -- ${(M)found:#*=}; else _files; fi
}
compdef _kommandant kommandant`,
	"fish": `complete -c kommandant -a '(kommandant completion fish --line=(commandline -cp))'`,
	"powershell": `Register-ArgumentCompleter -Native -CommandName kommandant -ScriptBlock {
  param($word, $command, $cursor)
  $line = "$command".PadRight($cursor).Substring(0, $cursor - $command.Extent.StartOffset)
  kommandant completion powershell "--line=$line"
}`,
}

func (cc *completionCommand) Run(c *console, parsed *kong.Context) error {
	if cc.Line == nil {
		_, err := fmt.Fprintln(c.out, completionScripts[cc.Shell])
		return err
	}
	words := strings.Fields(*cc.Line)
	if len(words) < 2 || strings.HasSuffix(*cc.Line, " ") {
		words = append(words, "")
	}
	last := len(words) - 1
	for _, word := range completions(parsed.Model.Node, words[:last], words[last]) {
		if strings.HasPrefix(word, words[last]) {
			fmt.Fprintln(c.out, word)
		}
	}
	return nil
}

// completions returns the words that can come after those typed.
func completions(node *kong.Node, typed []string, partial string) []string {
	previous := ""
	for _, previous = range typed {
		if i := slices.IndexFunc(node.Children, func(n *kong.Node) bool { return n.Name == previous }); i >= 0 {
			node = node.Children[i]
		}
	}
	var words []string
	switch {
	case previous == "--bot" && node.Name == "run" || previous == "--bots" && node.Name == "balance":
		return bot.Names()
	case previous == "--armies":
		return army.Samples()
	case previous == "--scenario":
		return scenario.Keys()
	case previous == "--terrain":
		return balance.Layouts()
	case previous == "--set" || previous == "--sweep" || previous == "--against":
		for _, s := range new(sim.DefaultSettings()).List() {
			words = append(words, s.Name+"=")
		}
	case strings.HasPrefix(partial, "-"):
		flags := slices.Concat(node.AllFlags(true)...)
		if node.DefaultCmd != nil {
			flags = append(flags, node.DefaultCmd.Flags...)
		}
		for _, flag := range flags {
			words = append(words, "--"+flag.Name)
		}
	case previous == "balance":
		return []string{"merge"}
	case previous == "completion":
		return node.Positional[0].EnumSlice()
	default:
		for _, child := range node.Children {
			if !child.Hidden {
				words = append(words, child.Name)
			}
		}
	}
	return words
}
