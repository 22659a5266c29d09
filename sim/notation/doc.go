// Package notation reads and writes what people type: actions, positions and
// settings. docs/interface.md gives their grammar.
//
// A position or a settings file may be passed as it was saved: in UTF-8, UTF-16 or
// Windows-1252, with any line ends.
package notation
