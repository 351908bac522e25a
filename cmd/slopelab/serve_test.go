package main

import (
	"bytes"
	"net"
	"strings"
	"testing"

	"slopelab/internal/reference"
)

func TestServeOffersGameFilesOnlyOnLoopback(t *testing.T) {
	loopback := net.IPv4(127, 0, 0, 1)
	for _, c := range []struct {
		flag, variable string
		address        net.IP
		offered        bool
		fails, warns   string
	}{
		{address: loopback},
		{flag: reference.Island(), address: loopback, offered: true},
		{variable: reference.Island(), address: net.IPv6loopback, offered: true},
		{flag: reference.Island(), address: net.IPv4zero, fails: "only on the loopback address"},
		{flag: reference.Island(), fails: "only on the loopback address"},
		{flag: "nowhere", address: loopback, fails: "there is no folder nowhere"},
		{variable: reference.Island(), address: net.IPv4zero, warns: "$SLOPELAB_GAME is ignored"},
		{variable: "nowhere", address: loopback, warns: "there is no folder nowhere"},
	} {
		t.Setenv(gameVariable, c.variable)
		var stderr bytes.Buffer
		cmd := serveCommand()
		cmd.SetErr(&stderr)
		if err := cmd.Flags().Set("game", c.flag); err != nil {
			t.Fatal(err)
		}
		game, err := gameToOffer(cmd, c.address)
		if (err != nil) != (c.fails != "") || err != nil && !strings.Contains(err.Error(), c.fails) {
			t.Errorf("%+v: %v", c, err)
		}
		if (len(game) == 2) != c.offered || !strings.Contains(stderr.String(), c.warns) {
			t.Errorf("%+v: %v, %s", c, game, &stderr)
		}
	}
}
