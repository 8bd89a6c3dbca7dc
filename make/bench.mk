# docs/speed.md describes these.
BENCH          ?= Damage|Checkup|Choices|Setup|Copy|Games|Duels|Write
BENCH_PACKAGES ?= ./rules/pokemon ./bench
COUNT          ?= 6
ROUNDS         ?= 30
THRESHOLD      ?= 8
PGO            ?= cmd/sim/default.pgo
PGO_TIME       ?= 30s

# Where there is taskset, the peer comparison stays on the first core allowed.
ONE_CORE = $(shell taskset -cp $$$$ 2>/dev/null | sed -E 's/.*: ([0-9]+).*/taskset -c \1/')

.PHONY: bench bench-gates bench-compare bench-peer test-emulated signature pgo

bench: ## Run the benchmarks, in benchstat's format
	@go test -p 1 -run '^$$' -bench '$(BENCH)' -cpu 1 -count $(COUNT) -benchtime 200ms $(BENCH_PACKAGES)

bench-gates: ## Check the signature, the size of a game, and that games allocate nothing
	go test -run 'TestSignature|AllocateNothing|TestAGameStaysSmall' $(BENCH_PACKAGES)
	go test -pgo=$(PGO) -run 'TestSignature|AllocateNothing' ./bench

test-emulated: ## Check the NEON kernels, the signature on arm64, and the start on old amd64 processors (needs qemu-user)
	GOARCH=arm64 go test -vet=asmdecl -exec qemu-aarch64 ./internal/pokemon/player/lanes
	GOARCH=arm64 go run -exec qemu-aarch64 ./bench/signature | diff bench/testdata/signature.txt -
	GOAMD64=v1 go test ./internal/handover -qemu qemu-x86_64

bench-compare: ## Fail if the working tree is slower than BASE=REV
	go run ./bench/compare -base '$(BASE)' -bench '$(BENCH)' -rounds $(ROUNDS) -threshold $(THRESHOLD) $(BENCH_PACKAGES)

bench-peer: ## Time this engine against CABT=path/to/libcg.so (needs a C compiler)
	mkdir -p bin
	$(CC) -O2 -Wall -Wextra -o bin/cabt bench/peer/driver/cabt.c -ldl
	go build -pgo=$(or $(wildcard $(PGO)),off) -o bin/peer ./bench/peer
	$(ONE_CORE) bin/peer -rounds $(ROUNDS) '$(CABT)'

signature: ## Renew the golden signature, after a change to play
	go test ./bench -count=1 -run TestSignature -update
	@cat bench/testdata/signature.txt

# On a busy machine, preemption by signal would take many of the samples.
pgo: ## Renew the profile that sim is optimised with
	mkdir -p bin
	GODEBUG=asyncpreemptoff=1 go test ./bench -run '^$$' -bench Profile -benchtime $(PGO_TIME) -o bin/bench.test -cpuprofile bin/cpu.pgo
	mv bin/cpu.pgo $(PGO)
