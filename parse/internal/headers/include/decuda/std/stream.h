// The streams. Every class here is the runtime's std.Stream, and an ostream is an istream too, so that no base is virtual.
#pragma once
#include <cstdio>
#include <string>
#include <typeinfo>

namespace std {
using streamsize = long;
using streamoff = long;
using streampos = long;
class ostream;

struct locale {
    locale() = default;
    explicit locale(const string &name) {
        if (name != "" && name != "C" && name != "POSIX") throw runtime_error("locale::facet::_S_create_c_locale name not valid");
    }
    [[decuda::inline]] static locale classic() { return locale(); }
    [[decuda::inline]] static locale global(const locale &) { return locale(); }
    [[decuda::inline]] string name() const { return "C"; }
};

class [[decuda::go("std.Buffer"), decuda::handle, decuda::opaque(64)]] streambuf {
public:
    [[decuda::unsupported("classes derived from std::streambuf", "write to a std::ostringstream")]] streambuf();
    [[decuda::go("Peek")]] int sgetc();
    [[decuda::go("Next")]] int sbumpc();
    [[decuda::go("Read")]] streamsize sgetn(void *to, streamsize n);
    [[decuda::go("Move")]] streampos pubseekoff(streamoff offset, int from, int sides = 8 | 16);
    [[decuda::inline]] streampos pubseekpos(streampos position, int sides = 8 | 16) { return pubseekoff(position, 0, sides); }
    [[decuda::go("Contents")]] string str() const;
    [[decuda::go("IsOpen")]] bool is_open() const;
};
using filebuf = streambuf;
using stringbuf = streambuf;

class [[decuda::go("std.Stream"), decuda::handle, decuda::opaque(272)]] ios_base {
public:
    using fmtflags = int;
    using iostate = int;
    using openmode = int;
    using seekdir = int;
    using failure = _impl::stream_failure;
    static constexpr fmtflags boolalpha = 1;
    static constexpr fmtflags dec = 2;
    static constexpr fmtflags fixed = 4;
    static constexpr fmtflags hex = 8;
    static constexpr fmtflags internal = 16;
    static constexpr fmtflags left = 32;
    static constexpr fmtflags oct = 64;
    static constexpr fmtflags right = 128;
    static constexpr fmtflags scientific = 256;
    static constexpr fmtflags showbase = 512;
    static constexpr fmtflags showpoint = 1024;
    static constexpr fmtflags showpos = 2048;
    static constexpr fmtflags skipws = 4096;
    static constexpr fmtflags unitbuf = 8192;
    static constexpr fmtflags uppercase = 16384;
    static constexpr fmtflags adjustfield = left | right | internal, basefield = dec | oct | hex, floatfield = scientific | fixed;
    static constexpr iostate goodbit = 0, badbit = 1, eofbit = 2, failbit = 4;
    [[decuda::go("std.ModeAppend")]] static constexpr openmode app = 1;
    [[decuda::go("std.ModeAtEnd")]] static constexpr openmode ate = 2;
    [[decuda::go("std.ModeBinary")]] static constexpr openmode binary = 4;
    [[decuda::go("std.ModeIn")]] static constexpr openmode in = 8;
    [[decuda::go("std.ModeOut")]] static constexpr openmode out = 16;
    [[decuda::go("std.ModeTruncate")]] static constexpr openmode trunc = 32;
    [[decuda::go("io.SeekStart")]] static constexpr seekdir beg = 0;
    [[decuda::go("io.SeekCurrent")]] static constexpr seekdir cur = 1;
    [[decuda::go("io.SeekEnd")]] static constexpr seekdir end = 2;

    [[decuda::go("Flags")]] fmtflags flags() const;
    [[decuda::go("SetFlags")]] fmtflags flags(fmtflags all);
    [[decuda::inline]] fmtflags setf(fmtflags some) { return setf(some, some); }
    [[decuda::go("SetField")]] fmtflags setf(fmtflags some, fmtflags field);
    [[decuda::inline]] void unsetf(fmtflags some) { setf(0, some); }
    [[decuda::go("Precision")]] streamsize precision() const;
    [[decuda::go("SetPrecision")]] streamsize precision(streamsize digits);
    [[decuda::go("Width")]] streamsize width() const;
    [[decuda::go("SetWidth")]] streamsize width(streamsize columns);
    [[decuda::inline]] locale imbue(const locale &) { return locale(); }
    [[decuda::inline]] locale getloc() const { return locale(); }
    [[decuda::inline]] static bool sync_with_stdio(bool = true) { return true; }
};

class [[decuda::go("std.Stream"), decuda::handle, decuda::opaque(272)]] ios : public ios_base {
public:
    using char_type = char;
    using traits_type = char_traits<char>;
    using int_type = int;
    using pos_type = long;
    using off_type = long;

    ios() = default;
    [[decuda::go("std.NewStream")]] explicit ios(streambuf *buffer);
    [[decuda::go("Good"), decuda::reads]] bool good() const;
    [[decuda::go("EOF"), decuda::reads]] bool eof() const;
    [[decuda::go("Failed"), decuda::reads]] bool fail() const;
    [[decuda::go("Bad"), decuda::reads]] bool bad() const;
    [[decuda::go("Failed"), decuda::reads]] bool operator!() const;
    [[decuda::go("OK"), decuda::reads]] explicit operator bool() const;
    [[decuda::go("State"), decuda::reads]] iostate rdstate() const;
    [[decuda::go("Clear"), decuda::throws]] void clear(iostate state = goodbit);
    [[decuda::go("AddState"), decuda::throws]] void setstate(iostate state);
    [[decuda::go("Exceptions")]] iostate exceptions() const;
    [[decuda::go("SetExceptions"), decuda::throws]] void exceptions(iostate mask);
    [[decuda::go("Fill")]] char fill() const;
    [[decuda::go("SetFill")]] char fill(char c);
    [[decuda::go("Buffer")]] streambuf *rdbuf() const;
    [[decuda::go("SetBuffer")]] streambuf *rdbuf(streambuf *buffer);
    [[decuda::go("CopyFormat")]] ios &copyfmt(const ios &other);
    [[decuda::go("Swap")]] void swap(ios &other);
    [[decuda::inline]] char widen(char c) const { return c; }
    void tie(ostream *) {}
};

namespace _impl {
struct [[decuda::go("std.Setting"), decuda::opaque(16)]] setting {};
}

class [[decuda::go("std.Stream"), decuda::handle, decuda::opaque(272)]] istream : public ios {
public:
    istream() = default;
    [[decuda::go("std.NewStream")]] explicit istream(streambuf *buffer);
    [[decuda::go("ScanBool"), decuda::throws]] istream &operator>>(bool &x);
    [[decuda::go("ScanChar"), decuda::throws]] istream &operator>>(char &x);
    [[decuda::go("ScanChar"), decuda::throws]] istream &operator>>(signed char &x);
    [[decuda::go("ScanUchar"), decuda::throws]] istream &operator>>(unsigned char &x);
    [[decuda::go("ScanInt16"), decuda::throws]] istream &operator>>(short &x);
    [[decuda::go("ScanUint16"), decuda::throws]] istream &operator>>(unsigned short &x);
    [[decuda::go("ScanInt"), decuda::throws]] istream &operator>>(int &x);
    [[decuda::go("ScanUint"), decuda::throws]] istream &operator>>(unsigned &x);
    [[decuda::go("ScanInt64"), decuda::throws]] istream &operator>>(long &x);
    [[decuda::go("ScanUint64"), decuda::throws]] istream &operator>>(unsigned long &x);
    [[decuda::go("ScanInt64"), decuda::throws]] istream &operator>>(long long &x);
    [[decuda::go("ScanUint64"), decuda::throws]] istream &operator>>(unsigned long long &x);
    [[decuda::go("ScanFloat"), decuda::throws]] istream &operator>>(float &x);
    [[decuda::go("ScanDouble"), decuda::throws]] istream &operator>>(double &x);
    [[decuda::go("ScanDouble"), decuda::throws]] istream &operator>>(long double &x);
    [[decuda::go("ScanString"), decuda::throws]] istream &operator>>(string &x);
    [[decuda::go("ScanChars"), decuda::throws]] istream &operator>>([[decuda::slice]] char *word);
    [[decuda::go("Apply")]] istream &operator>>(istream &(*manipulator)(istream &));
    [[decuda::go("Apply")]] istream &operator>>(ios_base &(*manipulator)(ios_base &));
    [[decuda::go("With")]] istream &operator>>(_impl::setting setting);
    [[decuda::go("Get"), decuda::throws]] int get();
    [[decuda::go("GetChar"), decuda::throws]] istream &get(char &c);
    [[decuda::go("GetChars"), decuda::throws]] istream &get([[decuda::slice]] char *line, streamsize size, char delimiter = '\n');
    [[decuda::go("GetLineChars"), decuda::throws]] istream &getline([[decuda::slice]] char *line, streamsize size, char delimiter = '\n');
    [[decuda::go("Ignore"), decuda::throws]] istream &ignore(streamsize n = 1, int delimiter = -1);
    [[decuda::go("Peek"), decuda::throws]] int peek();
    [[decuda::go("Unget")]] istream &unget();
    [[decuda::go("PutBack")]] istream &putback(char c);
    [[decuda::go("Read"), decuda::throws]] istream &read(void *to, streamsize n);
    [[decuda::inline]] int sync() { return 0; }
    [[decuda::go("Count"), decuda::reads]] streamsize gcount() const;
    [[decuda::go("TellGet")]] streampos tellg();
    [[decuda::go("SeekGet")]] istream &seekg(streamoff offset, seekdir from = beg);
};

class [[decuda::go("std.Stream"), decuda::handle, decuda::opaque(272)]] ostream : public istream {
public:
    ostream() = default;
    [[decuda::go("std.NewStream")]] explicit ostream(streambuf *buffer);
    [[decuda::go("Bool")]] ostream &operator<<(bool x);
    [[decuda::go("Char")]] ostream &operator<<(char x);
    [[decuda::go("Char")]] ostream &operator<<(signed char x);
    [[decuda::go("Uchar")]] ostream &operator<<(unsigned char x);
    [[decuda::go("Int16")]] ostream &operator<<(short x);
    [[decuda::go("Uint16")]] ostream &operator<<(unsigned short x);
    [[decuda::go("Int")]] ostream &operator<<(int x);
    [[decuda::go("Uint")]] ostream &operator<<(unsigned x);
    [[decuda::go("Int64")]] ostream &operator<<(long x);
    [[decuda::go("Uint64")]] ostream &operator<<(unsigned long x);
    [[decuda::go("Int64")]] ostream &operator<<(long long x);
    [[decuda::go("Uint64")]] ostream &operator<<(unsigned long long x);
    [[decuda::go("Float")]] ostream &operator<<(float x);
    [[decuda::go("Double")]] ostream &operator<<(double x);
    [[decuda::go("Double")]] ostream &operator<<(long double x);
    [[decuda::go("Text")]] ostream &operator<<([[decuda::string]] const char *s);
    [[decuda::inline]] ostream &operator<<(const unsigned char *s) { return *this << (const char *)s; }
    [[decuda::inline]] ostream &operator<<(const signed char *s) { return *this << (const char *)s; }
    [[decuda::inline]] ostream &operator<<(nullptr_t) { return *this << "nullptr"; }
    [[decuda::go("Pointer")]] ostream &operator<<(const void *p);
    [[decuda::go("Drain")]] ostream &operator<<(streambuf *source);
    [[decuda::go("Apply")]] ostream &operator<<(ostream &(*manipulator)(ostream &));
    [[decuda::go("Apply")]] ostream &operator<<(ios_base &(*manipulator)(ios_base &));
    [[decuda::go("With")]] ostream &operator<<(_impl::setting setting);
    // Templates, as in the standard, so that a class is not printed through its conversion to a string.
    template <class S, _impl::when<__is_base_of(string, S)> = 0> [[decuda::inline]] ostream &operator<<(const S &s) { return put_string(s); }
    template <class S, _impl::when<__is_same(S, string_view)> = 0> ostream &operator<<(S s) { return put_string(string(s)); }
    [[decuda::go("Str")]] ostream &put_string(const string &s);
    [[decuda::go("Contents")]] string str() const; // for (ostringstream() << x).str()
    [[decuda::go("Put")]] ostream &put(char c);
    [[decuda::go("Write")]] ostream &write(const void *from, streamsize n);
    [[decuda::go("Flush")]] ostream &flush();
    [[decuda::go("TellPut")]] streampos tellp();
    [[decuda::go("SeekPut")]] ostream &seekp(streamoff offset, seekdir from = beg);
};

class [[decuda::go("std.Stream"), decuda::handle, decuda::opaque(272)]] iostream : public ostream {
public:
    iostream() = default;
    [[decuda::go("std.NewStream")]] explicit iostream(streambuf *buffer);
};

template <class C, class Traits = char_traits<C>> using basic_ios = enable_if_t<__is_same(C, char), ios>;
template <class C, class Traits = char_traits<C>> using basic_streambuf = enable_if_t<__is_same(C, char), streambuf>;
template <class C, class Traits = char_traits<C>> using basic_iostream = enable_if_t<__is_same(C, char), iostream>;
template <class C, class Traits = char_traits<C>> using basic_istream = enable_if_t<__is_same(C, char), istream>;
template <class C, class Traits = char_traits<C>> using basic_ostream = enable_if_t<__is_same(C, char), ostream>;

// A temporary stream takes the program's own types too.
template <class T, _impl::when<(__is_class(T) || __is_enum(T)) && !__is_base_of(string, T) && !__is_same(T, string_view)> = 0>
ostream &operator<<(ostream &&out, const T &x) { return out << x; }
template <class T, _impl::when<__is_class(T) || __is_enum(T)> = 0> istream &operator>>(istream &&in, T &x) { return in >> x; }

[[decuda::go("std.GetLine"), decuda::throws]] istream &getline(istream &in, string &line, char delimiter = '\n');
[[decuda::inline]] inline istream &getline(istream &&in, string &line, char delimiter = '\n') { return std::getline(in, line, delimiter); }
[[decuda::go("std.SkipSpace")]] istream &ws(istream &in);
[[decuda::go("std.Endl")]] ostream &endl(ostream &out);
[[decuda::go("std.Ends")]] ostream &ends(ostream &out);
[[decuda::go("std.Flush")]] ostream &flush(ostream &out);
[[decuda::go("std.BoolAlpha")]] ios_base &boolalpha(ios_base &stream);
[[decuda::go("std.NoBoolAlpha")]] ios_base &noboolalpha(ios_base &stream);
[[decuda::go("std.Dec")]] ios_base &dec(ios_base &stream);
[[decuda::go("std.Fixed")]] ios_base &fixed(ios_base &stream);
[[decuda::go("std.Hex")]] ios_base &hex(ios_base &stream);
[[decuda::go("std.Internal")]] ios_base &internal(ios_base &stream);
[[decuda::go("std.Left")]] ios_base &left(ios_base &stream);
[[decuda::go("std.Oct")]] ios_base &oct(ios_base &stream);
[[decuda::go("std.Right")]] ios_base &right(ios_base &stream);
[[decuda::go("std.Scientific")]] ios_base &scientific(ios_base &stream);
[[decuda::go("std.ShowBase")]] ios_base &showbase(ios_base &stream);
[[decuda::go("std.NoShowBase")]] ios_base &noshowbase(ios_base &stream);
[[decuda::go("std.ShowPoint")]] ios_base &showpoint(ios_base &stream);
[[decuda::go("std.NoShowPoint")]] ios_base &noshowpoint(ios_base &stream);
[[decuda::go("std.ShowPos")]] ios_base &showpos(ios_base &stream);
[[decuda::go("std.NoShowPos")]] ios_base &noshowpos(ios_base &stream);
[[decuda::go("std.SkipWS")]] ios_base &skipws(ios_base &stream);
[[decuda::go("std.NoSkipWS")]] ios_base &noskipws(ios_base &stream);
[[decuda::go("std.UnitBuf")]] ios_base &unitbuf(ios_base &stream);
[[decuda::go("std.NoUnitBuf")]] ios_base &nounitbuf(ios_base &stream);
[[decuda::go("std.Uppercase")]] ios_base &uppercase(ios_base &stream);
[[decuda::go("std.NoUppercase")]] ios_base &nouppercase(ios_base &stream);
[[decuda::go("std.HexFloat")]] ios_base &hexfloat(ios_base &stream);
[[decuda::go("std.DefaultFloat")]] ios_base &defaultfloat(ios_base &stream);

template <class C> class istreambuf_iterator : public iterator<input_iterator_tag, char, ptrdiff_t, char *, char> {
    streambuf *source;
    bool at_end() const { return !source || source->sgetc() < 0; }
public:
    istreambuf_iterator(streambuf *buffer = nullptr) : source(buffer) {}
    istreambuf_iterator(istream &in) : source(in.rdbuf()) {}
    char operator*() const { return (char)source->sgetc(); }
    istreambuf_iterator &operator++() { source->sbumpc(); return *this; }
    bool operator==(const istreambuf_iterator &other) const { return at_end() == other.at_end(); }
    bool operator!=(const istreambuf_iterator &other) const { return at_end() != other.at_end(); }
};
}
