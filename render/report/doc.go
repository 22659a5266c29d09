// Package report writes HTML pages that stand alone: each is one file, loads
// nothing, and needs no display to make. Their look and wording may change.
package report
