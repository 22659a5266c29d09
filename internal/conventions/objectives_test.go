package conventions

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Settings.Zone, Settings.Flag, State.Flags and their scorers describe only the published
// scenario, and stay for the programs that use them. On any other table they would be
// silently wrong, so our own code asks State.Zones and State.AllFlags.
func TestOnlyTheRefereeKnowsThePublishedZoneAndFlags(t *testing.T) {
	for dir, files := range sources(t) {
		// A position spells out which of the published flags stand.
		if dir == "sim" || dir == "sim/notation" {
			continue
		}
		for _, file := range files {
			for _, use := range publishedObjectives(file) {
				t.Errorf("%v: this is only the published scenario's: use Zones, AllFlags or StandingFlags", positions.Position(use))
			}
		}
	}
}

// publishedObjectives goes by names, as checking the module's types would take many seconds.
func publishedObjectives(file *ast.File) (found []token.Pos) {
	excused := map[ast.Expr]bool{}
	for node := range ast.Preorder(file) {
		switch n := node.(type) {
		case *ast.AssignStmt:
			// Nothing outside the referee sets a state's flags, so these are some other type's.
			for _, left := range n.Lhs {
				excused[left] = true
			}
		case *ast.CallExpr:
			excused[n.Fun] = true
			if method, ok := n.Fun.(*ast.SelectorExpr); ok && isPublishedMethod(method.Sel.Name, len(n.Args)) {
				found = append(found, n.Pos())
			}
		case *ast.SelectorExpr:
			if n.Sel.Name == "Flags" && !excused[n] && namesAState(n.X) {
				found = append(found, n.Pos())
			}
		}
	}
	return found
}

func isPublishedMethod(name string, arguments int) bool {
	takes, published := map[string]int{"Zone": 0, "Flag": 1, "ZoneScorer": 0, "FlagScorer": 1}[name]
	return published && arguments == takes
}

// namesAState reports whether an expression ends in one of the module's names for a state.
func namesAState(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.Ident:
		return slices.Contains([]string{"s", "state", "State", "after", "before", "start", "end", "last"}, x.Name)
	case *ast.SelectorExpr:
		return namesAState(x.Sel)
	case *ast.CallExpr:
		return namesAState(x.Fun)
	default:
		return false
	}
}

func TestTheCheckOfObjectivesCanFail(t *testing.T) {
	for code, forbidden := range map[string]bool{
		"s.Rules.Zone()":     true,
		"rules.Flag(seat)":   true,
		"s.Flags.Has(seat)":  true,
		"game.State().Flags": true,
		"v.State.Flags":      true,
		"s.Rules.Flags()":    false,
		"narrate.Flag(s, f)": false,
		"study.Flags":        false,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "p.go", "package p; var _ = "+code, 0)
		require.NoError(t, err)
		assert.Equal(t, forbidden, len(publishedObjectives(file)) > 0, code)
	}
}
