package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/table/webclient"
)

var licenceName = regexp.MustCompile(`(?i)licen[cs]e|^(copying|notice|ofl)`)

// documents returns what goes with the program: the manual and the licences.
func documents(ctx context.Context, checkout webclient.Checkout, env []string) ([]file, error) {
	var files []file
	root := os.DirFS(string(checkout))
	for _, top := range []string{"README.md", "LICENSE", "docs", "assets"} {
		err := fs.WalkDir(root, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || path.Ext(name) == ".go" {
				return err
			}
			if top == "assets" && !licenceName.MatchString(entry.Name()) {
				return nil // The assets themselves are inside the program.
			}
			data, err := fs.ReadFile(root, name)
			files = append(files, file{name, 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	notices, err := libraryLicences(ctx, checkout, env)
	return append(files, file{"THIRD-PARTY.txt", 0o644, notices}), err
}

// libraryLicences returns the licence of Go and of each module in the program.
func libraryLicences(ctx context.Context, checkout webclient.Checkout, env []string) ([]byte, error) {
	const format = `{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	list, err := checkout.Go(ctx, env, "list", "-deps", "-f", format, "./cmd/kommandant")
	if err != nil {
		return nil, err
	}
	var notices []byte
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(list, "\n"))) {
		module, dir, _ := strings.Cut(line, " ")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			notices = fmt.Appendf(notices, "==== %s: %s\n\n%s\n", module, entry.Name(), text)
		}
	}
	return notices, nil
}
