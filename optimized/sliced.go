package optimized

import "math/bits"

// A slicedRow holds up to 64 numbers below 1024 so that one instruction works on
// them all: bit c of word d is binary digit d of the number in column c.
type slicedRow [10]uint64

// add adds 2^digit to the numbers in the given columns.
func (row *slicedRow) add(digit int, columns uint64) {
	for d := digit; columns != 0; d++ {
		row[d], columns = row[d]^columns, row[d]&columns
	}
}

// subtract takes 2^digit from the numbers in the given columns, which hold that much.
func (row *slicedRow) subtract(digit int, columns uint64) {
	for d := digit; columns != 0; d++ {
		row[d], columns = row[d]^columns, columns&^row[d]
	}
}

// twoOrMore returns the columns whose number is at least 2.
func (row *slicedRow) twoOrMore() uint64 {
	return row[1] | row[2] | row[3] | row[4] | row[5] | row[6] | row[7] | row[8] | row[9]
}

// A slicedGrid is a square of up to 64 such rows.
type slicedGrid []slicedRow

func sliceGrid(numbers [][]int) slicedGrid {
	g := make(slicedGrid, len(numbers))
	for r, row := range numbers {
		for c, number := range row {
			for ; number != 0; number &= number - 1 {
				g[r][bits.TrailingZeros(uint(number))] |= 1 << c
			}
		}
	}
	return g
}

func (g slicedGrid) copyTo(numbers [][]int) {
	for r, row := range numbers {
		clear(row)
		for d, word := range &g[r] {
			for ; word != 0; word &= word - 1 {
				row[bits.TrailingZeros64(word)] |= 1 << d
			}
		}
	}
}

func (g slicedGrid) sum() (total int) {
	for r := range g {
		for d, word := range &g[r] {
			total += bits.OnesCount64(word) << d
		}
	}
	return total
}

// rowMasks has a bit for each cell. Row r is at index r+1, between two empty rows.
type rowMasks [64 + 2]uint64

func (g slicedGrid) nonZero() (masks rowMasks) {
	for r := range g {
		masks[r+1] = g[r][0] | g[r].twoOrMore()
	}
	return masks
}
