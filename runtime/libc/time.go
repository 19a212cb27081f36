package libc

import (
	"fmt"
	"strings"
	"time"

	"decuda/runtime/internal/trial"
)

// Timespec is struct timespec.
type Timespec struct{ Sec, Nsec int64 }

// Timeval is struct timeval.
type Timeval struct{ Sec, Usec int64 }

// Timezone is struct timezone.
type Timezone struct{ MinutesWest, DSTTime int32 }

// Tm is struct tm.
type Tm struct {
	Sec, Min, Hour, Mday, Mon, Year, Wday, Yday, Isdst int32
	_                                                  int32
	Gmtoff                                             int64
}

// Rusage is the part of struct rusage that programs print.
type Rusage struct {
	Utime, Stime Timeval
	MaxRSS       int64
}

var started = trial.Now()

func elapsed() time.Duration { return trial.Now().Sub(started) }

// Time is time.
func Time(now *int64) int64 {
	seconds := trial.Now().Unix()
	if trial.Pinned() {
		seconds = trial.Time()
	}
	if now != nil {
		*now = seconds
	}
	return seconds
}

// Clock is clock. It counts elapsed microseconds, not those of all cores: a CUDA program's one
// thread spins while it waits for the device, so that is what its clock measures.
func Clock() int64 { return elapsed().Microseconds() }

// OmpGetWtime is omp_get_wtime.
func OmpGetWtime() float64 { return elapsed().Seconds() }

// ClockGettime is clock_gettime. Every clock but CLOCK_REALTIME counts from the start of the program.
func ClockGettime(clock int32, now *Timespec) int32 {
	nanoseconds := elapsed().Nanoseconds()
	if clock == 0 {
		nanoseconds = trial.Now().UnixNano()
	}
	*now = Timespec{nanoseconds / 1e9, nanoseconds % 1e9}
	return 0
}

// ClockGetres is clock_getres.
func ClockGetres(_ int32, resolution *Timespec) int32 {
	if resolution != nil {
		*resolution = Timespec{Nsec: 1}
	}
	return 0
}

// TimespecGet is timespec_get.
func TimespecGet(now *Timespec, base int32) int32 {
	ClockGettime(0, now)
	return base
}

// Gettimeofday is gettimeofday.
func Gettimeofday(now *Timeval, zone *Timezone) int32 {
	if microseconds := trial.Now().UnixMicro(); now != nil {
		*now = Timeval{microseconds / 1e6, microseconds % 1e6}
	}
	if zone != nil {
		*zone = Timezone{}
	}
	return 0
}

// Getrusage is getrusage. It gives the time of Clock as user time, and nothing else.
func Getrusage(_ int32, usage *Rusage) int32 {
	microseconds := Clock()
	*usage = Rusage{Utime: Timeval{microseconds / 1e6, microseconds % 1e6}}
	return 0
}

// Nanosleep is nanosleep.
func Nanosleep(duration, _ *Timespec) int32 {
	time.Sleep(time.Duration(duration.Sec*1e9 + duration.Nsec))
	return 0
}

// Sleep is sleep.
func Sleep(seconds uint32) uint32 {
	time.Sleep(time.Duration(seconds) * time.Second)
	return 0
}

// Usleep is usleep.
func Usleep(microseconds uint32) int32 {
	time.Sleep(time.Duration(microseconds) * time.Microsecond)
	return 0
}

func (tm *Tm) set(t time.Time) *Tm {
	_, offset := t.Zone()
	*tm = Tm{
		Sec: int32(t.Second()), Min: int32(t.Minute()), Hour: int32(t.Hour()),
		Mday: int32(t.Day()), Mon: int32(t.Month() - 1), Year: int32(t.Year() - 1900),
		Wday: int32(t.Weekday()), Yday: int32(t.YearDay() - 1), Isdst: flag(t.IsDST(), 1), Gmtoff: int64(offset),
	}
	return tm
}

func (tm *Tm) in(zone *time.Location) time.Time {
	return time.Date(int(tm.Year)+1900, time.Month(tm.Mon+1), int(tm.Mday), int(tm.Hour), int(tm.Min), int(tm.Sec), 0, zone)
}

// time returns the moment in the local zone if the offset is the local one.
func (tm *Tm) time() time.Time {
	local := tm.in(time.Local)
	if _, offset := local.Zone(); int64(offset) == tm.Gmtoff {
		return local
	}
	return tm.in(time.FixedZone("GMT", int(tm.Gmtoff)))
}

var sharedTm Tm

// Localtime is localtime.
func Localtime(t *int64) *Tm { return LocaltimeR(t, &sharedTm) }

// LocaltimeR is localtime_r.
func LocaltimeR(t *int64, result *Tm) *Tm { return result.set(time.Unix(*t, 0)) }

// Gmtime is gmtime.
func Gmtime(t *int64) *Tm { return GmtimeR(t, &sharedTm) }

// GmtimeR is gmtime_r.
func GmtimeR(t *int64, result *Tm) *Tm { return result.set(time.Unix(*t, 0).UTC()) }

// Mktime is mktime.
func Mktime(tm *Tm) int64 {
	t := tm.in(time.Local)
	tm.set(t)
	return t.Unix()
}

// Asctime is asctime.
func Asctime(tm *Tm) string { return tm.time().Format(time.ANSIC) + "\n" }

// Ctime is ctime.
func Ctime(t *int64) string { return Asctime(Localtime(t)) }

// Strftime is strftime.
func Strftime(buffer []int8, size uint64, format string, tm *Tm) uint64 {
	var text strings.Builder
	for i := 0; i < len(format); i++ {
		if format[i] == '%' && i+1 < len(format) {
			i++
			text.WriteString(timeField(tm.time(), format[i]))
		} else {
			text.WriteByte(format[i])
		}
	}
	if uint64(text.Len()) >= size {
		return 0
	}
	putString(asBytes(buffer), text.String())
	return uint64(text.Len())
}

var timeLayouts = [256]string{
	'a': "Mon", 'A': "Monday", 'b': "Jan", 'h': "Jan", 'B': "January", 'c': time.ANSIC, 'd': "02", 'D': "01/02/06",
	'e': "_2", 'F': time.DateOnly, 'H': "15", 'I': "03", 'j': "002", 'm': "01", 'M': "04", 'n': "\n", 'p': "PM", 'P': "pm",
	'r': "03:04:05 PM", 'R': "15:04", 'S': "05", 't': "\t", 'T': time.TimeOnly, 'x': "01/02/06", 'X': time.TimeOnly,
	'y': "06", 'Y': "2006", 'z': "-0700", 'Z': "MST", '%': "%",
}

func timeField(t time.Time, verb byte) string {
	weekday := int(t.Weekday())
	switch verb {
	case 'C':
		return fmt.Sprintf("%02d", t.Year()/100)
	case 's':
		return fmt.Sprint(t.Unix())
	case 'u':
		return fmt.Sprint((weekday+6)%7 + 1)
	case 'w':
		return fmt.Sprint(weekday)
	case 'U':
		return fmt.Sprintf("%02d", (t.YearDay()+6-weekday)/7)
	case 'W':
		return fmt.Sprintf("%02d", (t.YearDay()+6-(weekday+6)%7)/7)
	}
	if layout := timeLayouts[verb]; layout != "" {
		return t.Format(layout)
	}
	return string([]byte{'%', verb})
}
