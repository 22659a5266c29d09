package platform

import (
	"errors"
	"fmt"
	"time"
)

// fetchLimit is how long [Fetch] may take.
const fetchLimit = 2 * time.Minute

var errNoAnswer = errors.New("there is no answer")

func wrongStatus(status int) error { return fmt.Errorf("the answer has the status %d", status) }
