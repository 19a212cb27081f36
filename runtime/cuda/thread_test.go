package cuda

import (
	"errors"
	"strings"
	"testing"
	"time"
)

func TestAThreadThatPollsAloneForGoodFaults(t *testing.T) {
	defer func(old time.Duration) { patience = old }(patience)
	patience = time.Millisecond
	err := Config1D(2, 8).LaunchResident("stuck", func(b *Block) {
		for b.Next() {
			for thread := range b.Threads(8) {
				for thread == 5 {
					b.Poll()
				}
			}
		}
	})
	if fault, ok := errors.AsType[*Fault](err); !ok || fault.Status != ErrorLaunchTimeout || !strings.Contains(err.Error(), "thread 5 polls memory") {
		t.Errorf("the launch ended with %v", err)
	}
}
