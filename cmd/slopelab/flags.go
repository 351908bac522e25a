package main

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
)

func addBaseURL(cmd *cobra.Command) *string {
	return cmd.Flags().String("base-url", cmp.Or(link.BuiltBase, "http://"+defaultAddress+"/"), "the address of the page, which links start with")
}

// choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	options []string
}

func (c choice) String() string { return *c.value }

func (c choice) Type() string { return strings.Join(c.options, "|") }

func (c choice) Set(value string) error {
	i := text.Find(value, c.options)
	if i < 0 {
		return errors.New("it must be one of " + strings.Join(c.options, ", "))
	}
	*c.value = c.options[i]
	return nil
}

// addChoice adds a flag whose default is the first option.
func addChoice(cmd *cobra.Command, name, usage string, options ...string) *string {
	value := options[0]
	cmd.Flags().Var(choice{&value, options}, name, usage)
	return &value
}

func flagText(cmd *cobra.Command, flag string) string { return cmd.Flag(flag).Value.String() }
