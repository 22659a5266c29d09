package campaign_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/text"
)

const version1 = "testdata/version-1.json"

func TestACampaignOfFormatVersion1StillOpensAndGoesOn(t *testing.T) {
	c, err := campaign.Read(version1)
	require.NoError(t, err)
	assert.Equal(t, "Strategic Phase 2", c.Phase.String())
	var sources []campaign.Source
	for _, m := range c.Matches {
		sources = append(sources, m.Report.Source)
	}
	assert.Equal(t, []campaign.Source{campaign.Played, campaign.Typed, campaign.RolledOff}, sources)
	f := fixture{c, t}
	assert.Len(t, f.unit("North", "rivet").Scars, 1)
	assert.Equal(t, "Anvil", f.table(f.battle("North", "East")).State().Named("anvil").Profile.Name)
}

func TestUnreadableCampaignsSayWhy(t *testing.T) {
	whole := string(must(os.ReadFile(version1)))
	for text, why := range map[string]string{
		`{"players":[` + strings.Repeat("{},", 300_000):         "more items than the limit",
		strings.Replace(whole, `"number": 2`, `"numbre": 2`, 1): `line 6: the campaign is damaged: unknown key "numbre"`,
		"hello":      "not a Kommandant campaign",
		whole[:2000]: "the campaign is damaged",
		strings.Replace(whole, `"kommandant_campaign": 1`, `"kommandant_campaign": 2`, 1): "newer Kommandant",
		strings.Replace(whole, `"number": 2`, `"number": "two"`, 1):                       "line 6: ",
		strings.Replace(whole, `"holder": "North"`, `"holder": "Up"`, 1):                  `there is no player "Up"`,
	} {
		_, err := campaign.Parse([]byte(text))
		assert.ErrorContains(t, err, why)
	}
}

func TestChangesAtOnceAreAllKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "club.json")
	require.NoError(t, begin(t).Create(path))
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			_, err := campaign.Update(path, func(c *campaign.Campaign) error {
				_, err := c.Join(fmt.Sprint("player ", i), "")
				return err
			})
			assert.NoError(t, err)
		})
	}
	group.Wait()
	assert.Len(t, must(campaign.Read(path)).Players, 3+8)
}

func TestAChangeThatFailsLeavesTheFileAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "club.json")
	require.NoError(t, begin(t).Create(path))
	before := must(os.ReadFile(path))
	for _, result := range []error{errors.New("no"), nil} {
		_, err := campaign.Update(path, func(c *campaign.Campaign) error {
			c.Players[0].Name = ""
			return result
		})
		require.Error(t, err)
		assert.Equal(t, before, must(os.ReadFile(path)))
	}
}

func TestNamesThatWouldReadBackAsOneOrAsNoneAreNeverWritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "club.json")
	require.NoError(t, begin(t).Create(path))
	for _, name := range []string{"\u200b", "A\ufeff"} {
		_, err := campaign.Update(path, func(c *campaign.Campaign) error {
			_, err := c.Join(name, "")
			return err
		})
		require.ErrorContains(t, err, "nothing was changed")
		assert.Len(t, must(campaign.Read(path)).Players, 3)
	}
}

// exercise does with a campaign all that must not panic, whatever it holds.
func exercise(c *campaign.Campaign) {
	text.Overview(c).Text()
	for _, p := range c.Players {
		text.Order(c, p).Markdown()
	}
	for _, m := range c.Matches {
		if m.Report != nil {
			text.Battle(c, m).Markdown()
			_ = c.Retract(m)
		}
		text.Force(c, m.Sides[0])
		_, _ = c.EnterTyped(campaign.TypedResult{Match: m.ID, Winner: m.Sides[0].Player})
	}
	_, _ = c.Advance()
	_ = c.GoBack()
}

func FuzzCampaign(f *testing.F) {
	var compact bytes.Buffer
	require.NoError(f, json.Compact(&compact, must(os.ReadFile(version1))))
	f.Add(compact.Bytes())
	f.Add([]byte(`{"kommandant_campaign":1,"name":"x","seed":"1","phase":{"number":1,"tactical":true},"declared":1,
"map":{"columns":1,"rows":1,"hexes":[{"id":"A1","holder":"a","assets":["mine"]}]},
"rules":["honour=[{name='h',changes={mat=1}}]","hex_asset=[{name='mine',used_up=true}]","upgrade=[{name='g',whole_unit=true}]"],
"players":[{"name":"a","assets":{"s":1},"units":[{"id":"u","name":"u","experience":5,"squadron":"q","upgrades":["g"],"controller":"k","models":[{"ids":["u"],"profile":{"type":"warjack"}}]},
{"id":"k","name":"k","honours":["h"],"models":[{"ids":["k"],"profile":{"type":"caster"}}]}]},
{"name":"b","units":[{"id":"v","name":"v","models":[{"ids":["v","w"],"profile":{"type":"trooper"}}]}]}],
"matches":[{"id":1,"phase":1,"hex":"A1","sides":[{"player":"a","units":["k","u"]},{"player":"b"}]}]}`))
	f.Add([]byte(`{"kommandant_campaign":1,"name":"x","seed":"1","phase":{"number":1,"tactical":true},"declared":1,
"map":{"columns":1,"rows":1,"hexes":[{"id":"A1"}]},"rules":["settings = {}"],
"players":[{"name":"a","units":[{"id":"u","name":"u","models":[{"ids":["u"],"profile":{}}]}]},{"name":"b"}],
"matches":[{"id":1,"phase":1,"hex":"A1","sides":[{"player":"a"},{"player":"b"}],
"report":{"forces":[{"player":"a","units":[{"id":"u","fell":"x","arrived":{}}]},{"player":"b"}]}}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := campaign.Parse(data)
		if err != nil {
			return
		}
		dir := t.TempDir()
		require.NoError(t, c.Create(filepath.Join(dir, "club.json")))
		for _, m := range c.Outstanding() {
			if game, err := c.Play(m, filepath.Join(dir, fmt.Sprint(m.ID)), nil, nil); err == nil {
				require.NoError(t, game.Close())
			}
		}
		exercise(c)
	})
}

func FuzzRules(f *testing.F) {
	f.Add(campaign.DefaultRules().TOML())
	f.Add("experience = { honours_at = [1], every_kills = 0 }\nhonour = [{ name = 'x', for = ['solo'] }]")
	f.Fuzz(func(t *testing.T, text string) {
		if rules, err := campaign.ParseRules(text); err == nil {
			c := begin(t)
			require.NoError(t, c.SetRules(rules))
			c.battle("A", "B")
			exercise(c.Campaign)
		}
	})
}

func FuzzResult(f *testing.F) {
	f.Add(lastOfThePikes)
	f.Add(`player = [{ name = "A", retreat = "full", round = 3, assets = { a = 1 } }]
unit = [{ player = "A", id = "ram", by = "B/ox", tallies = { zone = 1 } }]`)
	f.Fuzz(func(t *testing.T, text string) {
		typed, err := campaign.ParseResult(text)
		if err != nil {
			return
		}
		c := begin(t)
		m := c.battle("A", "B")
		before := c.snapshot()
		typed.Match = m.ID
		if _, err := c.EnterTyped(typed); err == nil {
			require.NoError(t, c.Retract(m))
		}
		assert.Equal(t, before, c.snapshot())
	})
}
