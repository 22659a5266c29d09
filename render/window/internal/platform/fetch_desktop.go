//go:build !js

package platform

import (
	"context"
	"errors"
	"net/http"
	"net/url"

	"github.com/kommandant/kommandant/internal/support/files"
)

// Fetch returns what is at an address, up to [MaxFile]. It blocks. Its errors leave out
// the address, which may be a secret link.
func Fetch(address *url.URL) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), fetchLimit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, errNoAnswer
	}
	response, err := http.DefaultClient.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return nil, failed.Err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, wrongStatus(response.StatusCode)
	}
	return files.ReadAll(response.Body, MaxFile)
}
