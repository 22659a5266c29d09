package conventions

import (
	"flag"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const apiFile = "testdata/api.txt"

var update = flag.Bool("update", false, "add new names to "+apiFile)

func TestTheExportedAPIIsAsReleased(t *testing.T) {
	var api []string
	for _, p := range publicPackages(t) {
		api = append(api, describe(p)...)
	}
	slices.Sort(api)
	for _, line := range api {
		assert.False(t, namesHidden(line), "other programs cannot name a type in this: %s", line)
	}
	text, err := os.ReadFile(apiFile)
	require.NoError(t, err)
	released := strings.FieldsFunc(string(text), func(c rune) bool { return c == '\n' || c == '\r' })
	if gone := without(released, api); len(gone) > 0 {
		t.Errorf("other programs rely on these, which are gone or changed:\n%s", strings.Join(gone, "\n"))
	}
	added := without(api, released)
	if *update {
		// It only adds: a line that is gone is a broken promise.
		all := slices.Sorted(slices.Values(append(released, added...)))
		require.NoError(t, os.WriteFile(apiFile, []byte(strings.Join(all, "\n")+"\n"), 0o644))
	} else if len(added) > 0 {
		t.Errorf("these are new; if they are to be kept for good, run this test with -update:\n%s", strings.Join(added, "\n"))
	}
}

func without(lines, others []string) []string {
	known := map[string]bool{}
	for _, line := range others {
		known[withPlainResults(line)] = true
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return known[withPlainResults(line)] })
}

var (
	compilersName = regexp.MustCompile(`#rv\d+ `)
	loneResult    = regexp.MustCompile(`\) \(([^(),]+)\)$`)
)

// withPlainResults drops what is left of a result's name, which the compiler gives to some
// and which no caller sees.
func withPlainResults(line string) string {
	return loneResult.ReplaceAllString(compilersName.ReplaceAllString(line, ""), ") $1")
}

var (
	hiddenType = regexp.MustCompile(`\binternal[/.]|\w\.[a-z]`)
	aliasLine  = regexp.MustCompile(`^\S+ type \w+ = `)
)

// namesHidden reports whether a line has an internal or unexported type, but by an alias.
func namesHidden(line string) bool {
	return hiddenType.MatchString(line) && !aliasLine.MatchString(line)
}

func isPublic(dir string) bool {
	parts := strings.Split(dir, "/")
	return parts[0] != "cmd" && !slices.Contains(parts, "internal") && !slices.Contains(parts, "testdata")
}

// publicPackages returns what other programs can import, as the compiler sees it.
func publicPackages(t *testing.T) (packages []*types.Package) {
	list := []string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}
	for dir := range sources(t) {
		if isPublic(dir) {
			list = append(list, module+dir)
		}
	}
	out, err := exec.CommandContext(t.Context(), "go", list...).Output()
	require.NoError(t, err)
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		p, err := importer.ForCompiler(token.NewFileSet(), "gc", func(string) (io.ReadCloser, error) { return os.Open(file) }).Import(path)
		require.NoError(t, err)
		packages = append(packages, p)
	}
	return packages
}

// describer writes a package's API, a line to a name.
type describer struct {
	pkg   *types.Package
	lines []string
}

func describe(p *types.Package) []string {
	d := describer{pkg: p}
	for _, name := range p.Scope().Names() {
		if token.IsExported(name) {
			d.object(p.Scope().Lookup(name))
		}
	}
	return d.lines
}

func (d *describer) add(format string, args ...any) {
	d.lines = append(d.lines, strings.TrimPrefix(d.pkg.Path(), module)+" "+fmt.Sprintf(format, args...))
}

func (d *describer) object(o types.Object) {
	switch o := o.(type) {
	case *types.Const:
		// The numbers of an enumeration are fixed. A limit or a revision may rise.
		if named, ok := o.Type().(*types.Named); ok && named.Obj().Pkg() == d.pkg {
			d.add("const %s %s = %v", o.Name(), d.spell(named), o.Val())
		} else {
			d.add("const %s %s", o.Name(), d.spell(o.Type()))
		}
	case *types.Var:
		d.add("var %s %s", o.Name(), d.spell(o.Type()))
	case *types.Func:
		d.add("func %s%s", o.Name(), strings.TrimPrefix(d.spell(o.Type()), "func"))
	case *types.TypeName:
		d.definition(o)
	}
}

func (d *describer) definition(o *types.TypeName) {
	t := types.Unalias(o.Type())
	fields, isStruct := t.Underlying().(*types.Struct)
	switch {
	case o.IsAlias():
		d.add("type %s = %s", o.Name(), d.spell(t))
	case isStruct && types.Comparable(t):
		d.add("type %s struct, comparable", o.Name())
	case isStruct:
		d.add("type %s struct", o.Name())
	default:
		d.add("type %s %s", o.Name(), d.spell(t.Underlying()))
	}
	if named, ok := o.Type().(*types.Named); ok {
		for p := range named.TypeParams().TypeParams() {
			d.add("parameter %s[%v] %s", o.Name(), p, d.spell(p.Constraint()))
		}
	}
	if isStruct {
		d.fields(o.Name(), fields)
	}
	ofValue := types.NewMethodSet(t)
	for m := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		star := "*"
		if m.Obj().Exported() {
			if ofValue.Lookup(nil, m.Obj().Name()) != nil {
				star = ""
			}
			d.add("method (%s%s) %s%s", star, o.Name(), m.Obj().Name(), strings.TrimPrefix(d.spell(m.Type()), "func"))
		}
	}
}

func (d *describer) fields(owner string, s *types.Struct) {
	for f := range s.Fields() {
		if inner, ok := f.Type().Underlying().(*types.Struct); ok && f.Embedded() && !f.Exported() {
			d.fields(owner, inner)
		} else if f.Embedded() && f.Exported() {
			d.add("field %s embeds %s", owner, d.spell(f.Type()))
		} else if f.Exported() {
			d.add("field %s %s %s", owner, f.Name(), d.spell(f.Type()))
		}
	}
}

// parameterName matches a name before a type in a signature. Such names may change.
var parameterName = regexp.MustCompile(`([(,] ?)(?:[\pL_][\pL\pN_]*) ([^ |])`)

func (d *describer) spell(t types.Type) string {
	text := types.TypeString(t, func(p *types.Package) string {
		if strings.HasPrefix(p.Path(), module) {
			return strings.TrimPrefix(p.Path(), module)
		}
		return p.Name()
	})
	return parameterName.ReplaceAllString(text, "$1$2")
}

func TestTheChecksOfTheAPICanFail(t *testing.T) {
	const source = `package p
		type hidden struct{ Promoted int }
		// T has a comment.
		type T struct{ hidden; Leak []*hidden }
		func (*T) Do(first, second int, each func(n int) bool) (err error)`
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", source, parser.ParseComments)
	require.NoError(t, err)
	p, err := (&types.Config{IgnoreFuncBodies: true}).Check(module+"p", files, []*ast.File{file}, nil)
	require.NoError(t, err)

	lines := describe(p)
	assert.Equal(t, []string{
		"p type T struct", "p field T Promoted int", "p field T Leak []*p.hidden", "p method (*T) Do(int, int, func(int) bool) (error)",
	}, lines)
	assert.Equal(t, lines[2:3], slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !namesHidden(line) }))
	named := []string{"p func F() (#rv1 error)", "p func G() (int)"}
	assert.Equal(t, named[1:], without(named, []string{"p func F() error", "p func G() error"}))
	assert.True(t, namesHidden("p func F(*internal/record.Record)"))
	assert.Equal(t, []string{"Do"}, undocumented(file))
}
