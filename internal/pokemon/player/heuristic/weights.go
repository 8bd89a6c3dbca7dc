package heuristic

import (
	"bytes"
	_ "embed" // the weights
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
)

// Weights are all the numbers that the player goes by.
type Weights struct {
	// Known lists the traits that have a vector, and Habits the keys of the rows that have one, each in ascending order.
	Known, Habits []Trait
	// Vectors holds each bank's features, each bank's lenses, the traits, and then the habits.
	Vectors []lanes.Vec
}

// Where the lenses and the traits start in Weights.Vectors.
const (
	FirstLens  = Actors*FeatureRows + Critics*PositionRows
	FirstTrait = FirstLens + (Actors*Lenses+Critics*PositionLenses)*lanes.Width
)

// NewWeights returns weights of 0.
func NewWeights(known, habits []Trait) *Weights {
	return &Weights{known, habits, make([]lanes.Vec, FirstTrait+len(known)+len(habits))}
}

// Features returns a bank's vector for each row of the features. The critic has only those of a position.
func (w *Weights) Features(bank int) []lanes.Vec {
	if bank < Critic {
		return w.Vectors[bank*FeatureRows:][:FeatureRows]
	}
	return w.Vectors[Actors*FeatureRows+(bank-Critic)*PositionRows:][:PositionRows]
}

// Lens returns the matrix that makes one kind of row from a card's gist, or nil if the bank has no such rows.
func (w *Weights) Lens(bank int, lens uint8) *lanes.Matrix {
	at := int(lens)
	if bank < Critic && at < int(inHand) || bank >= Critic && (at >= PositionLenses || at == int(inEffect)) {
		return nil
	}
	at += min(bank, Critic)*Lenses + max(bank-Critic, 0)*PositionLenses
	return (*lanes.Matrix)(w.Vectors[FirstLens+at*lanes.Width:])
}

// Traits returns the vectors of the known traits.
func (w *Weights) Traits() []lanes.Vec { return w.Vectors[FirstTrait:][:len(w.Known)] }

// HabitVectors returns the vectors of the habits.
func (w *Weights) HabitVectors() []lanes.Vec { return w.Vectors[FirstTrait+len(w.Known):] }

// Habit returns the vector that is added to one of a sheet's rows, or nil.
func (w *Weights) Habit(sheet *Sheet, bank int, lens uint8) *lanes.Vec {
	key, wanted := sheet.Habit(bank, lens)
	if !wanted {
		return nil
	}
	at, found := slices.BinarySearch(w.Habits, key)
	if !found {
		return nil
	}
	return &w.HabitVectors()[at]
}

// Find returns a trait's place among the known ones.
func (w *Weights) Find(t Trait) (int, bool) { return slices.BinarySearch(w.Known, t) }

// mostSteps is the size of a vector's largest element, in steps. More would play no better, and compress worse.
const mostSteps = 35

// Encode returns the weights as weights.bin holds them, little-endian: the number of
// known traits and those traits, the same for the habits, and for each vector a float32 step and, unless that is 0,
// a signed byte of steps for each element.
func (w *Weights) Encode() []byte {
	var out []byte
	for _, keys := range [][]Trait{w.Known, w.Habits} {
		out = binary.LittleEndian.AppendUint32(out, uint32(len(keys)))
		for _, key := range keys {
			out = binary.LittleEndian.AppendUint32(out, uint32(key))
		}
	}
	for i := range w.Vectors {
		v := w.Vectors[i][:]
		step := max(slices.Max(v), -slices.Min(v)) / mostSteps
		out = binary.LittleEndian.AppendUint32(out, math.Float32bits(step))
		if step == 0 {
			continue
		}
		for _, x := range v {
			out = append(out, byte(int8(math.Round(float64(x/step)))))
		}
	}
	return out
}

var errLayout = errors.New("the weights are for other features than this player has: run make fit")

// Decode reads what Encode writes.
func Decode(data []byte) (*Weights, error) {
	in, short := bytes.NewBuffer(data), false
	word := func() uint32 {
		short = short || in.Len() < 4
		if short {
			return 0
		}
		return binary.LittleEndian.Uint32(in.Next(4))
	}
	keys := func() []Trait {
		list := make([]Trait, min(int(word()), in.Len()/4))
		for i := range list {
			list[i] = Trait(word())
		}
		return list
	}
	w := NewWeights(keys(), keys())
	for i := range w.Vectors {
		if step := math.Float32frombits(word()); step != 0 {
			short = short || in.Len() < lanes.Width
			for j, steps := range in.Next(lanes.Width) {
				w.Vectors[i][j] = step * float32(int8(steps))
			}
		}
	}
	if short || in.Len() > 0 {
		return nil, errLayout
	}
	return w, nil
}

//go:embed weights.bin
var fitted []byte

// Fitted returns the weights that self-play arrived at. Callers must not change them.
var Fitted = sync.OnceValue(func() *Weights {
	w, err := Decode(fitted)
	if err != nil {
		panic(fmt.Errorf("weights.bin: %w", err))
	}
	return w
})
