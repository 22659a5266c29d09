// Package testenv skips tests that are slow, or need a program that a machine may lack.
package testenv

import (
	"os"
	"os/exec"
	"testing"
)

// Slow skips the test under -short, which is meant to take less than a minute in
// all. Call it in any test that takes more than about half a second.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("it is too slow for -short")
	}
}

// Need returns the path of a program. Without it the test is skipped, except in
// CI, where a skip would hide a gap. A test that runs another program is [Slow].
func Need(t testing.TB, program string) string {
	t.Helper()
	Slow(t)
	path, err := exec.LookPath(program)
	if err != nil {
		Skip(t, program+" is not installed")
	}
	return path
}

// Skip skips the test for a reason, or fails it in CI.
func Skip(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s, and CI may not skip", reason)
	}
	t.Skip(reason)
}
