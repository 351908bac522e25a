module slopelab

go 1.26

require (
	github.com/agnivade/levenshtein v1.2.1
	github.com/go-gl/mathgl v1.0.0
	github.com/go-json-experiment/json v1.27.2
	github.com/google/renameio/v2 v2.0.2
	github.com/inconshreveable/mousetrap v1.1.0
	github.com/moby/sys/atomicwriter v0.1.0
	github.com/norunners/vert v0.0.0-20221203075838-106a353d42dd
	github.com/pkg/browser v0.0.0-20240102092130-5ac0b6a4141c
	github.com/santhosh-tekuri/jsonschema/v6 v6.0.2
	github.com/spf13/cobra v1.10.2
	github.com/spf13/pflag v1.0.9
	golang.org/x/image v0.41.0
	golang.org/x/sys v0.44.0
	golang.org/x/text v0.37.0
	pgregory.net/rapid v1.3.0
)

require github.com/moby/sys/sequential v0.6.0 // indirect
