package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/apache/arrow/go/v15/parquet/file"
)

// offers is what a build offers to other programs, a line for each command,
// flag, bundled deck, JSON key, Parquet column and route.
type offers map[string]bool

func (o offers) add(format string, args ...any) { o[fmt.Sprintf(format, args...)] = true }

func (o offers) text() []byte {
	return []byte(strings.Join(slices.Sorted(maps.Keys(o)), "\n") + "\n")
}

// studies are the stored studies that a release is asked for, by their directories.
// Between them they fill every key and table.
var studies = map[string]string{
	"run":      "run dragapult crustle --games 60 --policy random --per-card",
	"matches":  "run dragapult crustle --games 20 --policy random --best-of 3 --clock swiss --out-format arrow",
	"yugioh":   "run goat-control chaos-turbo --games 20 --policy random --best-of 3",
	"matrix":   "matrix dragapult crustle slowking --games 20 --policy random",
	"gauntlet": "gauntlet dragapult --field field.csv --games 20 --policy random --best-of 3",
	"compare":  "compare dragapult dragapult-dusknoir --field field.csv --games 20 --policy random",
	"tune":     "tune idle.txt --candidates candidates.txt --field field.csv --games 20 --search-games 20 --policy random",
}

// questions are the other commands that print JSON.
var questions = map[string]string{
	"bench":     "bench --games 20 --decks --scaling",
	"shard":     "run dragapult crustle --games 20 --policy random --shard 0/2 --out shard",
	"precision": "run dragapult crustle --games 20 --policy random --precision 1",
	"notices":   "run lycoris-burn exodia --games 2 --policy random",
	"calibrate": "calibrate results.csv lists --games 10 --policy random",
	"explain":   "explain dragapult crustle --games 8",
	"event":     "event dragapult --field crustle --games 2 --rounds 2 --points 3 --players 8 --no-forecast",
	"cards":     "cards dragapult",
	"coverage":  "cards coverage",
	"import":    "cards import new.json --set NEW --out imported",
	"check":     "check dragapult goat-control",
	"decks":     "decks",
	"deck":      "decks dragapult",
	"duel":      "duel heuristic random dragapult --max-games 40",
	"odds":      `odds dragapult --vs crustle --group "sure=Budew, Dreepy" --want sure --what-if Budew --goal "Drakloak in play" --by 2 --games 10 --out odds`,
	"ygo-odds":  "odds goat-control",
}

// practised are questions that go in order, as the first makes the others' file.
var practised = []struct{ name, line string }{
	{"practice", "practice dragapult --field crustle --steps 1 --games 2"},
	{"practised-run", "run dragapult crustle --games 2 --no-forecast --practice dragapult.practice"},
	{"headroom", "headroom dragapult --field crustle --games 2 --probe heuristic --practice dragapult.practice"},
}

func (p program) offers() offers {
	o := offers{}
	p.offerCommand(o, "")
	for name, line := range studies {
		p.offerKeys(o, name, p.run(line+" --json --out "+name))
	}
	for name, line := range questions {
		p.offerKeys(o, name, p.run(line+" --json"))
	}
	for _, q := range practised {
		p.offerKeys(o, q.name, p.run(q.line+" --json"))
	}
	refusal, _ := p.command("check", "--json", "illegal.txt").Output() // its status says that the list is illegal
	p.offerKeys(o, "refusal", refusal)
	var bundled []struct{ Name string }
	must(p.t, json.Unmarshal(p.run("decks --json"), &bundled))
	for _, d := range bundled {
		o.add("deck %s", d.Name)
	}
	p.offerColumns(o)
	p.offerRoutes(o)
	return o
}

var (
	commandHelp = regexp.MustCompile(`(?s)\nAvailable Commands:\n(.*?)\n\n`)
	flagHelp    = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \S+)? {2,}.*?(?:\(default ([^)]*)\))?$`)
)

// offerCommand adds a command, its flags and its subcommands, as its help lists them.
func (p program) offerCommand(o offers, path string) {
	o.add("command sim%s", path)
	_, help, _ := strings.Cut(string(p.run(path+" --help")), "Usage:")
	for _, found := range flagHelp.FindAllStringSubmatch(help, -1) {
		short, name, takesValue, preset := found[1], found[2], found[3] != "", found[4]
		if takesValue {
			name += " VALUE"
		}
		o.add("flag sim%s %s", path, name)
		if short != "" {
			o.add("flag sim%s %s as %s", path, name, short)
		}
		if preset != "" && name != "--workers VALUE" {
			o.add("flag sim%s %s defaults to %s", path, name, preset)
		}
	}
	if list := commandHelp.FindStringSubmatch(help); list != nil {
		for line := range strings.Lines(list[1]) {
			p.offerCommand(o, path+" "+strings.Fields(line)[0])
		}
	}
}

// countsByValue are objects whose keys are data, and so depend on the games played.
var countsByValue = regexp.MustCompile(`\.(endings|decided)\.`)

// offerKeys adds the path and type of each value in a JSON document.
func (p program) offerKeys(o offers, source string, document []byte) {
	indices := regexp.MustCompile(`\[\d+\]`)
	for path, value := range p.leaves(document) {
		if value != nil && !countsByValue.MatchString(path) {
			o.add("key %s %s %T", source, indices.ReplaceAllString(path, "[]"), value)
		}
	}
}

// leaves returns the numbers, strings, booleans and nulls of a JSON document by their paths.
func (p program) leaves(document []byte) map[string]any {
	found := map[string]any{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch v := value.(type) {
		case map[string]any:
			for key, inner := range v {
				walk(path+"."+key, inner)
			}
		case []any:
			for i, inner := range v {
				walk(fmt.Sprintf("%s[%d]", path, i), inner)
			}
		default:
			found[path] = value
		}
	}
	var root any
	must(p.t, json.Unmarshal(document, &root))
	walk("", root)
	return found
}

// offerColumns adds the columns of every Parquet file that has been written.
func (p program) offerColumns(o offers) {
	tables, _ := filepath.Glob(filepath.Join(p.dir, "*", "*.parquet"))
	games, _ := filepath.Glob(filepath.Join(p.dir, "*", "games", "*.parquet"))
	part := regexp.MustCompile(`/part-.*`)
	for _, path := range append(tables, games...) {
		reader, err := file.OpenParquetFile(path, false)
		must(p.t, err)
		name, err := filepath.Rel(p.dir, path)
		must(p.t, err)
		name = part.ReplaceAllString(filepath.ToSlash(name), "")
		schema := reader.MetaData().Schema
		for i := range schema.NumColumns() {
			o.add("column %s %s %v", name, schema.Column(i).Name(), schema.Column(i).PhysicalType())
		}
		must(p.t, reader.Close())
	}
}

// offerRoutes takes a server through a study, and adds each route that answers.
func (p program) offerRoutes(o offers) {
	address := p.serve()
	job := ""
	ask := func(route, body string) []byte {
		method, path, _ := strings.Cut(strings.Replace(route, "{id}", job, 1), " /")
		request, err := http.NewRequestWithContext(p.t.Context(), method, address+path, strings.NewReader(body))
		must(p.t, err)
		request.Header.Set("Content-Type", "application/json")
		response, err := http.DefaultClient.Do(request)
		must(p.t, err)
		answer, err := io.ReadAll(response.Body)
		must(p.t, err)
		must(p.t, response.Body.Close())
		if response.StatusCode != http.StatusOK {
			p.t.Fatalf("%s: %s: %s", route, response.Status, answer)
		}
		o.add("route %s", route)
		return answer
	}
	askKeys := func(route, body string) { p.offerKeys(o, route, ask(route, body)) }

	text, err := json.Marshal(string(p.run("decks dragapult")))
	must(p.t, err)
	deck := `"deck": {"name": "mine", "text": ` + string(text) + `}`
	ask("GET /", "")
	askKeys("GET /api/shelf", "")
	askKeys("POST /api/text", "4 Budew")
	askKeys("POST /api/deck", `{"name": "mine", "text": `+string(text)+`}`)
	askKeys("POST /api/want", `{`+deck+`, "expr": "Budew", "turn": 1}`)
	askKeys("POST /api/card", `{`+deck+`, "card": "Judge"}`)
	askKeys("POST /api/edit", `{`+deck+`, "changes": []}`)

	var status struct{ ID, State string }
	submitted := ask("POST /api/jobs", `{`+deck+`, "bundled": "crustle", "games": 20, "seed": "1", "best_of": 1, "policy": "random"}`)
	must(p.t, json.Unmarshal(submitted, &status))
	for job = status.ID; status.State != "done" && status.State != "failed"; time.Sleep(20 * time.Millisecond) {
		must(p.t, json.Unmarshal(ask("GET /api/jobs/{id}", ""), &status))
	}
	askKeys("GET /api/jobs/{id}", "")
	askKeys("GET /api/jobs/{id}/replay?matchup=0&game=0", "")
	ask("GET /api/jobs/{id}/report.html", "")
	ask("GET /api/jobs/{id}/results.zip", "")
	ask("POST /api/jobs/{id}/cancel", "")
}

// serve starts a server that ends with the test, and returns its address.
func (p program) serve() string {
	server := p.command("serve", "--addr", "127.0.0.1:0", "--out", "served")
	out, err := server.StdoutPipe()
	must(p.t, err)
	must(p.t, server.Start())
	p.t.Cleanup(func() { _ = server.Wait() })
	greeting, err := bufio.NewReader(out).ReadString('\n')
	must(p.t, err)
	return regexp.MustCompile(`http://\S+/`).FindString(greeting)
}
