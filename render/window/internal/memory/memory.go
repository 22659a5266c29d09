// Package memory keeps a form's last answers in the user's data folder, as JSON.
package memory

import (
	"encoding/json"
	"path/filepath"

	"github.com/kommandant/kommandant/internal/safefile"
	"github.com/kommandant/kommandant/internal/textfile"
	"github.com/kommandant/kommandant/internal/userdir"
)

// Recall reads into v what was kept at a path in the data folder, and reports whether
// it could. A form that has been forgotten or spoiled just starts afresh.
func Recall(v any, names ...string) bool {
	path, err := userdir.DataPath(names...)
	if err != nil {
		return false
	}
	text, err := textfile.ReadText(path)
	return err == nil && json.Unmarshal([]byte(text), v) == nil
}

// Remember keeps v for [Recall].
func Remember(v any, names ...string) error {
	last := len(names) - 1
	folder, err := userdir.DataFolder(names[:last]...)
	if err != nil {
		return err
	}
	data, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return safefile.Write(filepath.Join(folder, names[last]), data)
}
