// Package text puts a campaign into words and tables, once, for the terminal,
// Markdown, HTML and the window.
package text

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/kommandant/kommandant/internal/support/escape"
)

// Document is a short document.
type Document struct {
	Title, Subtitle string
	Sections        []Section
}

// Section has, in order, a heading, paragraphs, a list and a table, any of which may be empty.
type Section struct {
	Heading    string
	Paragraphs []string
	Items      []string
	Columns    []Column
	Rows       [][]string
}

// Column heads a column of a table.
type Column struct {
	Name   string
	Number bool
}

// columns takes names, of which those that start with # hold numbers.
func columns(names ...string) []Column {
	all := make([]Column, len(names))
	for i, name := range names {
		all[i].Name, all[i].Number = strings.CutPrefix(name, "#")
	}
	return all
}

func (s *Section) addRow(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = fmt.Sprint(cell)
	}
	s.Rows = append(s.Rows, row)
}

func (s *Section) addItem(format string, args ...any) {
	s.Items = append(s.Items, fmt.Sprintf(format, args...))
}

// add appends a section. One with nothing in it says ifEmpty, or is left out.
func (d *Document) add(s Section, ifEmpty string) {
	if len(s.Paragraphs)+len(s.Items)+len(s.Rows) == 0 {
		if ifEmpty == "" {
			return
		}
		s.Paragraphs = []string{ifEmpty}
	}
	d.Sections = append(d.Sections, s)
}

func (s *Section) table(clean func(string) string) [][]string {
	if len(s.Rows) == 0 {
		return nil
	}
	table := make([][]string, len(s.Rows)+1)
	for j, column := range s.Columns {
		table[0] = append(table[0], column.Name)
		for i, row := range s.Rows {
			table[i+1] = append(table[i+1], clean(row[j]))
		}
	}
	return table
}

// Text returns d for a terminal.
func (d *Document) Text() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n%s\n", escape.Line(d.Title), escape.Line(d.Subtitle))
	for _, s := range d.Sections {
		out.WriteByte('\n')
		if s.Heading != "" {
			fmt.Fprintln(&out, escape.Line(s.Heading))
		}
		for _, line := range append(s.Paragraphs, s.Items...) {
			fmt.Fprintf(&out, "  %s\n", escape.Line(line))
		}
		var table strings.Builder
		cells := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
		for _, row := range s.table(escape.Line) {
			fmt.Fprintf(cells, "  %s\n", strings.Join(row, "\t"))
		}
		cells.Flush()
		for line := range strings.Lines(table.String()) {
			fmt.Fprintln(&out, strings.TrimRight(line, " \n"))
		}
	}
	return out.String()
}

// Markdown returns d ready to post.
func (d *Document) Markdown() string {
	var out strings.Builder
	fmt.Fprintf(&out, "# %s\n\n%s\n", escape.Markdown(d.Title), escape.Markdown(d.Subtitle))
	for _, s := range d.Sections {
		if s.Heading != "" {
			fmt.Fprintf(&out, "\n## %s\n", escape.Markdown(s.Heading))
		}
		for _, paragraph := range s.Paragraphs {
			fmt.Fprintf(&out, "\n%s\n", escape.Markdown(paragraph))
		}
		if len(s.Items) > 0 {
			out.WriteByte('\n')
		}
		for _, item := range s.Items {
			fmt.Fprintf(&out, "- %s\n", escape.Markdown(item))
		}
		for i, row := range s.table(escape.Markdown) {
			if i == 0 {
				fmt.Fprintf(&out, "\n| %s |\n%s|\n", strings.Join(row, " | "), s.markdownRule())
			} else {
				fmt.Fprintf(&out, "| %s |\n", strings.Join(row, " | "))
			}
		}
	}
	return out.String()
}

func (s *Section) markdownRule() string {
	var rule strings.Builder
	for _, column := range s.Columns {
		rule.WriteString("|---")
		if column.Number {
			rule.WriteByte(':')
		}
	}
	return rule.String()
}
