# The developer tools are fetched by version into .tools, outside the module's requirements.
GOLANGCI  := v2.12.0
VERSION   ?= $(shell git describe --always --dirty 2>/dev/null || echo unknown)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

export CGO_ENABLED := 0

# What is built to run here uses BMI2 and the like if this machine has them.
LEVEL ?= $(shell grep -qsw avx2 /proc/cpuinfo && grep -qsw bmi2 /proc/cpuinfo && echo v3 || echo v1)
build install bench bench-peer pgo fit: export GOAMD64 ?= $(LEVEL)

.PHONY: build install test lint dist help

build: ## Build bin/sim
	go build -o bin/sim ./cmd/sim

install: ## Install sim into Go's bin folder
	go install ./cmd/sim

# With the profile, every package would be compiled a second time for cmd/sim. bench-gates tests that build.
test: ## Run the tests
	go test -pgo=off $(TESTFLAGS) ./...

.tools/golangci-lint:
	GOBIN=$(CURDIR)/.tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI)

lint: .tools/golangci-lint ## Check formatting, types and lint
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go build -pgo=off ./...
	go vet -pgo=off ./...
	GOFLAGS=-pgo=off .tools/golangci-lint run ./...

# An archive for amd64 has a sim for any processor, which hands over to a faster build where that can run.
# The version is in that one's name, so that no sim hands over to another version's.
dist: ## Build an archive for each of PLATFORMS in dist/
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=tcgsim-$(VERSION)-$$os-$$arch; \
		mkdir -p dist/$$name; \
		export GOOS=$$os GOARCH=$$arch; faster=; \
		if [ $$arch = amd64 ]; then \
			faster=sim-$(VERSION)-avx2$$(go env GOEXE); \
			GOAMD64=v3 go build -trimpath -ldflags=-s -o dist/$$name/$$faster ./cmd/sim; \
		fi; \
		GOAMD64=v1 go build -trimpath -ldflags="-s -X main.fasterBuild=$$faster" -o dist/$$name/ ./cmd/sim; \
		cp -R README.md LICENSE docs deploy dist/$$name/; \
		tar -C dist -czf dist/$$name.tar.gz $$name; \
		rm -r dist/$$name; \
	done

help: ## List the targets
	@grep -h '^[a-z-]*:.*##' $(MAKEFILE_LIST) | sed 's/:.*## /\t/' | sort | expand -t 18

include $(wildcard make/*.mk)
