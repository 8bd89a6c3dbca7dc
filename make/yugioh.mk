.PHONY: yugioh-soak yugioh-players yugioh-bench

yugioh-soak: ## Hold a million random duels to the invariants, and count their allocations
	go test ./internal/yugioh/player -count=1 -timeout 120m -v -run TestInvariantsOfRealLists -duels 1000000
	go test ./internal/yugioh/player -count=1 -timeout 60m -run 'TestInvariantsOfJumbles|TestDuelsDoNotAllocate' -duels 100000

yugioh-players: ## Measure the Yu-Gi-Oh! heuristic against random play, and how its duels end
	go test ./internal/yugioh/player -count=1 -v -run 'TestHeuristicBeatsRandom|TestHeuristicWinsByPlaying' -duels 100000

yugioh-bench: ## Time duels of the bundled Goat decks
	@$(MAKE) -s bench BENCH=Duels BENCH_PACKAGES=./bench
