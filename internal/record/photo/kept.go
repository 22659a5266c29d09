package photo

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/support/files"
)

// Keep stores the face of one of an army's cards in the data folder, for its later games.
// A nil face removes the one that is kept.
func Keep(armyName, card string, face *Face) error {
	path, err := army.PhotoPath(armyName, card)
	if err != nil {
		return err
	}
	if face == nil {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return files.Write(path, face.JPEG)
}

// Kept returns the face that is kept for one of an army's cards, or nil.
func Kept(armyName, card string) *Face {
	path, err := army.PhotoPath(armyName, card)
	if err != nil {
		return nil
	}
	encoded, err := files.ReadBytes(path, MaxFile)
	if err != nil {
		return nil
	}
	face, _ := read(encoded) // the token is drawn as usual
	return face
}
