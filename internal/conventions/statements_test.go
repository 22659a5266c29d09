package conventions

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A reader takes the header of an if or a switch for a question. So the statement before
// its semicolon may only fetch what the question is about.
func TestNoHeaderHidesAnUnrelatedStatement(t *testing.T) {
	for _, files := range sources(t) {
		for _, file := range files {
			for _, header := range crowdedHeaders(file) {
				t.Errorf("%v: put the statement in this header on a line of its own", positions.Position(header))
			}
		}
	}
}

func crowdedHeaders(file *ast.File) (found []token.Pos) {
	for node := range ast.Preorder(file) {
		switch s := node.(type) {
		case *ast.IfStmt:
			if s.Init != nil && !feeds(s.Init, s.Cond) {
				found = append(found, s.Pos())
			}
		case *ast.SwitchStmt:
			if s.Init != nil && !feeds(s.Init, &ast.SwitchStmt{Tag: s.Tag, Body: s.Body}) {
				found = append(found, s.Pos())
			}
		}
	}
	return found
}

// feeds reports whether a statement declares a name, or sets an error, that the test reads.
func feeds(statement ast.Stmt, test ast.Node) bool {
	assignment, ok := statement.(*ast.AssignStmt)
	if !ok {
		return false
	}
	return slices.ContainsFunc(assignment.Lhs, func(left ast.Expr) bool {
		name, ok := left.(*ast.Ident)
		if !ok || !mentions(test, name.Name) {
			return false
		}
		setsError := len(assignment.Rhs) == 1 && (name.Name == "err" || strings.HasSuffix(name.Name, "Err"))
		return assignment.Tok == token.DEFINE || setsError
	})
}

func mentions(within ast.Node, name string) bool {
	for node := range ast.Preorder(within) {
		if ident, ok := node.(*ast.Ident); ok && ident.Name == name {
			return true
		}
	}
	return false
}

func TestTheCheckOfHeadersCanFail(t *testing.T) {
	for header, crowded := range map[string]bool{
		"if n := f(); n > 0":        false,
		"if err = f(); err != nil":  false,
		"switch n := f(); n":        false,
		"if n := f(); ready":        true,
		"if s.n = f(); s.n > 0":     true,
		"if f(); ready":             true,
		"switch count++; direction": true,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "p.go", "package p; func g() { "+header+" {} }", 0)
		require.NoError(t, err)
		assert.Equal(t, crowded, len(crowdedHeaders(file)) > 0, header)
	}
}
