package platform

import (
	"net/url"
	"syscall/js"

	"github.com/kommandant/kommandant/internal/support/files"
)

// Fetch returns what is at an address, up to [MaxFile]. It blocks. It calls the browser
// itself, since the client of net/http would bring its own HTTP and TLS into the download.
func Fetch(address *url.URL) ([]byte, error) {
	timeout := js.Global().Get("AbortSignal").Call("timeout", fetchLimit.Milliseconds())
	response, ok := await(js.Global().Call("fetch", address.String(), map[string]any{"signal": timeout}))
	if !ok {
		return nil, errNoAnswer
	}
	if !response.Get("ok").Bool() {
		return nil, wrongStatus(response.Get("status").Int())
	}
	buffer, ok := await(response.Call("arrayBuffer"))
	if !ok {
		return nil, errNoAnswer
	}
	bytes := js.Global().Get("Uint8Array").New(buffer)
	if err := files.CheckSize(bytes.Length(), MaxFile); err != nil {
		return nil, err
	}
	data := make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return data, nil
}
