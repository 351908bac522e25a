# make run needs only Go and make. The other targets install what they need.

ADDR ?= 127.0.0.1:8080
# The address of a hosted page, for copied links to start with.
BASE_URL ?=
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)

# With the same flags everywhere, the linter, the tests and the build compile each package once.
export GOFLAGS += -trimpath

GOROOT := $(shell go env GOROOT)
GOBIN := $(or $(shell go env GOBIN),$(firstword $(subst :, ,$(shell go env GOPATH)))/bin)
WASM := GOOS=js GOARCH=wasm
LDFLAGS := -s -w -X main.version=$(VERSION) -X slopelab/internal/present/link.BuiltBase=$(BASE_URL)
GOLANGCI := .tools/golangci-lint-v2.12.2
ACTIONLINT := .tools/actionlint-v1.7.12
NPM := node_modules/.package-lock.json
# Named one by one, because npm packages may hold Go files too.
PACKAGES := ./physics/... ./fixture/... ./trace/... ./game/... ./lab/... ./internal/...
NATIVE := $(PACKAGES) ./cmd/... ./testdata ./tools/... ./web ./bench ./bench/mistakes/...

.PHONY: run build wasm packwasm types install check-hashes dist dist-native test test-go test-fused test-page lint format fuzz bench bench-mistakes profile vendor clean

run: build
	bin/slopelab serve --addr $(ADDR)

build: wasm
	go build -ldflags '$(LDFLAGS)' -o bin/slopelab ./cmd/slopelab

# Inlining is a tenth of the download, so it is kept only in Go's runtime and where ticks are computed.
INLINED := runtime internal/runtime/... internal/abi
INLINED += math math/bits github.com/go-gl/mathgl/mgl32 slopelab/physics slopelab/trace slopelab/internal/format/field slopelab/internal/study/run slopelab/internal/present/timeline
# The older garbage collector is smaller too, for as long as Go has it.
EXPERIMENT := $(shell GOEXPERIMENT=nogreenteagc go env GOEXPERIMENT 2>/dev/null)
# The profile says which larger functions are worth inlining too.
PROFILE := wasm/ticks.pgo
BUILD_WASM = $(WASM) GOEXPERIMENT=$(EXPERIMENT) go build -pgo=$(PROFILE) -gcflags=all=-l $(INLINED:%=-gcflags=%=) -ldflags '$(LDFLAGS)'
wasm: packwasm
	$(BUILD_WASM) -o .tools/slopelab.wasm ./wasm
	.tools/packwasm .tools/slopelab.wasm web/built/slopelab.wasm
	wc -c < web/built/slopelab.wasm > web/built/core-size.json
	cat testdata/island/client_cell_1.dat > web/built/island-client_cell_1.dat
	cat testdata/island/client_portal.dat > web/built/island-client_portal.dat
	cat '$(GOROOT)/lib/wasm/wasm_exec.js' > web/built/wasm_exec.js

packwasm:
	go build -o .tools/packwasm ./tools/packwasm

types:
	go run ./tools/gentypes > web/core/types.d.ts

install: wasm
	go install -ldflags '$(LDFLAGS)' ./cmd/slopelab
	@echo 'Installed $(GOBIN)/slopelab'

# Whatever is published has passed this, so a fault in packwasm cannot reach anyone.
check-hashes: build $(NPM)
	node tools/check-hashes.js web/built

THIS_PLATFORM := $(shell go env GOOS)-$(shell go env GOARCH)
OTHER_PLATFORMS := $(filter-out $(THIS_PLATFORM),windows-amd64 darwin-arm64 darwin-amd64)
dist: dist-native $(OTHER_PLATFORMS:%=archive-%)

# The tests need only this, and compiling for another platform is slow.
dist-native: check-hashes
	node tools/dist.js
	node tools/archive.js 'slopelab-$(VERSION)-$(THIS_PLATFORM)' bin/slopelab

archive-%: BINARY = bin/$*/slopelab$(if $(filter windows-%,$*),.exe)
archive-%: dist-native
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) go build -ldflags '$(LDFLAGS)' -o $(BINARY) ./cmd/slopelab
	node tools/archive.js 'slopelab-$(VERSION)-$*' $(BINARY)

test: test-go test-page

# One test pins the bits of every trace, so these three runs prove that the platforms agree. The
# linter has vetted the code already.
AS_WASM := ./physics ./fixture ./trace ./game ./internal/base/... ./internal/format/... ./internal/session ./tools/packwasm
test-go: packwasm $(NPM) test-fused
	@for compiler in rustc dotnet; do tools/ensure-compiler $$compiler || echo "Skipped the logging sample for $$compiler"; done
	go test -vet=off $(NATIVE)
	$(WASM) go test -vet=off -short -exec '$(CURDIR)/tools/wasm-exec' $(AS_WASM)

# With GOAMD64=v3, Go fuses multiply-adds wherever it may.
test-fused:
	$(if $(shell grep -sw avx2 /proc/cpuinfo),GOAMD64=v3 go test -vet=off -short ./trace ./game,@echo 'Skipped GOAMD64=v3: this processor cannot run it')

test-page: dist-native
	tools/ensure-browser chromium
	npx playwright test

lint: $(GOLANGCI) $(ACTIONLINT) $(NPM)
	$(GOLANGCI) run $(NATIVE)
	$(WASM) $(GOLANGCI) run ./wasm ./bench ./tools/packwasm
	npx biome ci --error-on-warnings
	npx tsc
	$(ACTIONLINT) .github/workflows/*.yml

format: $(GOLANGCI) $(NPM)
	$(GOLANGCI) fmt
	npx biome check --write

FUZZTIME ?= 3m
fuzz:
	for package in $$(go list $(PACKAGES)); do for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
		go test $$package -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s || exit; done; done

bench: dist-native
	tools/ensure-browser chromium
	npm ci --prefix bench
	$(BUILD_WASM) -o .tools/ticks.wasm ./bench
	mkdir -p bench/built
	.tools/packwasm .tools/ticks.wasm bench/built/ticks.wasm
	node bench/run.js

profile:
	go run ./bench profile $(PROFILE)

bench-mistakes:
	go run ./bench/mistakes

vendor: $(NPM)
	node tools/vendor.js

clean:
	rm -rf bin dist test-results bench/built web/built/*.wasm web/built/*.dat web/built/*.json web/built/wasm_exec.js

$(NPM): package-lock.json
	@command -v npm >/dev/null || { echo 'This needs Node.js 20 or later with npm: https://nodejs.org' >&2; exit 1; }
	npm ci

# Building these takes minutes, so conda-forge's builds are taken where micromamba is at hand.
$(GOLANGCI): NAME = golangci-lint
$(GOLANGCI): SOURCE = github.com/golangci/golangci-lint/v2/cmd/golangci-lint
$(ACTIONLINT): NAME = actionlint
$(ACTIONLINT): SOURCE = github.com/rhysd/actionlint/cmd/actionlint
$(GOLANGCI) $(ACTIONLINT): RELEASE = $(@:.tools/$(NAME)-v%=%)
$(GOLANGCI) $(ACTIONLINT):
	if command -v micromamba >/dev/null && micromamba create -q -y -p '$(CURDIR)/.tools/conda-$(NAME)' -c conda-forge $(NAME)=$(RELEASE); \
	then cp .tools/conda-$(NAME)/bin/$(NAME) .tools; \
	else GOBIN='$(CURDIR)/.tools' go install $(SOURCE)@v$(RELEASE); fi
	mv .tools/$(NAME) $@
