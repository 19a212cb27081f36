package std

// The bits of std::ios::fmtflags.
const (
	flagBoolAlpha = 1 << iota
	flagDec
	flagFixed
	flagHex
	flagInternal
	flagLeft
	flagOct
	flagRight
	flagScientific
	flagShowBase
	flagShowPoint
	flagShowPos
	flagSkipWS
	flagUnitBuf
	flagUppercase

	adjustField = flagLeft | flagRight | flagInternal
	baseField   = flagDec | flagOct | flagHex
	floatField  = flagFixed | flagScientific
)

// Flags returns the format flags.
func (s *Stream) Flags() int32 { return s.flags }

// SetFlags replaces the format flags, and returns the old ones.
func (s *Stream) SetFlags(flags int32) int32 { return exchange(&s.flags, flags) }

// SetField replaces the format flags within field, and returns all the old ones.
func (s *Stream) SetField(flags, field int32) int32 { return s.SetFlags(s.flags&^field | flags&field) }

// Precision returns the number of digits for floating point.
func (s *Stream) Precision() int64 { return s.precision }

// SetPrecision replaces the precision, and returns the old one.
func (s *Stream) SetPrecision(digits int64) int64 { return exchange(&s.precision, digits) }

// Width returns the least width of the next value.
func (s *Stream) Width() int64 { return s.width }

// SetWidth replaces the width, and returns the old one.
func (s *Stream) SetWidth(columns int64) int64 { return exchange(&s.width, columns) }

// Fill returns the character that pads values.
func (s *Stream) Fill() int8 { return int8(s.fill) }

// SetFill replaces the fill character, and returns the old one.
func (s *Stream) SetFill(c int8) int8 { return int8(exchange(&s.fill, byte(c))) }

// CopyFormat is copyfmt().
func (s *Stream) CopyFormat(other *Stream) *Stream {
	s.format = other.format
	s.SetExceptions(other.exceptions)
	return s
}

// Apply runs a manipulator such as [Endl] or [Fixed].
func (s *Stream) Apply(manipulator func(*Stream) *Stream) *Stream { return manipulator(s) }

// A Setting is a manipulator of <iomanip>.
type Setting struct {
	apply func(*Stream) `c:"16"`
}

// With applies a setting such as [SetW].
func (s *Stream) With(setting Setting) *Stream {
	setting.apply(s)
	return s
}

// SetW is std::setw.
func SetW(columns int32) Setting { return Setting{func(s *Stream) { s.width = int64(columns) }} }

// SetPrecision is std::setprecision.
func SetPrecision(digits int32) Setting {
	return Setting{func(s *Stream) { s.precision = int64(digits) }}
}

// SetFill is std::setfill.
func SetFill(c int8) Setting { return Setting{func(s *Stream) { s.fill = byte(c) }} }

var baseFlags = map[int32]int32{8: flagOct, 10: flagDec, 16: flagHex}

// SetBase is std::setbase.
func SetBase(base int32) Setting {
	return Setting{func(s *Stream) { s.SetField(baseFlags[base], baseField) }}
}

// SetFlags is std::setiosflags.
func SetFlags(flags int32) Setting { return Setting{func(s *Stream) { s.flags |= flags }} }

// ResetFlags is std::resetiosflags.
func ResetFlags(flags int32) Setting { return Setting{func(s *Stream) { s.flags &^= flags }} }

func (s *Stream) withField(flags, field int32) *Stream {
	s.SetField(flags, field)
	return s
}

// Dec is std::dec.
func Dec(s *Stream) *Stream { return s.withField(flagDec, baseField) }

// Hex is std::hex.
func Hex(s *Stream) *Stream { return s.withField(flagHex, baseField) }

// Oct is std::oct.
func Oct(s *Stream) *Stream { return s.withField(flagOct, baseField) }

// Fixed is std::fixed.
func Fixed(s *Stream) *Stream { return s.withField(flagFixed, floatField) }

// Scientific is std::scientific.
func Scientific(s *Stream) *Stream { return s.withField(flagScientific, floatField) }

// Left is std::left.
func Left(s *Stream) *Stream { return s.withField(flagLeft, adjustField) }

// Right is std::right.
func Right(s *Stream) *Stream { return s.withField(flagRight, adjustField) }

// Internal is std::internal.
func Internal(s *Stream) *Stream { return s.withField(flagInternal, adjustField) }

// HexFloat is std::hexfloat.
func HexFloat(s *Stream) *Stream { return s.withField(floatField, floatField) }

// DefaultFloat is std::defaultfloat.
func DefaultFloat(s *Stream) *Stream { return s.withField(0, floatField) }

// BoolAlpha is std::boolalpha.
func BoolAlpha(s *Stream) *Stream { return s.withField(flagBoolAlpha, flagBoolAlpha) }

// NoBoolAlpha is std::noboolalpha.
func NoBoolAlpha(s *Stream) *Stream { return s.withField(0, flagBoolAlpha) }

// ShowBase is std::showbase.
func ShowBase(s *Stream) *Stream { return s.withField(flagShowBase, flagShowBase) }

// NoShowBase is std::noshowbase.
func NoShowBase(s *Stream) *Stream { return s.withField(0, flagShowBase) }

// ShowPoint is std::showpoint.
func ShowPoint(s *Stream) *Stream { return s.withField(flagShowPoint, flagShowPoint) }

// NoShowPoint is std::noshowpoint.
func NoShowPoint(s *Stream) *Stream { return s.withField(0, flagShowPoint) }

// ShowPos is std::showpos.
func ShowPos(s *Stream) *Stream { return s.withField(flagShowPos, flagShowPos) }

// NoShowPos is std::noshowpos.
func NoShowPos(s *Stream) *Stream { return s.withField(0, flagShowPos) }

// SkipWS is std::skipws.
func SkipWS(s *Stream) *Stream { return s.withField(flagSkipWS, flagSkipWS) }

// NoSkipWS is std::noskipws.
func NoSkipWS(s *Stream) *Stream { return s.withField(0, flagSkipWS) }

// UnitBuf is std::unitbuf.
func UnitBuf(s *Stream) *Stream { return s.withField(flagUnitBuf, flagUnitBuf) }

// NoUnitBuf is std::nounitbuf.
func NoUnitBuf(s *Stream) *Stream { return s.withField(0, flagUnitBuf) }

// Uppercase is std::uppercase.
func Uppercase(s *Stream) *Stream { return s.withField(flagUppercase, flagUppercase) }

// NoUppercase is std::nouppercase.
func NoUppercase(s *Stream) *Stream { return s.withField(0, flagUppercase) }
