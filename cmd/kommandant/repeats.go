package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"
)

// checkRepeats refuses a flag that takes one value and is given several. Kong would
// keep the last, and say nothing.
func checkRepeats(chosen *kong.Context) error {
	given := map[*kong.Flag]bool{}
	for _, part := range chosen.Path {
		flag := part.Flag
		if flag == nil || flag.IsCumulative() || flag.IsBool() {
			continue
		}
		if given[flag] {
			return fmt.Errorf("--%s is given more than once, and takes one value", flag.Name)
		}
		given[flag] = true
	}
	return nil
}

// reportRepeatedSettings says which --set is dropped. It is no error, as a script
// may add its own settings after the usual ones.
func reportRepeatedSettings(chosen *kong.Context, log io.Writer) {
	for _, flag := range chosen.Flags() {
		if flag.Name != "set" {
			continue
		}
		pairs, _ := chosen.FlagValue(flag).([]string)
		earlier := map[string]string{}
		for _, pair := range pairs {
			name, _, _ := strings.Cut(strings.ToLower(pair), "=")
			name = strings.TrimSpace(name)
			if dropped, repeated := earlier[name]; repeated && dropped != pair {
				fmt.Fprintf(log, "--set %q replaces the earlier %q.\n", pair, dropped)
			}
			earlier[name] = pair
		}
	}
}
