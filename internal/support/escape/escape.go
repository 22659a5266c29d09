// Package escape makes users' text safe to show: in a terminal, a spreadsheet, a
// Markdown page or a shell command.
package escape

import (
	"io"
	"strings"
	"unicode"
)

// Text replaces whatever could steer a terminal or reorder a line. It keeps
// line ends and tabs.
func Text(s string) string {
	return strings.Map(func(c rune) rune {
		if c != '\n' && c != '\t' && (unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c)) {
			return unicode.ReplacementChar
		}
		return c
	}, s)
}

// Line is [Text] on one line, with single spaces.
func Line(s string) string { return Text(strings.Join(strings.Fields(s), " ")) }

// Cell is [Line] for a spreadsheet, which would run text that looks like a formula.
func Cell(s string) string {
	s = Line(s)
	if s != "" && strings.ContainsRune("=+-@", rune(s[0])) {
		return "'" + s
	}
	return s
}

// Markdown is [Line] with every character that Markdown or HTML acts on escaped.
func Markdown(s string) string {
	var b strings.Builder
	for _, c := range Line(s) {
		if strings.ContainsRune("\\`*_[]<>#|!~&", c) {
			b.WriteByte('\\')
		}
		b.WriteRune(c)
	}
	return b.String()
}

// Writer passes all that is written through [Text]. Each write must hold whole characters.
func Writer(w io.Writer) io.Writer { return writer{w} }

type writer struct{ io.Writer }

func (w writer) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.Writer, Text(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}
