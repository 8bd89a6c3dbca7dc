// Command importer writes the catalogue's table from a JSON array of cards.
// It keeps facts only, and none of the cards' text.
//
//	importer cards.json cards.tsv
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"
)

type card struct {
	Passcode                              int
	Name, Type, Property, Race, Attribute string
	Korean                                string `json:"name_ko"`
	Text                                  string
	Subtypes                              []string
	Serial                                int `json:"konami_id"`
	Level, Rank                           int
	ATK, DEF                              json.RawMessage
	Limit                                 struct{ TCG, OCG string }
	Artworks                              []int `json:"alt_passcodes"`
	Variants                              []int `json:"edopro_variant_ids"`
	TreatedAs                             int   `json:"treated_as"`
}

var copies = map[string]int{"Unlimited": 3, "Semi-Limited": 2, "Limited": 1, "Forbidden": 0, "Not yet released": -1}

var abilities = []string{"Flip", "Spirit", "Toon", "Union", "Gemini"}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: importer cards.json cards.tsv")
	}
	data, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var cards []card
	if err := json.Unmarshal(data, &cards); err != nil {
		log.Fatalf("%s: %v", os.Args[1], err)
	}
	slices.SortFunc(cards, func(a, b card) int { return a.Passcode - b.Passcode })
	out := bytes.NewBufferString("# Written by importer. passcode, name, tags, Type, Attribute, Level, ATK, DEF, " +
		"TCG limit, OCG limit, other ids, treated as, Korean name, serial\n")
	for _, c := range cards {
		fmt.Fprintln(out, strings.Join(c.row(), "\t"))
	}
	if err := os.WriteFile(os.Args[2], out.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func (c card) row() []string {
	word := func(s string) string { return strings.ReplaceAll(strings.ToLower(s), " ", "-") }
	number := func(n int) string {
		if n == 0 {
			return ""
		}
		return strconv.Itoa(n)
	}
	points := func(raw json.RawMessage) string {
		if _, err := strconv.Atoi(string(raw)); err != nil && c.Type == "Monster" {
			return "-1"
		}
		return string(raw)
	}
	tags := append([]string{c.Type, c.Property}, c.Subtypes...)
	// Monsters not reprinted since 2014 lack Flip on their type line, and are Flip monsters all the same.
	if strings.HasPrefix(c.Text, "FLIP:") && !slices.Contains(tags, "Flip") {
		tags = append(tags, "Flip")
	}
	// The same goes for Effect, beside a word that only Effect Monsters have.
	implied := slices.ContainsFunc(tags, func(tag string) bool { return slices.Contains(abilities, tag) })
	if implied && !slices.Contains(tags, "Effect") {
		tags = append(tags, "Effect")
	}
	if strings.Contains(c.Text, "Token") {
		tags = append(tags, "makes-tokens")
	}
	return []string{
		number(c.Passcode), c.Name, strings.Join(strings.Fields(strings.ToLower(strings.Join(tags, " "))), " "),
		word(c.Race), word(c.Attribute), number(c.Level + c.Rank), points(c.ATK), points(c.DEF),
		number(copies[c.Limit.TCG]), number(copies[c.Limit.OCG]),
		strings.Trim(fmt.Sprint(slices.Concat(c.Artworks, c.Variants)), "[]"), number(c.TreatedAs), c.Korean, number(c.Serial),
	}
}
