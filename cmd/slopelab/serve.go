package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"slopelab/internal/game/archive"
	"slopelab/internal/game/folder"
	"slopelab/internal/present/link"
	"slopelab/internal/site"
	"slopelab/web"
)

const (
	defaultAddress = "127.0.0.1:8080"
	anyFreePort    = "127.0.0.1:0"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "serve", Short: "Serve the page", Args: takes(),
		Example: "  slopelab serve\n  slopelab serve --game ~/ac\n  slopelab serve --addr 127.0.0.1:9000 --base-url https://example.org/slopelab/",
	}
	address := cmd.Flags().String("addr", defaultAddress, "where to listen; port 0 takes any free port")
	base := cmd.Flags().String("base-url", "", "the address that copied links start with (default: this server's)")
	cmd.Flags().String("game", "", "offer the game's files in this folder to the page, on the loopback address only (default $"+gameVariable+")")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if *base != "" {
			*base, err = link.Base(*base)
			if err != nil {
				return err
			}
		}
		resolved, err := net.ResolveTCPAddr("tcp", *address)
		if err != nil {
			return badAddress(err)
		}
		game, err := gameToOffer(cmd, resolved.IP)
		if err != nil {
			return err
		}
		handler, err := site.New(web.Files, *base, game)
		if err != nil {
			return err
		}
		listener, err := net.ListenTCP("tcp", resolved)
		if errors.Is(err, errAddressInUse) {
			return fmt.Errorf("%s is already in use; stop what is using it, or take any free port with --addr %[2]s (make run ADDR=%[2]s)", *address, anyFreePort)
		}
		if err != nil {
			return badAddress(err)
		}
		announce(cmd, listener, game)
		return serveUntilDone(cmd.Context(), listener, handler)
	}
	return cmd
}

func addressOf(listener net.Listener) string {
	return "http://" + strings.Replace(listener.Addr().String(), "[::]", "localhost", 1) + "/"
}

func announce(cmd *cobra.Command, listener net.Listener, game site.Game) {
	cmd.Println("slopelab is at", addressOf(listener))
	if game != nil {
		cmd.Println("The page can read the game's files, on this computer only.")
	}
}

func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func badAddress(cause error) error {
	return fmt.Errorf("--addr must be a host and port of this computer, such as %s: %w", defaultAddress, cause)
}

// gameToOffer is nil if there is none. The variable may be set for other commands, so its faults only warn.
func gameToOffer(cmd *cobra.Command, address net.IP) (site.Game, error) {
	path := gameFolder(cmd)
	if path == "" {
		return nil, nil
	}
	game, err := openGameAt(path, address)
	if err != nil && flagText(cmd, "game") == "" {
		warn(cmd, fmt.Sprintf("$%s is ignored: %v", gameVariable, err))
		return nil, nil
	}
	return game, err
}

func openGameAt(path string, address net.IP) (site.Game, error) {
	if !address.IsLoopback() {
		return nil, fmt.Errorf("the game's files are offered only on the loopback address, such as %s, "+
			"and other computers could reach this --addr; people can choose their own files in the page", defaultAddress)
	}
	return openGame(path)
}

// openGame leaves the files open, for as long as the server runs.
func openGame(path string) (site.Game, error) {
	files, err := folder.Open(path)
	if err != nil {
		return nil, err
	}
	return site.Game{archive.Cell.FileName(): files.Cell.Whole(), archive.Portal.FileName(): files.Portal.Whole()}, nil
}
