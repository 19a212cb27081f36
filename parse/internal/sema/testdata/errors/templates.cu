#include <algorithm>
template <class T> void inner(T t) { t.absent(); } /* ERROR "int has no member named absent" */
template <class T> void outer(T t) { inner(t); } /* NOTE "in inner<int>" */
template <class T> struct Checked { static_assert(sizeof(T) > 4, "too small"); }; /* ERROR "too small" */
template <class T> T same(T, T);
struct Unordered {};
void body(Unordered *u) {
	outer(1); /* NOTE "in outer<int>" */
	Checked<char> c; /* NOTE "in Checked<char>" */
	same(1, 2.0); /* ERROR "cannot be deduced" */
	Checked<1> wrong; /* ERROR "needs a type" */
	std::max(u[0], u[1]); /* ERROR "^in std::max<Unordered.*: no operator< takes" */
}
template <class T> auto broken(T t) { return t.absent; } /* ERROR "int has no member named absent" */
int first = broken(1), second = broken(2);
bool quiet() { return broken(3); }
