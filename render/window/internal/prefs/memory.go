//go:build !js

package prefs

import (
	"encoding/json"
	"path/filepath"

	"github.com/kommandant/kommandant/internal/support/files"
)

// Recall reads into v what was kept at a path in the data folder, and reports whether
// it could. A form that has been forgotten or spoiled just starts afresh.
func Recall(v any, names ...string) bool {
	path, err := files.DataPath(names...)
	if err != nil {
		return false
	}
	text, err := files.ReadText(path)
	return err == nil && json.Unmarshal([]byte(text), v) == nil
}

// Remember keeps v for [Recall].
func Remember(v any, names ...string) error {
	last := len(names) - 1
	folder, err := files.DataFolder(names[:last]...)
	if err != nil {
		return err
	}
	data, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return files.Write(filepath.Join(folder, names[last]), data)
}
