// The algorithm f without a policy runs on the system that its iterators imply.
template <class... A, class P = detail::implied<A...>> auto ${f}(A... a) { return thrust::${f}(P(), a...); }
