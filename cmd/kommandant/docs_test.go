package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const root = "../.."

var (
	// code matches a fenced block, with its language, or a span.
	code = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```|`([^`]+)`")
	link = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)

	// ourCommand starts a command wherever it stands. Any other is told by its flags.
	ourCommand = regexp.MustCompile(`^(\w+=\S+ )*(kommandant|go|\.ci/run)( |$)`)
	withFlags  = regexp.MustCompile(`^[a-z][\w./-]* (.* )?--?[a-z]`)
	flagName   = regexp.MustCompile(`(?:^| )--([a-z-]+)`)
	remark     = regexp.MustCompile(`\s+#.*`)
	assignment = regexp.MustCompile(`^\w+=\$\(.*\)$`)
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// pages returns the text of the README and of each page of the docs, by path.
func pages(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/*/*.md"} {
		paths, err := filepath.Glob(filepath.Join(root, pattern))
		require.NoError(t, err)
		require.NotEmpty(t, paths, pattern)
		for _, path := range paths {
			texts[path] = read(t, path)
		}
	}
	return texts
}

func model() *kong.Node { return newParser(newConsole()).Model.Node }

// nodesThat returns the commands, from node down, that pass a test.
func nodesThat(node *kong.Node, keep func(*kong.Node) bool) (found []*kong.Node) {
	if keep(node) {
		found = append(found, node)
	}
	for _, child := range node.Children {
		found = append(found, nodesThat(child, keep)...)
	}
	return found
}

// commandsOn returns a page's commands in order, and its fragments of kommandant's
// command line, such as "--seed N" and "replay --json".
func commandsOn(page string) (commands, fragments []string) {
	top := model()
	for _, found := range code.FindAllStringSubmatch(page, -1) {
		language, text := found[1], strings.ReplaceAll(found[2], "\\\n", "")+strings.ReplaceAll(found[3], "\n", " ")
		for line := range strings.Lines(text) {
			line = strings.TrimSpace(remark.ReplaceAllString(line, ""))
			first, _, _ := strings.Cut(line, " ")
			last := len(commands) - 1
			switch {
			case line == "" || line[0] == '#':
			case language == "sh" && last >= 0 && assignment.MatchString(commands[last]):
				commands[last] += "; " + line
			case language == "sh" || ourCommand.MatchString(line):
				commands = append(commands, strings.Split(line, " && ")...)
			case flagName.MatchString(first) || flagName.MatchString(line) && nodesThat(top, func(n *kong.Node) bool { return n.Name == first }) != nil:
				fragments = append(fragments, line)
			case withFlags.MatchString(line) && language != "toml":
				commands = append(commands, line)
			}
		}
	}
	return commands, fragments
}

func TestCommandsAreFoundWhereverTheyStand(t *testing.T) {
	commands, fragments := commandsOn("Run `kommandant\nhost` or `curl -s URL`, with `--seed N`, `replay --json` or `move ID X Y`.\n" +
		"```text\nGOOS=js go vet  # why\nTable 1.\n```\n```sh\nid=$(one)\ntwo \\\n$id\nthree && four\n```")
	assert.Equal(t, []string{"kommandant host", "curl -s URL", "GOOS=js go vet", "id=$(one); two $id", "three", "four"}, commands)
	assert.Equal(t, []string{"--seed N", "replay --json"}, fragments)
}

func TestEveryFlagInTheDocsExists(t *testing.T) {
	top, release := model(), read(t, root+"/cmd/release/main.go")
	for path, page := range pages(t) {
		_, fragments := commandsOn(page)
		for _, fragment := range fragments {
			first, _, _ := strings.Cut(fragment, " ")
			for _, flag := range flagName.FindAllStringSubmatch(fragment, -1) {
				takers := nodesThat(top, func(n *kong.Node) bool {
					return (first[0] == '-' || slices.Contains(strings.Fields(n.Path()), first)) &&
						slices.ContainsFunc(n.Flags, func(f *kong.Flag) bool { return f.Name == flag[1] })
				})
				ofRelease := regexp.MustCompile(`(?im)^\t` + strings.TrimPrefix(flag[1], "no-") + ` .*help:`).MatchString(release)
				assert.True(t, takers != nil || first[0] == '-' && ofRelease, "%s: %s", path, fragment)
			}
		}
	}
}

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	all := pages(t)
	for path, page := range all {
		for _, found := range link.FindAllStringSubmatch(page, -1) {
			target := path
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(path), found[1])
			}
			_, err := os.Stat(target)
			require.NoError(t, err, path)
			if anchor := found[2]; anchor != "" {
				heading := regexp.MustCompile(`(?im)^#+ \W*` + strings.ReplaceAll(anchor, "-", `\W+`) + `\W*$`)
				assert.True(t, heading.MatchString(all[target]), "%s: %s has no heading for #%s", path, target, anchor)
			}
		}
	}
}

func TestEverySourceFileThatTheDocsNameExists(t *testing.T) {
	source := regexp.MustCompile("`((?:assets|cmd|geometry|internal|render|sim)/[a-z_/.-]+?)/?…?`")
	for path, page := range pages(t) {
		for _, found := range source.FindAllStringSubmatch(page, -1) {
			_, err := os.Stat(filepath.Join(root, found[1]))
			assert.NoError(t, err, path)
		}
	}
}
