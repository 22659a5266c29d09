package main

import (
	"fmt"
	"net/url"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/host"
)

type hostCommand struct {
	Save      string        `arg:"" optional:"" help:"A saved game to go on with, or where to save a new one."`
	Listen    string        `default:"127.0.0.1:7747" placeholder:"ADDR" help:"Where to listen: by default ${default}, for this machine alone. :7747 is every network, and port 0 a free one."`
	PublicURL string        `placeholder:"URL" help:"Where players reach the host, behind a tunnel or a proxy."`
	Cert      string        `and:"tls" placeholder:"FILE" help:"Serve TLS with this PEM certificate."`
	Key       string        `and:"tls" placeholder:"FILE" help:"The certificate's private key."`
	Tables    int           `default:"1" placeholder:"N" help:"Open tables until N are unfinished."`
	New       bool          `help:"Open one more table, whatever is unfinished."`
	Close     []int         `placeholder:"N" help:"First take these tables off the host. Their saves stay."`
	Catalog   []string      `sep:"none" placeholder:"PATH" help:"Stats for pasted lists, besides the remembered catalogs."`
	Dir       string        `placeholder:"FOLDER" help:"Keep the tables here, not in the data folder."`
	Pace      time.Duration `default:"600ms" help:"How long a bot lets a move be seen."`
	Effort    effortFlag    `placeholder:"N" help:"Have expert bots think N times as hard. Default: 1."`
	NoBrowser bool          `help:"Serve only kommandant join, and build no browser client."`
	settingsFlags
}

func (*hostCommand) Help() string {
	return "Unfinished tables are taken up again, with the same links.\n\nExamples:\n\n" +
		"  kommandant host --listen :7747\n  kommandant host --tables 6 --public-url https://games.example.org"
}

func (h *hostCommand) Run(c *console) (err error) {
	switch {
	case h.Tables < 0 || h.Tables > host.MaxTables:
		return usagef("--tables is %d, and must be from 0 to %d", h.Tables, host.MaxTables)
	case h.Pace < 0 || h.Pace > time.Minute:
		return usagef("--pace is %v, and must be from 0s to 1m", h.Pace)
	}
	rules, err := h.settings()
	if err != nil {
		return err
	}
	if _, err := os.Stat(h.Save); err == nil && h.given() {
		return usagef("%s has its settings already: leave out --set and --scenario", h.Save)
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	server, err := host.Start(host.Config{
		Listen: h.Listen, PublicURL: h.PublicURL, CertFile: h.Cert, KeyFile: h.Key,
		Folder: h.Dir, Catalogs: h.Catalog, Pace: h.Pace, Effort: int(h.Effort), NoBrowser: h.NoBrowser, Log: c.log,
	})
	if err != nil {
		return err
	}
	if err := h.openTables(server, rules); err != nil {
		server.Close()
		return err
	}
	h.printLinks(c, server)
	<-ctx.Done()
	if err := server.Close(); err != nil {
		return err
	}
	fmt.Fprintln(c.log, "Stopped. Run the same command to go on, with the same links.")
	return nil
}

func (h *hostCommand) openTables(server *host.Host, rules sim.Settings) error {
	for _, number := range h.Close {
		if err := server.CloseTable(number); err != nil {
			return err
		}
	}
	wanted := h.Tables
	if h.Save != "" {
		t, err := server.Open(rules, h.Save)
		if err != nil {
			return err
		}
		if t.Finished {
			wanted--
		}
	}
	running := len(slices.DeleteFunc(server.Tables(), func(t host.Table) bool { return t.Finished || h.given() && t.Rules != rules }))
	if h.New {
		wanted = max(wanted, running+1)
	}
	for range wanted - running {
		if _, err := server.Open(rules, ""); err != nil {
			return err
		}
	}
	return nil
}

func (h *hostCommand) printLinks(c *console, server *host.Host) {
	for _, t := range server.Tables() {
		if t.Finished {
			continue
		}
		fmt.Fprintf(c.out, "Table %d. %s. Saved as %s\n", t.Number, t.Status, t.Save)
		for i, p := range t.Players {
			if p.Unused {
				continue
			}
			name := ""
			if p.Name != "" {
				name = "  " + p.Name
			}
			fmt.Fprintf(c.out, "  Player %d    %s%s\n", i+1, p.Link, name)
		}
		fmt.Fprintf(c.out, "  Spectators  %s\n\n", t.Watch)
	}
	fmt.Fprintf(c.out, "All tables and replays: %s\n", server.ClubLink())

	if err := server.NoBrowser(); err != nil && !h.NoBrowser {
		fmt.Fprintf(c.log, "\nThe links do not open in a browser: %v.\n", err)
	}
	if u, err := url.Parse(server.ClubLink()); err == nil && slices.Contains([]string{"127.0.0.1", "::1", "localhost"}, u.Hostname()) {
		fmt.Fprintln(c.log, "\nThese links work only on this machine. Add --listen :7747 for your network, or --public-url for the internet.")
	}
	fmt.Fprintln(c.log, "Send each player one link. Ctrl+C stops the host, and the same command goes on.")
}
