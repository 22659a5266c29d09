package campaign

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/kommandant/kommandant/internal/support/files"
)

const (
	formatVersion = 1
	// lockTimeout is how long a change waits for another to finish.
	lockTimeout = 15 * time.Second
)

type version struct {
	Format int `json:"kommandant_campaign"`
}

type saved struct {
	version
	*Campaign
	// Rules are kept as the organiser wrote them, a line to a string.
	Rules []string `json:"rules"`
}

func (c *Campaign) encode() ([]byte, error) {
	data, err := json.MarshalIndent(saved{version{formatVersion}, c, strings.Split(c.Rules.text, "\n")}, "", " ")
	return append(data, '\n'), err
}

// encodeChecked encodes c, and refuses it if the result could not be read back. That can
// happen to a valid campaign: reading normalises Unicode and drops invisible characters,
// which may turn two different names into the same one.
func (c *Campaign) encodeChecked() ([]byte, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	data, err := c.encode()
	if err == nil {
		_, err = Parse(data)
	}
	if err != nil {
		return nil, fmt.Errorf("nothing was changed, as the file could not then be read: %w", err)
	}
	return data, nil
}

var errNotACampaign = errors.New("it is not a Kommandant campaign")

// Parse reads a campaign from the bytes of its file.
func Parse(data []byte) (*Campaign, error) {
	if err := files.CheckSize(len(data), maxFileSize); err != nil {
		return nil, err
	}
	if !strings.HasPrefix(strings.TrimSpace(files.Head(data)), "{") {
		return nil, errNotACampaign
	}
	text, err := files.Decode(data)
	if err != nil {
		return nil, err
	}
	data = []byte(text)
	if err := files.CheckJSON(data, maxItems); err != nil {
		return nil, err
	}
	// The version first: a newer format may not fit the rest.
	const headLength = 200 // enough to hold the version's key
	var v version
	switch err := json.Unmarshal(data, &v); {
	case err != nil && strings.Contains(text[:min(len(text), headLength)], `"kommandant_campaign"`):
		return nil, damageError(text, err)
	case err != nil || v.Format < 1:
		return nil, errNotACampaign
	case v.Format > formatVersion:
		return nil, fmt.Errorf("it was saved by a newer Kommandant, in format %d, and this one reads up to %d: please upgrade", v.Format, formatVersion)
	}
	file := saved{Campaign: &Campaign{}}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&file); err != nil {
		return nil, damageError(text, err)
	}
	c := file.Campaign
	if c.Rules, err = ParseRules(strings.Join(file.Rules, "\n")); err != nil {
		return nil, fmt.Errorf("its rules: %w", err)
	}
	if err := c.check(); err != nil {
		return nil, damageError(text, err)
	}
	return c, nil
}

// damageError words an error in the file's text, with its line if that can be found.
func damageError(text string, err error) error {
	offset := int64(-1)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = bad.Offset
	} else if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = bad.Offset
		err = fmt.Errorf("%s cannot be a JSON %s", strings.TrimPrefix(bad.Field, "Campaign."), bad.Value)
	} else if key, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		offset = int64(strings.Index(text, key+":"))
		err = fmt.Errorf("unknown key %.60s", key)
	}
	if offset < 0 || offset > int64(len(text)) {
		return fmt.Errorf("the campaign is damaged: %w", err)
	}
	return fmt.Errorf("line %d: the campaign is damaged: %w", 1+strings.Count(text[:offset], "\n"), err)
}

// Read reads the campaign at path. Errors name the file.
func Read(path string) (*Campaign, error) {
	data, err := files.ReadBytes(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	c, err := Parse(data)
	return c, files.Named(path, err)
}

// Create writes c to a file that must not exist yet.
func (c *Campaign) Create(path string) error {
	data, err := c.encodeChecked()
	if err != nil {
		return err
	}
	unlock, err := files.Lock(path, lockTimeout)
	if err != nil {
		return err
	}
	defer unlock()
	return files.Create(path, data)
}

// Update reads the campaign at path, changes it and saves it, while no other Update
// can. If change returns an error, the file is left as it was.
func Update(path string, change func(*Campaign) error) (*Campaign, error) {
	unlock, err := files.Lock(path, lockTimeout)
	if err != nil {
		return nil, err
	}
	defer unlock()
	c, err := Read(path)
	if err != nil {
		return nil, err
	}
	before, _ := c.encode()
	if err := change(c); err != nil {
		return nil, err
	}
	after, err := c.encodeChecked()
	if err == nil && !bytes.Equal(before, after) {
		err = files.Write(path, after)
	}
	return c, err
}

// SavePath returns where a match's game is kept: beside the campaign's file.
func SavePath(campaignPath string, m *Match) string {
	return fmt.Sprintf("%s-match-%d.jsonl", strings.TrimSuffix(campaignPath, ".json"), m.ID)
}
