// Release builds an archive of kommandant, with the browser client inside, for
// each platform:
//
//	go run ./cmd/release
package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/kommandant/kommandant/internal/table/webclient"
)

const platforms = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

type release struct {
	Out     string   `default:"dist" type:"path" help:"The folder for the archives. It must be new or empty."`
	Only    []string `default:"${platforms}" enum:"${platforms}" placeholder:"OS/ARCH" help:"Build only for these."`
	Version string   `placeholder:"NAME" help:"What --version prints. By default, Go takes it from the commit and its tag."`
	Trim    bool     `default:"true" negatable:"" help:"Leave this machine's paths out. Without it, more of the build cache is used."`

	checkout webclient.Checkout
	scratch  string
	overlay  string
}

func main() {
	cli := kong.Parse(&release{}, kong.Name("go run ./cmd/release"), kong.Vars{"platforms": platforms},
		kong.Description("Builds release archives for Linux, macOS and Windows, with the browser client inside."))
	cli.FatalIfErrorf(cli.Run())
}

func (r *release) Run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if r.checkout, err = webclient.FindCheckout(); err != nil {
		return fmt.Errorf("run this in a clone of kommandant: %w", err)
	}
	if old, _ := os.ReadDir(r.Out); len(old) > 0 {
		return fmt.Errorf("%s is not empty: remove it, or name another folder with --out", r.Out)
	}
	if err := os.MkdirAll(r.Out, 0o755); err != nil {
		return err
	}
	if r.scratch, err = os.MkdirTemp("", "kommandant-release"); err != nil {
		return err
	}
	defer os.RemoveAll(r.scratch)

	fmt.Fprintln(os.Stderr, "Building the browser client.")
	bundle, err := r.checkout.Build(ctx, r.trimFlag())
	if err != nil {
		return err
	}
	if r.overlay, err = r.checkout.Overlay(bundle, r.scratch); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range r.Only {
		fmt.Fprintf(os.Stderr, "Building for %s.\n", platform)
		name, archive, err := r.build(ctx, platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(r.Out, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(r.Out, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(r.Out, "SHA256SUMS"), sums, 0o644)
}

func (r *release) trimFlag() string { return fmt.Sprint("-trimpath=", r.Trim) }

// build returns the name and the content of a platform's archive.
func (r *release) build(ctx context.Context, platform string) (string, []byte, error) {
	system, arch, _ := strings.Cut(platform, "/")
	env := []string{"GOOS=" + system, "GOARCH=" + arch}
	program := "kommandant"
	suffix := ".tar.gz"
	pack := packTar
	if system == "windows" {
		program = "kommandant.exe"
		suffix = ".zip"
		pack = packZip
	}
	built := filepath.Join(r.scratch, program)
	link := "-ldflags=-s -w -X 'main.version=" + r.Version + "'"
	_, err := r.checkout.Go(ctx, env, "build", r.trimFlag(), link, r.overlay, "-o", built, "./cmd/kommandant")
	if err != nil {
		return "", nil, err
	}
	binary, err := os.ReadFile(built)
	if err != nil {
		return "", nil, err
	}
	files, err := documents(ctx, r.checkout, env)
	if err != nil {
		return "", nil, err
	}
	folder := "kommandant-" + strings.Replace(system, "darwin", "macos", 1) + "-" + arch
	archive, err := pack(folder, append(files, file{program, 0o755, binary}), time.Now())
	return folder + suffix, archive, err
}
