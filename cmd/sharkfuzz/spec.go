package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/call"
	"github.com/sharkfuzz/sharkfuzz/internal/custom"
	"github.com/sharkfuzz/sharkfuzz/internal/draft"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

func specCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "spec SAMPLE...",
		Short: say(i18n.Text{En: "Draft a description of the input from samples", Ko: "예제 입력으로 입력 형식의 초안을 만듭니다"}),
		Long: say(i18n.Text{
			En: `Print a draft description, for check --spec, of the inputs in some files or in a
folder of .in files. Samples show no limits, so each is left as a ? to fill in from
the statement. Given a number that "sharkfuzz problems" lists, print that description.

A line of a description is a line of input:

  N 1..1000, M 0..N*N           two numbers
  a[N] 1..10^9                  N numbers on one line
  g[N][N] ".#"                  N lines of N characters
  M lines: u 1..N, v 1..N       M lines of two numbers
  where simple(u, v)            a promise: no loops or repeated edges`,
			Ko: `파일 몇 개나 .in 파일이 든 폴더를 보고, check --spec에 쓸 입력 형식의 초안을 출력합니다.
예제로는 제한을 알 수 없으므로 ?로 남겨 둡니다. 문제를 보고 채우세요.
"sharkfuzz problems"에 나오는 번호를 주면 그 입력 형식을 출력합니다.

입력 형식의 한 줄은 입력의 한 줄입니다.

  N 1..1000, M 0..N*N           수 두 개
  a[N] 1..10^9                  한 줄에 수 N개
  g[N][N] ".#"                  문자 N개씩 N줄
  M lines: u 1..N, v 1..N       수 두 개씩 M줄
  where simple(u, v)            조건: 루프와 중복 간선이 없음`}),
		Example: `  sharkfuzz spec sample.in > draft.spec
  sharkfuzz spec 16236`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(cmd, i18n.Text{En: "spec needs the file of a sample input, or - for standard input", Ko: "spec에는 예제 입력 파일이 필요합니다(표준 입력은 -)"}.Errorf())
			}
			description, err := describe(expandWildcards(args))
			if err == nil {
				_, err = fmt.Print(description)
			}
			return err
		},
	}
}

// describe returns a draft for some samples, or the shipped description that a number names.
func describe(args []string) (string, error) {
	if shipped, ok := spec.Shipped(args[0]); ok && len(args) == 1 {
		return shipped.String(), nil
	}
	var samples []string
	for _, arg := range args {
		paths := []string{arg}
		if info, err := os.Stat(arg); err == nil && info.IsDir() {
			if paths, err = custom.SampleFiles(arg); err != nil {
				return "", err
			}
		}
		for _, path := range paths {
			if err := withInput(path, func(src judge.Source) error {
				data, err := io.ReadAll(io.LimitReader(src, userfile.MaxBytes))
				samples = append(samples, string(data))
				return err
			}); err != nil {
				return "", err
			}
		}
	}
	if examples := call.Examples(text.Decode([]byte(strings.Join(samples, "\n")))); len(examples) > 0 {
		return call.Draft(examples, language), nil
	}
	return draft.From(samples, language)
}
