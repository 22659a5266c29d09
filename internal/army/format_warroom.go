package army

import (
	"regexp"
	"slices"
	"strings"
)

// War Room exports a Mk2 or Mk3 list as:
//
//	War Room Army
//	Foundry - Hold the Gate
//	25 / 25 Army
//
//	Marshal Edda Voss - WJ: +28
//	-    Anvil - PC: 14 (Battlegroup Points Used: 14)
//	Shield Wardens - Leader & 5 Grunts: 10
//	---
//	GENERATED : 01/02/2020 10:00:00
var (
	warRoomHeading     = regexp.MustCompile(`(?i)^War Room Army$`)
	warRoomTotal       = regexp.MustCompile(`(?i)(\d+) */ *\d+ *(?:Army\b|(\(\d+ *\+ *\d+\)))`)
	warRoomTheme       = regexp.MustCompile(`(?i)^Theme *: *(.*)$`)
	warRoomTrivia      = regexp.MustCompile(`(?i)^(?:GENERATED|BUILD ID) *:|^\d+ */ *\d+ Free Cards?$`)
	warRoomRemark      = regexp.MustCompile(`(?i) *<!.*?!>| *\((?:[\pL ]*Points[\pL ]*): *\+?(\d+)\)`)
	warRoomTypedRemark = regexp.MustCompile(`(: *\+?\d+) *\([^():]*\)$`)
	warRoomCost        = regexp.MustCompile(`(?i)^(.*?\pL.*?) *-? *\b(PC|WJ|WB|HP|BGP?) *: *(\+?)(\d+)$`)
	warRoomUnit        = regexp.MustCompile(`^(.*?\pL.*?) - (.*\pL.*?)(?: *: *| +)(\d+)$`)
	warRoomExtra       = regexp.MustCompile(`^(?:(\d+) +)?(\pL.*?) *: *(\d+)$`)
	warRoomCard        = regexp.MustCompile(`(?i)\(cont(?:inued|\.|'d)?\)`)
	warRoomAnd         = regexp.MustCompile(`(?i),? +(?:&|and) +`)
	leadingNumber      = regexp.MustCompile(`^(\d+) `)
)

func typicalOfWarRoom(l line) bool {
	return warRoomHeading.MatchString(l.text) || warRoomCost.MatchString(withoutWarRoomRemarks(l.text))
}

// withoutWarRoomRemarks takes off the app's remarks, and one typed after the cost.
func withoutWarRoomRemarks(text string) string {
	return warRoomTypedRemark.ReplaceAllString(warRoomRemark.ReplaceAllString(text, ""), "$1")
}

// warRoom follows the parts of an export, since a title may read like an entry.
type warRoom struct {
	*paste
	wantsTitle bool
	closed     bool // the entries are over: a theme's rules or the footer follow
}

func parseWarRoom(lines []line, p *paste) {
	r := warRoom{paste: p}
	unmarked := !slices.ContainsFunc(lines, func(l line) bool { return l.marks > 0 })
	for i, l := range lines {
		totalFollows := i+1 < len(lines) && (warRoomTotal.MatchString(lines[i+1].text) || warRoomTheme.MatchString(lines[i+1].text))
		if !r.heading(l, totalFollows) && !p.skipEventLine(l) {
			// Where a web page has lost the child marks, only a companion stands between two costs.
			r.entry(l, unmarked && i+1 < len(lines) && typicalOfWarRoom(lines[i+1]) && !strings.Contains(lines[i+1].text, "+"))
		}
	}
}

func (r *warRoom) heading(l line, totalFollows bool) bool {
	title := r.wantsTitle || totalFollows && (r.Faction == "" && len(r.Entries) == 0 || r.closed) && strings.Contains(l.text, " - ")
	r.wantsTitle = false
	sum, theme := warRoomTotal.FindStringSubmatch(l.text), warRoomTheme.FindStringSubmatch(l.text)
	switch {
	case warRoomHeading.MatchString(l.text):
		r.open()
		r.wantsTitle = true
	case sum != nil:
		if r.stated != nil {
			r.open()
		}
		r.stated = &total{l.number, number(sum[1]), sum[2] != ""}
	case theme != nil:
		r.About, r.closed = theme[1], len(r.Entries) > 0
	case warRoomTrivia.MatchString(l.text):
		r.closed = len(r.Entries) > 0
	case title && !typicalOfWarRoom(l):
		r.open()
		r.Faction, r.Name, _ = strings.Cut(l.text, " - ")
	default:
		return false
	}
	return true
}

func (r *warRoom) open() {
	r.begin()
	r.headed, r.closed = true, false
}

func (r *warRoom) entry(l line, mayBeCompanion bool) {
	e := readWarRoomEntry(l.text, len(r.Entries) > 0 && l.deeperThan(r.top))
	if e == nil && mayBeCompanion && len(r.Entries) > 0 {
		e = &Entry{Name: l.text, Under: r.lastTop()}
	}
	if warRoomCard.MatchString(l.text) && (e == nil || e.Points == 0) {
		r.skip(l, "a second card")
		return
	}
	if e != nil && e.hints.caster && r.closed {
		r.open()
	}
	if e == nil || r.closed || len(r.Entries) == 0 && r.stated == nil && !typicalOfWarRoom(l) {
		r.unknown(l)
		return
	}
	e.hints.cheap = r.stated != nil && r.stated.gross
	r.add(l, e)
}

// readWarRoomEntry returns nil for a line that is no entry.
func readWarRoomEntry(text string, child bool) *Entry {
	e := &Entry{}
	for _, m := range warRoomRemark.FindAllStringSubmatch(text, -1) {
		e.hints.serves = e.hints.serves || number(m[1]) > 0
	}
	typed := typedEntry{Entry: &Entry{Name: withoutWarRoomRemarks(text)}}
	if m := typed.cut(timesBefore); m != nil {
		e.hints.times = number(m[1] + m[2])
	} else if m := typed.cut(timesAfter); m != nil {
		e.hints.times = number(m[1] + m[2])
		e.hints.timesAfterCost = true
	}
	text = typed.Name
	if m := warRoomCost.FindStringSubmatch(text); m != nil {
		e.Name, e.Points = m[1], number(m[4])
		if !strings.EqualFold(m[2], "PC") {
			e.Points, e.BattlegroupPoints = 0, e.Points
			e.hints.caster, e.hints.warlock = true, strings.EqualFold(m[2], "WB")
		}
	} else if m := warRoomUnit.FindStringSubmatch(text); m != nil {
		e.Name, e.Points = m[1], number(m[3])
		e.hints.size, e.hints.models = countModels(m[2])
	} else if m := warRoomExtra.FindStringSubmatch(text); m != nil && child {
		e.Name, e.Points = m[2], number(m[3])
		e.hints.size, e.hints.models = copies, max(1, number(m[1]))
	} else if child {
		e.Name = text
	} else {
		return nil
	}
	return e
}

// countModels reads "Leader & 9 Grunts" or "Ash, Birch, and Cole".
func countModels(text string) (size, int) {
	parts := warRoomAnd.Split(text, -1)
	if len(parts) > 1 {
		parts = strings.Split(strings.Join(parts, ","), ",")
	}
	how, models := named, 0
	for _, part := range parts {
		if m := leadingNumber.FindStringSubmatch(strings.TrimSpace(part)); m != nil {
			how, models = counted, models+min(number(m[1]), maxLines)
		} else {
			models++
		}
	}
	return how, max(1, models)
}
