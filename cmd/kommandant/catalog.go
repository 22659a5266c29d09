package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/army/download"
)

type catalogCommand struct {
	Get catalogGetCommand `cmd:"" help:"Download the public cards, and use them from now on."`
}

func (*catalogCommand) Help() string { return "Example:\n\n  kommandant catalog get" }

type catalogGetCommand struct {
	Yes  bool   `help:"Do not ask first."`
	From string `placeholder:"URL" help:"A mirror, with each file at URL/OWNER/REPOSITORY/COMMIT/PATH. Default: $KOMMANDANT_MIRROR, or GitHub."`
}

func (*catalogGetCommand) Help() string {
	return "It says what it would fetch, from where and whose that is, and asks first.\n\nExample:\n\n  kommandant catalog get"
}

func (g *catalogGetCommand) Run(c *console) error {
	plan, err := download.New(g.From, download.Public)
	if err != nil {
		return usageError{err}
	}
	fmt.Fprintf(c.log, "%s\n\n", plan.Describe())
	if !g.Yes && !c.agrees("Download them?") {
		return errors.New("nothing was downloaded: answer y, or add --yes")
	}
	bar := progressbar.NewOptions64(plan.Size(), progressbar.OptionSetWriter(c.progress), progressbar.OptionShowBytes(true),
		progressbar.OptionClearOnFinish(), progressbar.OptionSetVisibility(isTerminal(c.progress)))
	err = plan.Get(c.ctx, func(bytes int64) { _ = bar.Set64(bytes) }) // A bar that cannot be drawn is no reason to stop.
	_ = bar.Finish()
	if err != nil {
		return err
	}
	catalog, _, err := army.OpenCatalog()
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "Every command and screen now has %d cards, from:\n  %s\n", catalog.Len(), strings.Join(catalog.Files(), "\n  "))
	return nil
}

// agrees asks a question, to which anything but yes is no.
func (c *console) agrees(question string) bool {
	const longestAnswer = 100
	fmt.Fprintf(c.log, "%s [y/N] ", question)
	answer, _ := bufio.NewReader(io.LimitReader(c.in, longestAnswer)).ReadString('\n') // No input is no answer.
	return slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer)))
}
