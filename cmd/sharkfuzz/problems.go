package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

func problemsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "problems",
		Short:   say(i18n.Text{En: "List the built-in problems and the shipped descriptions", Ko: "내장된 문제와 입력 형식을 나열합니다"}),
		Example: "  sharkfuzz problems --lang ko",
		Args:    arguments(0, 0),
		RunE: func(*cobra.Command, []string) error {
			var b strings.Builder
			b.WriteString(say(i18n.Text{En: "Built in, with solvers (sharkfuzz check FILE):\n", Ko: "풀이가 내장된 문제 (sharkfuzz check FILE):\n"}))
			for _, p := range builtin.All() {
				fmt.Fprintf(&b, "  %s  %s\n", p.Number(), p.Name())
			}
			b.WriteString(say(i18n.Text{
				En: "\nWith a description of the input (sharkfuzz check FILE --problem NUMBER --against ACCEPTED):\n",
				Ko: "\n입력 형식이 내장된 문제 (sharkfuzz check FILE --problem NUMBER --against ACCEPTED):\n"}))
			for _, number := range spec.ShippedNumbers() {
				description, _ := spec.Shipped(number)
				fmt.Fprintln(&b, strings.TrimRight("  "+number+"  "+description.Title(), " "))
			}
			b.WriteString(say(i18n.Text{
				En: "\nAny other: sharkfuzz check FILE --against ACCEPTED --spec input.spec\n",
				Ko: "\n그 밖의 문제: sharkfuzz check FILE --against ACCEPTED --spec input.spec\n"}))
			_, err := fmt.Print(b.String())
			return err
		},
	}
}
