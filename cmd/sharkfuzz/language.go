package main

import (
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// language is that of all help, reports and errors. It is set before the commands
// are built, since their help is written in it.
var language i18n.Lang

// say words a text for the user.
func say(t i18n.Text, args ...any) string { return language.Format(t, args...) }

// languageOf returns the language that --lang asks for, or else the locale's.
func languageOf(args []string) i18n.Lang {
	lang := i18n.FromLocale(os.Getenv)
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	flags.Var(langValue{&lang}, "lang", "")
	_ = flags.Parse(args) // the command's own parser reports any mistake
	return lang
}

// translateCobra adds --lang, and words what cobra says by itself.
func translateCobra(root *cobra.Command) {
	f := root.PersistentFlags()
	f.Var(langValue{new(i18n.Lang)}, "lang", say(i18n.Text{En: "language of reports, help and errors (default by locale)", Ko: "보고서, 도움말, 오류 메시지의 언어 (기본: 시스템 언어)"}))
	_ = root.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{"en", "ko"}, cobra.ShellCompDirectiveNoFileComp))
	f.BoolP("help", "h", false, say(i18n.Text{En: "show this help", Ko: "이 도움말을 봅니다"}))
	root.Flags().BoolP("version", "v", false, say(i18n.Text{En: "show the version", Ko: "버전을 봅니다"}))
	if language == i18n.English {
		return
	}

	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Short = say(i18n.Text{En: "Help about any command", Ko: "명령의 도움말을 봅니다"})
		case "completion":
			cmd.Short = say(i18n.Text{En: "Generate the autocompletion script for the specified shell", Ko: "셸의 자동 완성 스크립트를 만듭니다"})
		}
	}
	cobra.AddTemplateFunc("translate", func(flags string) string { return translate(flags, i18n.Text{En: "(default ", Ko: "(기본: "}) })
	root.SetUsageTemplate(translate(strings.ReplaceAll(root.UsageTemplate(), "FlagUsages", "FlagUsages | translate"),
		i18n.Text{En: "Usage:", Ko: "사용법:"},
		i18n.Text{En: "Examples:", Ko: "예:"},
		i18n.Text{En: "Available Commands:", Ko: "명령:"},
		i18n.Text{En: "Global Flags:", Ko: "공통 옵션:"},
		i18n.Text{En: "Flags:", Ko: "옵션:"},
		i18n.Text{En: `Use "{{.CommandPath}} [command] --help" for more information about a command.`, Ko: `명령마다 자세한 설명은 "{{.CommandPath}} [command] --help"로 봅니다.`}))
}

// translate replaces phrases in a library's English.
func translate(english string, phrases ...i18n.Text) string {
	for _, phrase := range phrases {
		english = strings.ReplaceAll(english, phrase.En, say(phrase))
	}
	return english
}

// flagError words a mistake that the flag parser found.
func flagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		err = i18n.Text{En: "invalid argument %q for %q flag: %s", Ko: "%[2]q 옵션에 %[1]q 값은 쓸 수 없습니다: %[3]s"}.
			Errorf(invalid.GetValue(), "--"+invalid.GetFlag().Name, invalid.Unwrap())
	} else {
		err = errors.New(translate(err.Error(),
			i18n.Text{En: "unknown flag", Ko: "없는 옵션입니다"},
			i18n.Text{En: "unknown shorthand flag", Ko: "없는 옵션입니다"},
			i18n.Text{En: "flag needs an argument", Ko: "값이 필요한 옵션입니다"}))
	}
	return usageError(cmd, err)
}
