// Package hosttest compares converted host programs with what g++ and gcc make of them.
//
// Each testdata/host/*.txtar holds small programs, NAME.cpp or NAME.c, and for each a NAME.out with its output and
// any exit status other than 0. An archive's prelude.h is included in all its programs. To record the outputs that
// are missing, or all of them:
//
//	go test ./internal/hosttest -record=missing
//	go test ./internal/hosttest -record=all
//
// Linking is what costs time, so every program becomes a package of one binary. To see the Go of some programs:
//
//	go test ./internal/hosttest -only=classes/virtual -keep=DIR
package hosttest
