module slopelab

go 1.26

require (
	github.com/agnivade/levenshtein v1.2.1
	github.com/go-gl/mathgl v1.0.0
	github.com/go-json-experiment/json v1.27.2
	golang.org/x/text v0.37.0
)

require golang.org/x/image v0.41.0 // indirect
