package conventions

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const module = "github.com/kommandant/kommandant/"

// positions places the nodes that sources returns.
var positions = token.NewFileSet()

// sources returns each folder's code, for any system, tests aside.
func sources(t *testing.T) map[string][]*ast.File {
	t.Helper()
	found := map[string][]*ast.File{}
	require.NoError(t, fs.WalkDir(os.DirFS("../.."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.ContainsAny(entry.Name()[:1], "._") {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(positions, "../../"+name, nil, parser.ParseComments|parser.SkipObjectResolution)
		found[path.Dir(name)] = append(found[path.Dir(name)], file)
		return err
	}))
	require.NotEmpty(t, found["sim"])
	return found
}
