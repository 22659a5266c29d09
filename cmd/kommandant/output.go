package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/files"
)

// checkOutput refuses a bad path for a picture, a page or a table before the work is
// done. Such a file may replace an older one, but not a save, a campaign or one of the
// command's inputs, which could not be made again.
func checkOutput(path string, inputs ...string) error {
	if path == "" {
		return nil
	}
	info, err := os.Stat(path)
	if err != nil {
		_, err = os.Stat(filepath.Dir(path))
		return files.Named(path, err)
	}
	var what string
	switch {
	case info.IsDir():
		what = "a folder"
	case !info.Mode().IsRegular():
		return nil
	case record.IsSaveFile(path):
		what = "a saved game"
	case isCampaign(path):
		what = "a campaign"
	case isAmong(path, inputs):
		what = "an input of this command"
	default:
		return nil
	}
	return fmt.Errorf("%s: it is %s, and stays as it is: name another file", path, what)
}

func isCampaign(path string) bool {
	_, err := campaign.Read(path)
	return err == nil
}

func isAmong(path string, others []string) bool {
	return slices.ContainsFunc(others, func(other string) bool { return files.Same(path, other) })
}

// writeOutput replaces the file at path once all of it has been made.
func writeOutput(path string, write func(io.Writer) error) error {
	if err := checkOutput(path); err != nil {
		return err
	}
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	return files.Write(path, content.Bytes())
}
