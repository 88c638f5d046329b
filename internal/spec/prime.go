package spec

import (
	"math/big"
	"math/bits"
)

// isPrime is exact for every 64-bit number.
func isPrime(x int) bool {
	// Small divisors rule out five numbers in six, and are far cheaper than the test below.
	for _, p := range [...]int{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61} {
		if x%p == 0 {
			return x == p
		}
	}
	if x < 67*67 {
		return x > 1
	}
	if x >= 1<<32 {
		return big.NewInt(int64(x)).ProbablyPrime(0)
	}
	// Miller and Rabin's test is exact below 2^32 with these three bases. A list of primes
	// needs millions of tests, and math/big takes fifty times as long for each.
	n := uint64(x)
	return passesMillerRabin(n, 2) && passesMillerRabin(n, 7) && passesMillerRabin(n, 61)
}

// passesMillerRabin tests an odd n below 2^32 to one base.
func passesMillerRabin(n, base uint64) bool {
	twos := bits.TrailingZeros64(n - 1)
	x := uint64(1)
	for exponent := (n - 1) >> twos; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			x = x * base % n
		}
		base = base * base % n
	}
	if x == 1 {
		return true
	}
	for range twos {
		if x == n-1 {
			return true
		}
		x = x * x % n
	}
	return false
}
