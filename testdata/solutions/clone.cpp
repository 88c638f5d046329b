#include <cstdio>
#include <cstring>

const int DR[8] = {0, -1, -1, -1, 0, 1, 1, 1}, DC[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int SHARK_DR[4] = {-1, 0, 1, 0}, SHARK_DC[4] = {0, -1, 0, 1};
int m, rounds, sharkRow, sharkCol, fish[4][4][8], moved[4][4][8], food[4][4], smellUntil[4][4];

bool inside(int r, int c) { return r >= 0 && c >= 0 && r < 4 && c < 4; }

void swim(int round, int r, int c, int d) {
    int count = fish[r][c][d];
    for (int turns = 0; turns < 8; turns++) {
        int e = (d + 8 - turns) % 8, nr = r + DR[e], nc = c + DC[e];
        if (inside(nr, nc) && smellUntil[nr][nc] < round && (nr != sharkRow || nc != sharkCol)) {
            r = nr, c = nc, d = e;
            break;
        }
    }
    moved[r][c][d] += count, food[r][c] += count;
}

// Returns the fish on a path, which is three digits in base 4, or -1 if it leaves the grid.
int meal(int path) {
    int r = sharkRow, c = sharkCol, eaten = 0, seen = 0;
    for (int shift = 4; shift >= 0; shift -= 2) {
        r += SHARK_DR[path >> shift & 3], c += SHARK_DC[path >> shift & 3];
        if (!inside(r, c)) return -1;
        if (!(seen >> (4 * r + c) & 1)) eaten += food[r][c];
        seen |= 1 << (4 * r + c);
    }
    return eaten;
}

int main() {
    memset(fish, 0, sizeof fish);
    memset(smellUntil, 0, sizeof smellUntil);
    if (scanf("%d %d", &m, &rounds) != 2) return 1;
    for (int i = 0, r, c, d; i < m; i++) {
        if (scanf("%d %d %d", &r, &c, &d) != 3) return 1;
        fish[r - 1][c - 1][d - 1]++;
    }
    if (scanf("%d %d", &sharkRow, &sharkCol) != 2) return 1;
    // solve
    sharkRow--, sharkCol--;
    for (int round = 1; round <= rounds; round++) {
        memset(moved, 0, sizeof moved);
        memset(food, 0, sizeof food);
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++)
                for (int d = 0; d < 8; d++)
                    if (fish[r][c][d]) swim(round, r, c, d);
        int best = 0, most = -1;
        for (int path = 0; path < 64; path++) {
            int eaten = meal(path);
            if (eaten > most) most = eaten, best = path;
        }
        for (int shift = 4; shift >= 0; shift -= 2) {
            sharkRow += SHARK_DR[best >> shift & 3], sharkCol += SHARK_DC[best >> shift & 3];
            if (food[sharkRow][sharkCol]) smellUntil[sharkRow][sharkCol] = round + 2;
            memset(moved[sharkRow][sharkCol], 0, sizeof moved[0][0]);
        }
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++)
                for (int d = 0; d < 8; d++) fish[r][c][d] += moved[r][c][d];
    }
    int total = 0;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            for (int d = 0; d < 8; d++) total += fish[r][c][d];
    printf("%d\n", total);
}
