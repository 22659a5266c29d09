package host

import (
	"fmt"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/skip2/go-qrcode"

	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/host"
)

// links shows a table's links, to send or to scan.
func (s *Screen) links(f *ui.Frame, r ui.Rect, t *host.Table) {
	head := r.Row(ui.RowHeight)
	if f.Button(head.CutRight(130), "Close this table", ui.Quiet) {
		s.closing = true
	}
	f.Label(head, fmt.Sprintf("Table %d · %s", t.Number, t.Status), ui.Title)
	if err := s.host.NoBrowser(); err != nil {
		f.Paragraph(&r, "The links do not open in a browser: "+err.Error()+".", ui.Body.In(ui.Warning))
	} else {
		f.Paragraph(&r, "Send each player one link. It opens in a browser, with nothing to install, and whoever has it has that seat.", ui.Body.In(ui.Muted))
	}
	r.CutTop(ui.Padding)

	club := r.CutBottom(ui.RowHeight)
	f.Label(club.Column(170), "All tables and replays", ui.Body)
	copyable(f, club, s.host.ClubLink())
	r.CutBottom(ui.Padding)
	side := r.CutRight(260)
	r.CutRight(2 * ui.Padding)

	var all []string
	for i := range sim.SeatCount + 1 {
		title := "Spectators"
		note := "can watch and chat"
		link := t.Watch
		local := t.LocalWatch
		if i < sim.SeatCount {
			p := &t.Players[i]
			if p.Unused {
				continue
			}
			title = fmt.Sprintf("Player %d", i+1)
			note = whoIs(p)
			link = p.Link
			local = p.LocalLink
		}
		all = append(all, title+": "+link)
		s.linkRow(f, r.Row(76), i, title, note, link, local)
		if i == s.link {
			f.Label(side.Row(24), "Scan for "+strings.ToLower(title), ui.Heading.Centered())
			s.code.frame(f, side.Row(side.W), link)
		}
	}
	if f.Button(side.Row(ui.RowHeight), "Copy all the links") {
		f.Copy(strings.Join(all, "\n"))
	}
	if s.form.Who == thisMachine {
		f.Paragraph(&side, "These links work only on this machine. To let friends in, stop hosting and choose again.", ui.Small.In(ui.Warning))
	}
	s.confirmClose(f, t)
}

func (s *Screen) linkRow(f *ui.Frame, r ui.Rect, i int, title, note, link, local string) {
	head := r.CutTop(28)
	f.Label(head.Column(f.Width(title, ui.Heading)+2), title, ui.Heading)
	f.Label(head, note, ui.Small)
	row, verb := r.CutTop(ui.RowHeight), "Play here"
	if i == sim.SeatCount {
		verb = "Watch"
	}
	if f.Button(row.CutRight(90), verb, ui.Primary.If(i == 0)) {
		f.Failed(s.join(f, local, link))
	}
	row.CutRight(ui.Gap)
	if f.Button(row.CutRight(48), "QR", ui.Primary.If(i == s.link)) {
		s.link = i
	}
	row.CutRight(ui.Gap)
	copyable(f, row, link)
}

func whoIs(p *host.Player) string {
	switch {
	case p.Bot:
		return "a bot"
	case p.Name == "":
		return "open"
	case p.Present:
		return p.Name + ", connected"
	default:
		return p.Name + ", not connected"
	}
}

func (s *Screen) confirmClose(f *ui.Frame, t *host.Table) {
	if !s.closing {
		return
	}
	answer := f.Ask(fmt.Sprintf("Close table %d?", t.Number),
		"Its links stop working for good. If its game has begun, the save stays at "+t.Save+".", "Keep it", "Close it")
	s.closing = answer < 0
	if answer == 1 {
		f.Failed(s.host.CloseTable(t.Number))
	}
}

// qrCode keeps the picture of a link.
type qrCode struct {
	link    string
	pixels  int
	picture *ebiten.Image
}

func (q *qrCode) frame(f *ui.Frame, r ui.Rect, link string) {
	if pixels := int(r.W * f.Scale); link != q.link || pixels != q.pixels {
		*q = qrCode{link: link, pixels: pixels}
		if code, err := qrcode.New(link, qrcode.Medium); err == nil {
			// Whole pixels to a module, or a camera may not read it.
			q.picture = ebiten.NewImageFromImage(code.Image(-max(1, pixels/len(code.Bitmap()))))
		}
	}
	if q.picture == nil {
		f.Label(r, "This link is too long for a QR code.", ui.Small.Centered())
		return
	}
	side := float64(q.picture.Bounds().Dx()) / f.Scale
	r = r.Centered(side, side)
	r.X, r.Y = math.Round(r.X*f.Scale)/f.Scale, math.Round(r.Y*f.Scale)/f.Scale
	f.Image(r, q.picture)
	f.Name(r, "QR code")
}
