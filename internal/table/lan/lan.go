// Package lan finds the addresses by which others on the network reach this machine.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// Address is an IPv4 address of this machine.
type Address struct {
	IP        netip.Addr
	Interface string
}

// Addresses returns those that another machine might reach, the likeliest first.
func Addresses() []Address {
	var found []Address
	interfaces, _ := net.Interfaces() // With none, there is no network to offer.
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil && i.Flags&net.FlagRunning != 0 {
				found = append(found, Address{prefix.Addr(), i.Name})
			}
		}
	}
	return rank(found)
}

// virtual matches the interfaces of containers, virtual machines and tunnels.
var virtual = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vbox|bridge|u?tun|tap|wg|tailscale|zt)|vmware|virtual`)

func rank(addresses []Address) []Address {
	addresses = slices.DeleteFunc(addresses, func(a Address) bool { return !a.IP.Is4() || !a.IP.IsGlobalUnicast() })
	doubt := func(a Address) int {
		switch {
		case virtual.MatchString(a.Interface):
			return 3
		case !a.IP.IsPrivate():
			return 2
		case a.IP.As4()[0] != 192: // Home routers nearly always hand out 192.168.
			return 1
		default:
			return 0
		}
	}
	slices.SortStableFunc(addresses, func(a, b Address) int { return cmp.Compare(doubt(a), doubt(b)) })
	return addresses
}
