package main

import (
	"context"
	"fmt"
	"os"

	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// checkAll checks each file in turn, and sums several up in a table.
func (c *checker) checkAll(ctx context.Context, files []string) error {
	var rows []result.Result
	for i, file := range files {
		if i > 0 && !c.search.json {
			fmt.Println()
		}
		r, next := c.checkOne(ctx, file)
		if err := c.show(r, next); err != nil {
			return err
		}
		r.Counterexample = nil // which can be large, and the table does not need
		if rows = append(rows, r); r.Interrupted {
			break
		}
	}
	if len(files) == 1 || c.search.json {
		return nil
	}
	fmt.Println()
	return viewOf(os.Stdout).Summary(os.Stdout, rows)
}
