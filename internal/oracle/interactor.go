package oracle

import (
	"context"
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
)

// An Interactor plays the judge's side of an interactive problem. It is run as testlib's
// are: interactor INPUT OUTPUT, joined to the program by pipes.
type Interactor struct {
	*tool.Program
	works atomic.Bool // it has said something, or accepted a program
}

// patience is how long both sides must have been waiting for that to be a deadlock.
const patience = 250 * time.Millisecond

// A party is one side of a conversation.
type party struct {
	// We relay every byte, so that we can write it down.
	ears, mouth *os.File // our ends of its standard input and output
	idle        atomic.Int64
	spoken      atomic.Int64 // bytes

	ended  chan struct{} // closed once it has ended, and all that it said is passed on
	result run.Result
	err    error
}

func (p *party) isWaiting() bool { return time.Duration(p.idle.Load()) >= patience }

// join makes a party's pipes, and returns their other ends.
func join() (*party, run.Pipes, error) {
	in, ears, err := os.Pipe()
	if err != nil {
		return nil, run.Pipes{}, err
	}
	mouth, out, err := os.Pipe()
	if err != nil {
		return nil, run.Pipes{}, errors.Join(err, in.Close(), ears.Close())
	}
	p := &party{ears: ears, mouth: mouth, ended: make(chan struct{})}
	return p, run.Pipes{In: in, Out: out, Idle: func(d time.Duration) { p.idle.Store(int64(d)) }}, nil
}

// speak runs a party to its end, and passes what it says to the other.
func (p *party) speak(converse func() (run.Result, error), pipes run.Pipes, other *party, note func([]byte)) {
	defer close(p.ended)
	var relay sync.WaitGroup
	relay.Go(func() {
		buffer := make([]byte, 32<<10)
		for {
			n, err := p.mouth.Read(buffer)
			if err != nil {
				return
			}
			p.spoken.Add(int64(n))
			p.idle.Store(0)
			other.idle.Store(0)
			note(buffer[:n])
			_, _ = other.ears.Write(buffer[:n]) // the other may have ended
		}
	})
	p.result, p.err = converse()
	pipes.In.Close()
	pipes.Out.Close()
	relay.Wait()
	p.mouth.Close()
}

// Interact implements judge.Interact.
func (i *Interactor) Interact(ctx context.Context, speaker judge.Speaker, input string, limits run.Limits) (run.Result, judge.Judgement, error) {
	program, programPipes, err := join()
	if err != nil {
		return run.Result{}, judge.Judgement{}, err
	}
	defer program.ears.Close()
	jury, juryPipes, err := join()
	if err != nil {
		return run.Result{}, judge.Judgement{}, err
	}
	defer jury.ears.Close()

	talk, stop := context.WithCancel(ctx)
	defer stop()
	said := new(dialogue)
	call := run.Call{Args: []string{"case.in", "interactor.out"}, Files: map[string][]byte{"case.in": []byte(input)}}
	go program.speak(func() (run.Result, error) {
		return speaker.Converse(talk, run.Call{}, programPipes, limits)
	}, programPipes, jury, said.from(fromProgram))
	go jury.speak(func() (run.Result, error) {
		return i.Built.Converse(talk, call, juryPipes, run.Limits{Time: limits.Time + tool.Time})
	}, juryPipes, program, said.from(fromInteractor))

	ending := moderate(program, jury, said)
	if ending != bothEnded {
		stop()
	}
	<-program.ended
	<-jury.ended
	if ctx.Err() != nil {
		return program.result, judge.Judgement{}, ctx.Err()
	}
	r, j, err := i.conclude(ending, program, jury)
	j.Dialogue = said.String()
	return r, j, err
}

// An ending is how a conversation came to its end.
type ending int

const (
	bothEnded     ending = iota
	programFailed        // it crashed or met a limit while the interactor waited
	rejected             // the interactor said so while the program went on
	unflushed            // both waited, and the program had printed something that it held back
	deadlocked           // both waited
)

// moderate waits for a conversation to end. A party's input is closed only once it is waiting
// for more, so that one side's failure cannot pass for the other's.
func moderate(program, jury *party, said *dialogue) ending {
	tick := time.NewTicker(patience / 10)
	defer tick.Stop()
	programEnded, juryEnded := program.ended, jury.ended
	for programEnded != nil || juryEnded != nil {
		select {
		case <-programEnded:
			programEnded = nil
			if program.result.Status == run.Exited {
				jury.ears.Close()
			}
		case <-juryEnded:
			juryEnded = nil
			if !rulingOf(jury.result).accepted {
				return rejected
			}
			program.ears.Close()
		case <-tick.C:
		}
		switch {
		case programEnded == nil && program.result.Status != run.Exited && juryEnded != nil && jury.isWaiting():
			return programFailed
		case programEnded != nil && juryEnded != nil && program.isWaiting() && jury.isWaiting():
			return findHeldOutput(program, said)
		}
	}
	return bothEnded
}

// findHeldOutput ends a waiting program's input. If it has output in a buffer, that comes out as it exits.
func findHeldOutput(program *party, said *dialogue) ending {
	said.end()
	before := program.spoken.Load()
	program.ears.Close()
	select {
	case <-program.ended:
	case <-time.After(patience):
	}
	if program.spoken.Load() > before {
		return unflushed
	}
	return deadlocked
}

func (i *Interactor) conclude(how ending, program, jury *party) (run.Result, judge.Judgement, error) {
	for _, err := range []error{program.err, jury.err} {
		if err != nil && !errors.Is(err, context.Canceled) {
			return program.result, judge.Judgement{}, err
		}
	}
	ruled := rulingOf(jury.result)
	if jury.spoken.Load() > 0 || how == bothEnded {
		i.works.Store(true)
	}
	// What the program does once the verdict is in is beside the point.
	cutShort := run.Result{CPU: program.result.CPU}
	switch how {
	case unflushed, deadlocked:
		what := textDeadlock
		if how == unflushed {
			what = textUnflushed
		}
		return cutShort, judge.Judgement{Verdict: result.TimeLimit, Origin: judge.Deadlock, Difference: &result.Difference{What: what.With()}}, nil
	case rejected:
		if jury.result.Stopped() || ruled.blamesJury() || ruled.died && !i.works.Load() {
			return cutShort, judge.Judgement{}, i.Failure(jury.result)
		}
		what := textInteractorSays.With(i.Name(), ruled.comment())
		return cutShort, judge.Judgement{Verdict: result.WrongAnswer, Origin: judge.WrongValue, Difference: &result.Difference{What: what}}, nil
	}
	return program.result, judge.Judgement{Verdict: result.Pass}, nil
}

var (
	textUnflushed = i18n.Text{
		En: "The interactor waits for a line that the program has not flushed, it seems: more came out as soon as its input was closed. " +
			"Flush after each line, with endl, fflush(stdout), print(..., flush=True) or out.flush().",
		Ko: "프로그램이 출력을 flush하지 않아 인터랙터가 계속 기다리는 것으로 보입니다. 입력을 닫자마자 출력이 더 나왔습니다. " +
			"줄마다 endl, fflush(stdout), print(..., flush=True), out.flush() 등으로 flush하세요."}
	textInteractorSays = i18n.Text{En: "The interactor %s rejects it: %s", Ko: "인터랙터(%s)의 판정: %s"}
	textDeadlock       = i18n.Text{
		En: "Deadlock: the program and the interactor each wait for the other. The program reads more than it was sent, or has not ended or flushed its last line.",
		Ko: "교착 상태(deadlock): 프로그램과 인터랙터가 서로를 기다립니다. 받은 것보다 더 읽으려 하거나, 마지막 줄을 끝내지 않았거나 flush하지 않았습니다."}
)
