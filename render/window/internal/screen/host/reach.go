// Package host is the Host screen, which runs a host inside the window, and
// the screen that joins one.
package host

import (
	"errors"
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/table/lan"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim/host"
)

// reach is the answer to "who can join?". It is remembered, so that next week's
// links are this week's.
type reach struct {
	Format    int    `json:"kommandant_host"`
	Who       int    `json:"who"`
	Port      int    `json:"port"`
	PublicURL string `json:"public_url,omitempty"`
}

// The values of reach.Who.
const (
	thisMachine = iota
	thisNetwork
	theInternet
)

const reachFile = "reach.json"

// reachForm asks who can join.
type reachForm struct {
	reach
	addresses []lan.Address
	address   int
	url       ui.Field
}

func newReachForm() reachForm {
	form := reachForm{reach: reach{Format: 1, Port: 7747}, addresses: lan.Addresses()}
	if last := (reach{}); prefs.Recall(&last, "host", reachFile) && last.Format == form.Format && thisMachine <= last.Who && last.Who <= theInternet {
		form.reach = last
	}
	form.url = ui.Field{Text: form.PublicURL, Hint: "https://…"}
	return form
}

func (r *reachForm) remember() error {
	r.PublicURL = r.url.Text
	return prefs.Remember(r.reach, "host", reachFile)
}

func (r *reachForm) config() (host.Config, error) {
	c := host.Config{Listen: fmt.Sprintf("127.0.0.1:%d", r.Port)}
	switch {
	case r.Who == thisNetwork && len(r.addresses) == 0:
		return c, errors.New("this machine is on no network")
	case r.Who == thisNetwork:
		// Only the network that was chosen: a laptop may be on others.
		c.Listen = fmt.Sprintf("%v:%d", r.addresses[r.address].IP, r.Port)
	case r.Who == theInternet && strings.TrimSpace(r.url.Text) == "":
		return c, errors.New("give the public URL that the tunnel or proxy has, in step 2")
	case r.Who == theInternet && r.Port == 0:
		return c, errors.New("a tunnel must be told the port, so choose one, such as 7747")
	case r.Who == theInternet:
		c.PublicURL = r.url.Text
	}
	return c, nil
}

func (r *reachForm) frame(f *ui.Frame, area *ui.Rect) {
	f.Label(area.Row(28), "Who can join?", ui.Title)
	f.Choice(area.Row(40), &r.Who, "This machine", "This network", "The internet")
	area.CutTop(ui.Gap)
	say := func(words string) {
		f.Paragraph(area, words, ui.Body)
		area.CutTop(ui.Gap)
	}
	switch r.Who {
	case thisMachine:
		say("Only browsers and windows on this computer can open the links. Good for trying it out.")
	case thisNetwork:
		r.network(f, area, say)
	default:
		r.internet(f, area, say)
	}
	area.CutTop(ui.Gap)
	row := area.Row(ui.RowHeight)
	f.Label(row.Column(70), "Port", ui.Body)
	f.Number(row.Column(150), &r.Port, 0, 65535)
	f.Label(row, "Change it only if it is in use. 0 picks a free one.", ui.Small)
}

func (r *reachForm) network(f *ui.Frame, area *ui.Rect, say func(string)) {
	if len(r.addresses) == 0 {
		f.Paragraph(area, "This machine is on no network. Connect it to Wi-Fi or a cable, and open this screen again.", ui.Body.In(ui.Warning))
		return
	}
	say("Anyone on the same Wi-Fi or cable can open a link, or scan its QR code. If your system asks whether to allow " +
		"incoming connections, allow them. A guest Wi-Fi often keeps its devices apart: choose the internet then.")
	var labels []string
	for _, a := range r.addresses {
		labels = append(labels, fmt.Sprintf("%v  (%s)", a.IP, a.Interface))
	}
	row := area.Row(ui.RowHeight)
	f.Label(row.Column(70), "Address", ui.Body)
	f.Select(row.Column(320), &r.address, labels...)
}

func (r *reachForm) internet(f *ui.Frame, area *ui.Rect, say func(string)) {
	say("A tunnel gives this machine a public https address, with no change to your router.")
	say("1.  Run one of these in a terminal, and leave it running.")
	for _, way := range []struct{ name, command string }{
		{"Cloudflare", "cloudflared tunnel --url http://127.0.0.1:%d"},
		{"Tailscale", "tailscale funnel %d"},
		{"Your own domain", "caddy reverse-proxy --from games.example.org --to 127.0.0.1:%d"},
	} {
		row, command := area.Row(ui.RowHeight), fmt.Sprintf(way.command, r.Port)
		f.Label(row.Column(120), way.name, ui.Small)
		copyable(f, row, command)
	}
	area.CutTop(ui.Gap)
	say("2.  Paste the public URL that it prints. Your links will start with it.")
	f.Field(area.Row(ui.RowHeight), &r.url)
}

// copyable shows a line of text with a button that copies it.
func copyable(f *ui.Frame, row ui.Rect, text string) {
	if f.Button(row.CutRight(64), "Copy") {
		f.Copy(text)
	}
	row.CutRight(ui.Gap)
	f.Rounded(row, ui.Corner, ui.Sunken)
	f.Label(row.Pad(10, 0), text, ui.Body)
}
