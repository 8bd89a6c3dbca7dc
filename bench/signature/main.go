// Command signature prints the signature. Unlike sim and the gates, it compiles
// in seconds, so make test-emulated can afford to build it for another platform.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/tcgsim/tcgsim/internal/measure/workload"
)

func main() {
	signature, err := workload.Signature(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(signature)
}
