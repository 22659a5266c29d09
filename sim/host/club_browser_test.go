//go:build !js

package host_test

import (
	"testing"
	"time"

	"github.com/kommandant/kommandant/internal/testkit/pagetest"
	"github.com/kommandant/kommandant/sim/host"
	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/internal/table"
)

func TestTheClubPageReadsOnAPhone(t *testing.T) {
	h, _ := start(t, host.Config{Folder: t.TempDir(), Pace: time.Minute})
	c := join(t, open(t, h).Players[0].Link)
	change(t, c, table.Sit, 0, "Bartholomew")
	change(t, c, table.Fill, 0, "")
	change(t, c, table.Ready, 0, "")
	page := pagetest.Open(t, h.ClubLink())
	assert.Contains(t, page.MustElement("table").MustText(), "Bartholomew")
	assert.Empty(t, pagetest.UnreadableOnAPhone(page))
}
