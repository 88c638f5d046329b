#include <cstdio>

const int CAST_DR[5] = {0, -1, 1, 0, 0}, CAST_DC[5] = {0, 0, 0, -1, 1};
const int DR[4] = {0, 1, 0, -1}, DC[4] = {-1, 0, 1, 0};
int n, m, dir[100], dist[100], grid[49][49], number[49][49], line[2401], next[4802], length, score;

void closeUp() {
    int kept = 0;
    for (int i = 0; i < length; i++)
        if (line[i]) line[kept++] = line[i];
    length = kept;
}

int runEnd(int i) {
    int j = i;
    while (j < length && line[j] == line[i]) j++;
    return j;
}

bool explode() {
    bool any = false;
    for (int i = 0, j; i < length; i = j) {
        j = runEnd(i);
        if (j - i >= 4) {
            any = true;
            for (int k = i; k < j; k++) score += line[k], line[k] = 0;
        }
    }
    closeUp();
    return any;
}

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (scanf("%d", &grid[r][c]) != 1) return 1;
    for (int i = 0; i < m; i++)
        if (scanf("%d %d", &dir[i], &dist[i]) != 2) return 1;
    // solve
    int room = n * n - 1;
    length = score = 0;
    for (int leg = 0, r = n / 2, c = n / 2; length < room; leg++)
        for (int step = 0; step <= leg / 2 && length < room; step++) {
            r += DR[leg % 4], c += DC[leg % 4];
            number[r][c] = length;
            line[length++] = grid[r][c];
        }
    for (int t = 0; t < m; t++) {
        for (int s = 1; s <= dist[t]; s++) line[number[n / 2 + s * CAST_DR[dir[t]]][n / 2 + s * CAST_DC[dir[t]]]] = 0;
        closeUp();
        while (explode()) {}
        int made = 0;
        for (int i = 0, j; i < length && made < room; i = j) {
            j = runEnd(i);
            next[made++] = j - i, next[made++] = line[i];
        }
        for (length = 0; length < made; length++) line[length] = next[length];
    }
    printf("%d\n", score);
}
