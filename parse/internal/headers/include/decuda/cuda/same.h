// same<T>::type is T, in a parameter that takes no part in deducing it.
#pragma once
namespace __decuda {
template <class T> struct same { typedef T type; };
}
