package lan

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheHomeNetworkComesBeforeContainersAndTunnels(t *testing.T) {
	at := func(ip, name string) Address { return Address{netip.MustParseAddr(ip), name} }
	wifi, office := at("192.168.1.20", "wlan0"), at("10.1.2.3", "eth0")
	docker, wsl := at("172.17.0.1", "docker0"), at("192.168.80.1", "vEthernet (WSL)")
	assert.Equal(t, []Address{wifi, office, docker, wsl},
		rank([]Address{at("127.0.0.1", "lo"), docker, wsl, at("fe80::1", "wlan0"), office, at("169.254.3.4", "eth1"), wifi}))
}
