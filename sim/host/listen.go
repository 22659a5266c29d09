package host

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/table/lan"
)

// addresses is how a host is reached. Neither URL ends in a slash.
type addresses struct {
	public string // by players
	local  string // from its own machine
	origin string // the scheme and host of public
	port   int
}

func listen(c *Config, lastPort int) (net.Listener, addresses, error) {
	public, err := checkPublicURL(c.PublicURL)
	if err != nil {
		return nil, addresses{}, err
	}
	secure, err := tlsConfig(c.CertFile, c.KeyFile)
	if err != nil {
		return nil, addresses{}, err
	}
	listener, err := bind(cmp.Or(c.Listen, defaultAddress), lastPort)
	if err != nil {
		return nil, addresses{}, err
	}
	bound := listener.Addr().(*net.TCPAddr)
	scheme := "http"
	near := bound.IP.String()
	far := bound.IP.String()
	if bound.IP.IsUnspecified() {
		near, far = "127.0.0.1", "127.0.0.1"
		if addresses := lan.Addresses(); len(addresses) > 0 {
			far = addresses[0].IP.String()
		}
	}
	if secure != nil {
		scheme, listener = "https", tls.NewListener(listener, secure)
		// A certificate is good only for the names in it.
		if leaf := secure.Certificates[0].Leaf; leaf.VerifyHostname(far) != nil && len(leaf.DNSNames) > 0 && leaf.DNSNames[0][0] != '*' {
			near, far = leaf.DNSNames[0], leaf.DNSNames[0]
		}
	}
	at := func(name string) *url.URL {
		return &url.URL{Scheme: scheme, Host: net.JoinHostPort(name, strconv.Itoa(bound.Port))}
	}
	public = cmp.Or(public, at(far))
	// A browser leaves the usual port out of an Origin.
	origin := public.Scheme + "://" + strings.TrimSuffix(public.Host, map[string]string{"http": ":80", "https": ":443"}[public.Scheme])
	return listener, addresses{public.String(), at(near).String(), origin, bound.Port}, nil
}

func bind(address string, lastPort int) (net.Listener, error) {
	name, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q: write an address and a port, such as %s, or :7747 for every network",
			address, defaultAddress)
	}
	if port == "0" && lastPort != 0 {
		if listener, err := net.Listen("tcp", net.JoinHostPort(name, strconv.Itoa(lastPort))); err == nil {
			return listener, nil
		}
	}
	listener, err := net.Listen("tcp", address)
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w. If another program has that port, choose a different one", address, failed.Err)
	}
	return listener, err
}

// checkPublicURL returns nil for an empty text.
func checkPublicURL(text string) (*url.URL, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(strings.TrimRight(text, "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return nil, fmt.Errorf("the public URL %.80q must look like https://games.example.org, with a path at most", text)
	}
	return u, nil
}

// tlsConfig returns nil if there is no certificate.
func tlsConfig(certFile, keyFile string) (*tls.Config, error) {
	if certFile == "" && keyFile == "" {
		return nil, nil
	}
	pair, err := tls.LoadX509KeyPair(certFile, keyFile)
	if err != nil {
		return nil, fmt.Errorf("cannot use the certificate %q with the key %q: %w", certFile, keyFile, err)
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12}, nil
}
