// Stands in for GCC's <bits/stdc++.h> where the C++ library has none, as on macOS.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// libc++ has a __gcd of its own, which takes only unsigned numbers, or none at all.
#if defined(_LIBCPP_VERSION) && !defined(__gcd)
template <class T> T sharkfuzz_gcd(T a, T b) { return b == 0 ? a : sharkfuzz_gcd<T>(b, a % b); }
namespace std { using ::sharkfuzz_gcd; }
#define __gcd sharkfuzz_gcd
#endif
