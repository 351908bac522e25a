package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"slopelab/internal/present/link"
	"slopelab/internal/site"
	"slopelab/web"
)

const defaultAddress = "127.0.0.1:8080"

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "serve", Short: "Serve the page", Args: takes(),
		Example: "  slopelab serve\n  slopelab serve --addr 127.0.0.1:9000 --base-url https://example.org/slopelab/",
	}
	address := cmd.Flags().String("addr", defaultAddress, "where to listen; port 0 takes any free port")
	base := cmd.Flags().String("base-url", "", "the address that copied links start with (default: this server's)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if *base != "" {
			*base, err = link.Base(*base)
			if err != nil {
				return err
			}
		}
		handler, err := site.New(web.Files, *base)
		if err != nil {
			return err
		}
		listener, err := net.Listen("tcp", *address)
		if errors.Is(err, syscall.EADDRINUSE) {
			return fmt.Errorf("%s is already in use; stop what is using it, or take any free port with --addr 127.0.0.1:0 (make run ADDR=127.0.0.1:0)", *address)
		}
		if err != nil {
			return fmt.Errorf("--addr must be a host and port of this computer, such as %s: %w", defaultAddress, err)
		}
		cmd.Printf("slopelab is at http://%s/\n", strings.Replace(listener.Addr().String(), "[::]", "localhost", 1))
		server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
		return server.Serve(listener)
	}
	return cmd
}
