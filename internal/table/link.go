package table

import (
	"fmt"
	"net/url"
	"path"
	"strings"
)

// FindLink returns the one link to a table in a text.
func FindLink(text string) (*url.URL, error) {
	var found []string
	for word := range strings.FieldsSeq(text) {
		word = strings.Trim(word, "<>()\"'“”.,\ufeff")
		if strings.Contains(word, "://") {
			found = append(found, word)
		} else if strings.Contains(word, "/t/") {
			found = append(found, "http://"+word)
		}
	}
	u, err := url.Parse(strings.Join(found, " "))
	if len(found) != 1 || err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || path.Base(path.Dir(path.Clean(u.Path))) != "t" {
		return nil, fmt.Errorf("%.80q is not a link to a table: those look like http://HOST:PORT/t/TOKEN", text)
	}
	return u, nil
}

// SocketURL finds the one link to a table in a text, and returns the address of its WebSocket.
func SocketURL(text string) (string, error) {
	u, err := FindLink(text)
	if err != nil {
		return "", err
	}
	u = u.JoinPath("ws")
	u.Scheme = strings.Replace(u.Scheme, "http", "ws", 1)
	u.RawQuery = fmt.Sprint("protocol=", Protocol)
	u.Fragment = ""
	return u.String(), nil
}
