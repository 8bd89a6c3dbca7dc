package lanes

import "unsafe"

// Pair is a Row of each of two banks. The kernels for both at once find each row only once.
type Pair = [2]Row

// Tables has the table of each of two banks.
type Tables = [2][]Row

// Slots is a list of rows in which each has its place, so that two such lists can be compared.
type Slots [128]Index

// SumPair is Sum for two banks.
func SumPair(dst, base *Pair, tables *Tables, rows []Index) {
	if hasFastPairs {
		sumPairFast(dst, base, tables, rows)
	} else {
		sumEach(dst, base, tables, rows)
	}
}

// ScorePair is Score for two banks, whose scores it adds.
func ScorePair(scores []int32, base *Pair, tables *Tables, options []Option) {
	scores = scores[:len(options)]
	if hasFastPairs {
		scorePairFast(scores, base, tables, options)
	} else {
		scoreEach(scores, base, tables, options)
	}
}

// Replace turns the sums of some rows into those of others, by the slots in which the two differ.
// It then sets was to now. Integers wrap, so that gives the same bits as adding them all again.
func Replace(sums *Pair, tables *Tables, was, now *Slots) {
	if hasFastPairs {
		replaceFast(sums, tables, was, now)
	} else {
		replaceEach(sums, tables, was, now)
	}
}

// The twins below take one bank at a time.

func sumEach(dst, base *Pair, tables *Tables, rows []Index) {
	for bank, table := range tables {
		Sum(&dst[bank], &base[bank], table, rows)
	}
}

func scoreEach(scores []int32, base *Pair, tables *Tables, options []Option) {
	Score(scores, &base[0], tables[0], options)
	var second [32]int32
	for from := 0; from < len(options); from += len(second) {
		some := options[from:min(from+len(second), len(options))]
		Score(second[:], &base[1], tables[1], some)
		for i := range some {
			scores[from+i] += second[i]
		}
	}
}

func replaceEach(sums *Pair, tables *Tables, was, now *Slots) {
	var gone, come Slots
	n := 0
	for from := 0; from < len(now); from += 4 {
		if [4]Index(was[from:]) == [4]Index(now[from:]) {
			continue
		}
		for i := from; i < from+4; i++ {
			gone[n], come[n] = was[i], now[i]
			if was[i] != now[i] {
				n++
			}
		}
	}
	for bank, table := range tables {
		// To add to a number's complement is to subtract from the number.
		sum := &sums[bank]
		complement(sum)
		Sum(sum, sum, table, gone[:n])
		complement(sum)
		Sum(sum, sum, table, come[:n])
	}
	*was = *now
}

func complement(r *Row) {
	words := (*[Width / 4]uint64)(unsafe.Pointer(r))
	for i, w := range words {
		words[i] = ^w
	}
}
