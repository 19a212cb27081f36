package syntax

import "strings"

// A keyword is written "word", or "word=meaning" where it is another spelling of meaning.
const (
	sharedKeywords = `asm auto break case char const continue default do double else enum extern float for goto if
		inline int long register return short signed sizeof static struct switch typedef typeof union unsigned void
		volatile while __int128 __int128_t=__int128 __uint128_t __extension__ __attribute__ __declspec __null _Complex _Atomic _Generic
		__asm=asm __asm__=asm __attribute=__attribute__ __const=const __const__=const __inline=inline __inline__=inline
		__signed=signed __signed__=signed __typeof=typeof __typeof__=typeof __volatile=volatile __volatile__=volatile
		__restrict=restrict __restrict__=restrict __thread=thread_local _Thread_local=thread_local __complex__=_Complex
		__alignof=alignof __alignof__=alignof _Alignof=alignof _Alignas=alignas __align__=alignas
		_Static_assert=static_assert _Bool=bool
		__host__ __device__ __global__ __shared__ __constant__ __managed__ __forceinline__=inline
		__launch_bounds__ __cluster_dims__ __maxnreg__
		_Noreturn=register __noinline__=register __inline_hint__=register __grid_constant__=register`
	cKeywords   = `restrict auto=register __auto_type=auto`
	cxxKeywords = `alignas alignof bool catch char16_t char32_t class const_cast constexpr consteval=constexpr constinit=register decltype delete dynamic_cast
		explicit false friend mutable namespace new noexcept nullptr operator private protected public
		reinterpret_cast static_assert static_cast template this thread_local throw true try typeid typename using
		virtual wchar_t __underlying_type __decltype=decltype`
)

var keywordsOf = [...]map[string]string{
	CXX: keywordTable(sharedKeywords + " " + cxxKeywords),
	C:   keywordTable(sharedKeywords + " " + cKeywords),
}

func keywordTable(list string) map[string]string {
	table := map[string]string{}
	for entry := range strings.FieldsSeq(list) {
		word, meaning, respelled := strings.Cut(entry, "=")
		if !respelled {
			meaning = word
		}
		table[word] = meaning
	}
	return table
}

// flagOf holds the specifiers that are no part of a type's name. "register" stands for all that mean nothing here.
var flagOf = map[string]Flags{
	"const": Const, "volatile": Volatile, "restrict": Restrict, "typedef": Typedef, "static": Static, "extern": Extern,
	"thread_local": ThreadLocal, "mutable": Mutable, "inline": Inline, "virtual": Virtual, "explicit": Explicit,
	"friend": Friend, "constexpr": Constexpr, "__host__": Host, "__device__": Device, "__global__": Global,
	"__shared__": Shared, "__constant__": Constant, "__managed__": Managed, "register": 0,
}

const qualifiers = Const | Volatile | Restrict

func isBasicWord(word string) bool {
	switch word {
	case "void", "bool", "char", "wchar_t", "char16_t", "char32_t", "short", "int", "long", "signed", "unsigned",
		"float", "double", "__int128", "__uint128_t":
		return true
	}
	return false
}

// isTypeWord reports whether a keyword can begin a type, and no qualified name.
func isTypeWord(word string) bool {
	switch word {
	case "struct", "class", "union", "enum", "typename", "typeof", "auto", "__underlying_type", "_Complex", "_Atomic":
		return true
	}
	return isBasicWord(word) || flagOf[word].Has(qualifiers)
}
