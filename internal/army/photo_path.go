package army

import "github.com/kommandant/kommandant/internal/support/files"

// PhotoPath returns where the photo of one of an army's cards is kept: in a folder beside
// the army's own file.
func PhotoPath(army, card string) (string, error) {
	return files.DataPath(armies, fileName(army)+".photos", fileName(card)+".jpg")
}
