// Package webclient builds, embeds and serves the browser client.
package webclient

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"os/exec"
)

// Bundle is the browser client, built.
type Bundle struct {
	Program []byte // WebAssembly, gzipped
	Runtime []byte // the wasm_exec.js of the toolchain that compiled it
}

const (
	programName = "kommandant.wasm.gz"
	runtimeName = "wasm_exec.js"
)

//go:embed built
var built embed.FS

// Source gets a bundle, which can take a minute.
type Source func(context.Context) (Bundle, error)

// Locate returns the client inside this program or, failing that, the one that
// its checkout builds. If there is neither, the error says how to get one.
func Locate() (Source, error) {
	if _, err := built.ReadFile("built/" + runtimeName); err == nil {
		return embedded, nil
	}
	checkout, err := FindCheckout()
	if err == nil {
		if _, err = exec.LookPath("go"); err == nil {
			return func(ctx context.Context) (Bundle, error) { return checkout.Build(ctx) }, nil
		}
		err = errors.New("there is no go command to build one")
	}
	return nil, fmt.Errorf("this copy of kommandant has no browser client, and %w. "+
		"Players can still use `kommandant join LINK`. "+
		"For a copy with the browser client, run `go run ./cmd/install` in a clone", err)
}

func embedded(context.Context) (Bundle, error) {
	program, err := built.ReadFile("built/" + programName)
	if err != nil {
		return Bundle{}, err
	}
	runtime, err := built.ReadFile("built/" + runtimeName)
	return Bundle{Program: program, Runtime: runtime}, err
}
