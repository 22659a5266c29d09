package conventions

import (
	"go/ast"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The linter sees only the files of one system, and passes over several common methods.
func TestEveryPublicNameHasADocComment(t *testing.T) {
	for dir, files := range sources(t) {
		if !isPublic(dir) {
			continue
		}
		assert.True(t, slices.ContainsFunc(files, func(f *ast.File) bool { return f.Doc != nil }), "package %s", dir)
		for _, file := range files {
			assert.Empty(t, undocumented(file), dir)
		}
	}
}

func undocumented(file *ast.File) (names []string) {
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			if name := d.Name.Name; d.Doc == nil && d.Name.IsExported() && name != "String" && name != "Error" && isOfExportedType(d) {
				names = append(names, name)
			}
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				switch s := spec.(type) {
				case *ast.TypeSpec:
					if d.Doc == nil && s.Doc == nil && s.Name.IsExported() {
						names = append(names, s.Name.Name)
					}
				case *ast.ValueSpec:
					if d.Doc == nil && s.Doc == nil && s.Comment == nil && slices.ContainsFunc(s.Names, (*ast.Ident).IsExported) {
						names = append(names, s.Names[0].Name)
					}
				}
			}
		}
	}
	return names
}

func isOfExportedType(f *ast.FuncDecl) bool {
	if f.Recv != nil {
		for node := range ast.Preorder(f.Recv.List[0].Type) {
			if name, ok := node.(*ast.Ident); ok {
				return name.IsExported()
			}
		}
	}
	return true
}
