// Install puts kommandant, with the browser client inside, where go install
// puts programs. Run it in a clone, which can then be deleted:
//
//	go run ./cmd/install
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/kommandant/kommandant/internal/table/webclient"
)

func main() {
	cli := kong.Parse(&struct{}{}, kong.Name("go run ./cmd/install"),
		kong.Description("Installs kommandant, with the browser client inside, in GOBIN (by default ~/go/bin)."))
	cli.FatalIfErrorf(install())
}

func install() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	checkout, err := webclient.FindCheckout()
	if err != nil {
		return fmt.Errorf("run this in a clone of kommandant: %w", err)
	}
	scratch, err := os.MkdirTemp("", "kommandant-install")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	fmt.Fprintln(os.Stderr, "Building the browser client. The first time takes a minute or two.")
	bundle, err := checkout.Build(ctx)
	if err != nil {
		return err
	}
	overlay, err := checkout.Overlay(bundle, scratch)
	if err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Building kommandant.")
	if _, err := checkout.Go(ctx, nil, "install", overlay, "./cmd/kommandant"); err != nil {
		return err
	}
	program, err := checkout.Go(ctx, nil, "list", "-f", "{{.Target}}", "./cmd/kommandant")
	if err != nil {
		return err
	}
	fmt.Println("Installed", program)
	if dir := filepath.Dir(program); !slices.Contains(filepath.SplitList(os.Getenv("PATH")), dir) {
		fmt.Printf("Add %s to your PATH to run it as kommandant.\n", dir)
	}
	return nil
}
