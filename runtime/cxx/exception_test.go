package cxx

import (
	"strings"
	"testing"

	"decuda/runtime/mem"
	"decuda/runtime/program"
)

func panicOf(body func()) (value any) {
	defer func() { value = recover() }()
	body()
	return nil
}

func TestTryLetsFaultsPass(t *testing.T) {
	fault := panicOf(func() { _ = Try(func() { mem.Make[int32](1).At(1) }) })
	if _, ok := fault.(*mem.Fault); !ok {
		t.Errorf("the panic is %v, want the fault", fault)
	}
}

func TestRethrownObjectIsDestroyedOnce(t *testing.T) {
	destroyed := 0
	outer := Try(func() {
		inner := Try(func() { Throw(1, "int", mem.Make[int32](1).Void(), func(mem.Void) { destroyed++ }, nil) })
		Begin(inner)
		again := Try(Rethrow)
		End(inner)
		Resume(again)
	})
	if outer == nil || outer.Type() != 1 || destroyed != 0 {
		t.Fatalf("caught %v after %d destructions", outer, destroyed)
	}
	Begin(outer)
	if End(outer); destroyed != 1 {
		t.Errorf("%d destructions, want 1", destroyed)
	}
}

func TestStandardExceptionWithoutAClass(t *testing.T) {
	e := Try(func() { ThrowStandard(ClassOutOfRange, "vector::at") })
	if text := e.Error(); !strings.Contains(text, "std::out_of_range") || !strings.Contains(text, "vector::at") {
		t.Errorf("the message is %q", text)
	}
}

func TestUncaughtExceptionEndsAPackageCall(t *testing.T) {
	if exit, ok := panicOf(ThrowBadCast).(*program.ExitError); !ok || exit.Status != abortStatus {
		t.Errorf("the panic is %v, want an exit with status %d", exit, abortStatus)
	}
}

func TestOnlyTheActiveMemberCanBeRead(t *testing.T) {
	for active, faults := range []bool{false, true, false} {
		if got := panicOf(func() { CheckActive(uint8(active), 2, "text") }) != nil; got != faults {
			t.Errorf("reading member 2 with %d active: fault is %v", active, got)
		}
	}
}
