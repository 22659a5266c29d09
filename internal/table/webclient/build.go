package webclient

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// Checkout is the folder of a clone of this project.
type Checkout string

// FindCheckout returns the clone from which this program was compiled, if it
// is still there.
func FindCheckout() (Checkout, error) {
	_, source, _, _ := runtime.Caller(0)
	root := filepath.Join(source, "..", "..", "..", "..")
	if !filepath.IsAbs(root) {
		// Under -trimpath only the module's name is left, so ask whether we are in its folder.
		root, _ = Checkout("").Go(context.Background(), nil, "list", "-m", "-f", "{{.Dir}}", filepath.ToSlash(root))
	}
	// The module cache names its folders path@version.
	cached := strings.Contains(filepath.Base(root), "@v")
	if _, err := os.Stat(filepath.Join(root, "go.mod")); err != nil || cached || !filepath.IsAbs(root) {
		return "", errors.New("the clone that it was compiled from is not here")
	}
	return Checkout(root), nil
}

// Go runs the go command in c, with more in its environment, and returns what
// it printed.
func (c Checkout) Go(ctx context.Context, env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Env = string(c), append(append(os.Environ(), "CGO_ENABLED=0"), env...)
	var problems bytes.Buffer
	cmd.Stderr = &problems
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(problems.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

// Build compiles the browser client, with more flags for go build.
func (c Checkout) Build(ctx context.Context, flags ...string) (Bundle, error) {
	dir, err := os.MkdirTemp("", "kommandant-web")
	if err != nil {
		return Bundle{}, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "client.wasm")
	args := append(append([]string{"build", "-ldflags=-s -w", "-o", program}, flags...), "./cmd/kommandant-web")
	if _, err := c.Go(ctx, []string{"GOOS=js", "GOARCH=wasm"}, args...); err != nil {
		return Bundle{}, err
	}
	root, err := c.Go(ctx, nil, "env", "GOROOT")
	if err != nil {
		return Bundle{}, err
	}
	var b Bundle
	if b.Runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", runtimeName)); err != nil {
		return Bundle{}, err
	}
	b.Program, err = gzipFile(program)
	return b, err
}

func gzipFile(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err = w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// Overlay writes b into the folder scratch, and returns the flag that makes go
// build embed it without touching the checkout.
func (c Checkout) Overlay(b Bundle, scratch string) (string, error) {
	replace := map[string]string{}
	for name, data := range map[string][]byte{programName: b.Program, runtimeName: b.Runtime} {
		path := filepath.Join(scratch, name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			return "", err
		}
		replace[filepath.Join(string(c), "internal", "table", "webclient", "built", name)] = path
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	path := filepath.Join(scratch, "overlay.json")
	return "-overlay=" + path, os.WriteFile(path, overlay, 0o600)
}
