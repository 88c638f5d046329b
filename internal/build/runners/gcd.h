// libc++ has a __gcd of its own, which takes only unsigned numbers, or none at all.
#pragma once
#include <algorithm>

#ifdef _LIBCPP_VERSION
#include <numeric> // which must see its own name
template <class T> T sharkfuzz_gcd(T a, T b) { return b == 0 ? a : sharkfuzz_gcd<T>(b, a % b); }
namespace std { using ::sharkfuzz_gcd; }
#define __gcd sharkfuzz_gcd
#endif
