template <int N> struct Down { static const int n = Down<N + 1>::n; }; /* ERROR "instantiated more than \d+ deep" */
template <int N> void call() { call<N + 1>(); } /* ERROR "instantiated more than \d+ deep" */
template <class A, class B> struct Pair {};
template <class T> void grow(T) { grow(Pair<T, T>()); } /* ERROR "more than \d+ bytes" */
constexpr int forever(int n) { return forever(n + 1); }
static_assert(forever(0)); /* ERROR "nest more than \d+ deep" */
int main() {
	call<0>();
	grow(1);
	return Down<0>::n;
}
