package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"slopelab/internal/site"
	"slopelab/web"
)

// explorerStart is how the program runs from Windows' Explorer. There nobody can give it flags, and
// its window closes when it ends.
type explorerStart struct {
	lifetime    context.Context
	page        fs.FS
	address     string
	gameFolder  string
	openBrowser func(url string) error
}

var fromExplorer = explorerStart{
	lifetime:    context.Background(),
	page:        web.Files,
	address:     defaultAddress,
	gameFolder:  `C:\Turbine\Asheron's Call`,
	openBrowser: browser.OpenURL,
}

// execute serves the page if there are no arguments. A shortcut may give some.
func (e explorerStart) execute(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	cobra.MousetrapHelpText = "" // or cobra would only say to use a terminal
	root := rootCommand()
	root.RunE = e.serve
	root.SetContext(e.lifetime)
	status := executeRoot(root, args, stdin, stdout, stderr)
	if status != 0 {
		root.PrintErrln("Press Enter to close this window.")
		bufio.NewScanner(stdin).Scan()
	}
	return status
}

func (e explorerStart) serve(cmd *cobra.Command, _ []string) error {
	game := e.findGame(cmd)
	handler, err := site.New(e.page, "", game)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", e.address)
	if err != nil { // the port is busy, or Windows has reserved it
		listener, err = net.Listen("tcp", anyFreePort)
	}
	if err != nil {
		return fmt.Errorf("cannot serve the page: %w", err)
	}
	announce(cmd, listener, game)
	cmd.Println("Keep this window open while you use the page, and close it to stop.")
	if err := e.openBrowser(addressOf(listener)); err != nil {
		warn(cmd, fmt.Sprintf("cannot open your browser (%v); open the address above in it", err))
	}
	return serveUntilDone(cmd.Context(), listener, handler)
}

// findGame is nil if there is none. The page can ask for the files, so a fault only warns.
func (e explorerStart) findGame(cmd *cobra.Command) site.Game {
	path := os.Getenv(gameVariable)
	if path == "" {
		path = e.gameFolder
		if _, err := os.Stat(path); err != nil {
			cmd.Printf("The game is not in %s, so the page will ask for its files if it needs them.\n", path)
			return nil
		}
	}
	game, err := openGame(path)
	if err != nil {
		warn(cmd, fmt.Sprintf("the game's files are not offered to the page: %v", err))
	}
	return game
}
