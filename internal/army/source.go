package army

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/support/files"
)

// maxFolderFiles is the limit on the JSON files in a folder of Click'n Feat's.
const maxFolderFiles = 100

// ErrNoCatalog is the error for a file that is not even a faulty catalog.
var ErrNoCatalog = errors.New("it is no catalog: give the WHAC app's card file, the folder of Click'n Feat's models, " +
	"or TOML with a [[card]] for each model or a [[rule]] for each rule")

// source is one file or folder of a catalog.
type source struct {
	name        string
	texts       []string       // of its files, for [Catalog.Pack]
	withStats   []*catalogCard // the WHAC app's
	withBases   []*catalogCard // Click'n Feat's
	corrections []cardFile     // our own
	rules       []ownRule
}

// Add reads a catalog file, gzipped or not: the WHAC app's cards, a faction of Click'n
// Feat's, or our TOML. It replaces an earlier file of that name. Of two files of one
// kind the later wins, and TOML corrects both others. After an error c is as it was.
func (c *Catalog) Add(name string, data []byte) error {
	s := source{name: name}
	if err := s.read(data); err != nil {
		return files.Named(name, err)
	}
	return c.addSources(s)
}

// AddFile is [Catalog.Add] for the file at path, or for a folder of Click'n Feat's files.
func (c *Catalog) AddFile(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return c.addFolder(path)
	}
	data, err := files.ReadBytes(path, maxCatalogSize)
	if err != nil {
		return err
	}
	return c.Add(path, data)
}

func (c *Catalog) addFolder(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return files.Named(dir, err)
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !strings.EqualFold(filepath.Ext(e.Name()), ".json") })
	if len(entries) > maxFolderFiles {
		return fmt.Errorf("%s: it has %d JSON files, and the limit is %d", dir, len(entries), maxFolderFiles)
	}
	s, size := source{name: dir}, 0
	for _, e := range entries {
		path := filepath.Join(dir, e.Name())
		data, err := files.ReadBytes(path, maxCatalogSize)
		if err != nil {
			return err
		}
		size += len(data)
		if err := files.CheckSize(size, maxCatalogSize); err != nil {
			return files.Named(dir, err)
		}
		// Click'n Feat keeps other things beside its factions.
		if err := s.read(data); err != nil && !errors.Is(err, ErrNoCatalog) {
			return files.Named(path, err)
		}
	}
	if len(s.texts) == 0 {
		return files.Named(dir, ErrNoCatalog)
	}
	return c.addSources(s)
}

func (c *Catalog) addSources(sources ...source) error {
	next := Catalog{sources: slices.Clone(c.sources)}
	for _, s := range sources {
		next.sources = slices.DeleteFunc(next.sources, func(old source) bool { return old.name == s.name })
		next.sources = append(next.sources, s)
	}
	if err := next.build(); err != nil {
		return err
	}
	*c = next
	return nil
}

// read adds the cards of a file to s.
func (s *source) read(data []byte) error {
	data, err := unzip(data, maxCatalogSize)
	if err != nil {
		return err
	}
	start := files.Head(data)
	if !whacStart.MatchString(start) && !featStart.MatchString(start) && !isOurCatalog(start) {
		return ErrNoCatalog
	}
	text, err := files.Decode(data)
	if err != nil {
		return err
	}
	var cards []*catalogCard
	switch whac := whacStart.FindStringSubmatchIndex(head(text)); {
	case whac != nil:
		cards, err = readWHAC(text[whac[2]:])
		s.withStats = append(s.withStats, cards...)
	case featStart.MatchString(start):
		cards, err = readClickNFeat(text)
		s.withBases = append(s.withBases, cards...)
	default:
		var f catalogFile
		f, err = readCatalogFile(text)
		s.corrections, s.rules = f.Cards, placeRules(f.Rules, text)
	}
	for _, o := range cards {
		o.prepareNames()
	}
	s.texts = append(s.texts, text)
	return err
}

// unzip returns data as it is, unless it is gzipped.
func unzip(data []byte, limit int64) ([]byte, error) {
	if !bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		return data, files.CheckSize(len(data), limit)
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = files.ReadAll(unzipped, limit)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot unzip it: %w", err)
	}
	return data, nil
}

// MaxPackSize is the limit on a packed catalog, unzipped.
const MaxPackSize = 4 * maxCatalogSize

// maxPackedFiles allows for several folders.
const maxPackedFiles = 4 * maxFolderFiles

// Pack returns c for another machine: a gzipped JSON array with, for each file or
// folder, an array of its texts. It holds no paths.
func (c *Catalog) Pack() []byte {
	texts := [][]string{}
	for _, s := range c.sources {
		texts = append(texts, s.texts)
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_ = json.NewEncoder(zipper).Encode(texts) // Strings written to memory cannot fail.
	zipper.Close()
	return packed.Bytes()
}

// Unpack is the reverse of [Catalog.Pack].
func Unpack(packed []byte) (*Catalog, error) {
	data, err := unzip(packed, MaxPackSize)
	if err != nil {
		return nil, err
	}
	if err := files.CheckJSON(data, maxPackedFiles); err != nil {
		return nil, err
	}
	var texts [][]string
	if err := json.Unmarshal(data, &texts); err != nil {
		return nil, fmt.Errorf("it is no packed catalog: %w", err)
	}
	sources := make([]source, len(texts))
	for i := range sources {
		sources[i].name = fmt.Sprintf("the host's catalog %d", i+1)
		for _, text := range texts[i] {
			if err := sources[i].read([]byte(text)); err != nil {
				return nil, files.Named(sources[i].name, err)
			}
		}
	}
	c := &Catalog{}
	return c, c.addSources(sources...)
}
