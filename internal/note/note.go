// Package note defines what a user should hear beside a verdict. Each note has a code
// for scripts, and a message for people.
package note

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

// A Note is something that the user should hear, whatever the verdict.
type Note struct {
	Code    Code
	Message i18n.Message
}

// A Code names a kind of note. Scripts rely on the values, which docs/formats.md lists.
type Code string

// How a program was built and run.
const (
	CacheUnwritable  Code = "cache-unwritable"
	ClassNotMain     Code = "class-not-main"
	ColdFeature      Code = "cold-feature"
	ColdPlatform     Code = "cold-platform"
	ColdRunnerFailed Code = "cold-runner-failed"
	ColdState        Code = "cold-state"
	Edited           Code = "edited"
	LanguageGuessed  Code = "language-guessed"
	MovedPath        Code = "moved-path"
	OtherStandard    Code = "other-standard"
	OutsidePath      Code = "outside-path"
	PackageLine      Code = "package-line"
	PublicClass      Code = "public-class"
	ReadsFile        Code = "reads-file"
	SanitizeIgnored  Code = "sanitize-ignored"
	SanitizePartial  Code = "sanitize-partial"
	SmallStack       Code = "small-stack"
	SourceEncoding   Code = "source-encoding"
	UnprotectedPath  Code = "unprotected-path"
	Unconfined       Code = "unconfined"
	UnreadInput      Code = "unread-input"
	WritesFile       Code = "writes-file"
)

// How a search went, and what its result is worth.
const (
	AlreadyStored      Code = "already-stored"
	AlsoFails          Code = "also-fails"
	ColdDiffers        Code = "cold-differs"
	ExtraOutput        Code = "extra-output"
	FamiliesIncomplete Code = "families-incomplete"
	FilesSkipped       Code = "files-skipped"
	FixedInputsOnly    Code = "fixed-inputs-only"
	InputPasses        Code = "input-passes"
	InputsRefused      Code = "inputs-refused"
	JudgeLimits        Code = "judge-limits"
	LineSkipped        Code = "line-skipped"
	LooseLength        Code = "loose-length"
	NoSamples          Code = "no-samples"
	NotSaved           Code = "not-saved"
	NotShrunk          Code = "not-shrunk"
	ProblemUnknown     Code = "problem-unknown"
	ProgramLeftOut     Code = "program-left-out"
	SameAsAccepted     Code = "same-as-accepted"
	SavedCasesPass     Code = "saved-cases-pass"
	SizeUntried        Code = "size-untried"
	AnswersUnjudged    Code = "answers-unjudged"
	ReferenceSuspected Code = "reference-suspected"
	SeenWarm           Code = "seen-warm"
	SetAside           Code = "set-aside"
	ShrinkCutShort     Code = "shrink-cut-short"
	Slow               Code = "slow"
	Spacing            Code = "spacing"
	SurplusLines       Code = "surplus-lines"
	Unfinished         Code = "unfinished"
)

// What is plainly true of a program that failed.
const (
	AlwaysCrashes       Code = "always-crashes"
	AlwaysFails         Code = "always-fails"
	AnswerFormat        Code = "answer-format"
	ConstantOutput      Code = "constant-output"
	CountsFrom          Code = "counts-from"
	ExitStatus          Code = "exit-status"
	ExplanationCutShort Code = "explanation-cut-short"
	FailsSamples        Code = "fails-samples"
	FieldOrder          Code = "field-order"
	MostlyFails         Code = "mostly-fails"
	NeedsCRLF           Code = "needs-crlf"
	NeedsPyPy           Code = "needs-pypy"
	NeverAnAnswer       Code = "never-an-answer"
	OffByConstant       Code = "off-by-constant"
	OffByOne            Code = "off-by-one"
	OneWrongAnswer      Code = "one-wrong-answer"
	Growth              Code = "growth"
	PassesAlone         Code = "passes-alone"
	OnlyLine            Code = "only-line"
	RightModulo         Code = "right-modulo"
	OnlyValues          Code = "only-values"
	OnlyLarge           Code = "only-large"
	OnlyOneAnswer       Code = "only-one-answer"
	Overflow            Code = "overflow"
	Sanitizer           Code = "sanitizer"
	ShareTable          Code = "share-table"
	SinglePile          Code = "single-pile"
	TooLarge            Code = "too-large"
	TooSmall            Code = "too-small"
	Transposed          Code = "transposed"
)
