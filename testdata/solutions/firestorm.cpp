#include <algorithm>
#include <cstdio>

const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
int n, q, side, levels[1000], ice[64][64], turned[64][64];

bool inside(int r, int c) { return r >= 0 && c >= 0 && r < side && c < side; }

int take(int r, int c) {
    if (!inside(r, c) || ice[r][c] == 0) return 0;
    ice[r][c] = 0;
    int cells = 1;
    for (int d = 0; d < 4; d++) cells += take(r + DR[d], c + DC[d]);
    return cells;
}

int main() {
    if (scanf("%d %d", &n, &q) != 2) return 1;
    side = 1 << n;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++)
            if (scanf("%d", &ice[r][c]) != 1) return 1;
    for (int i = 0; i < q; i++)
        if (scanf("%d", &levels[i]) != 1) return 1;
    // solve
    for (int i = 0; i < q; i++) {
        int block = 1 << levels[i];
        for (int top = 0; top < side; top += block)
            for (int left = 0; left < side; left += block)
                for (int r = 0; r < block; r++)
                    for (int c = 0; c < block; c++)
                        turned[top + c][left + block - 1 - r] = ice[top + r][left + c];
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) {
                int icy = 0;
                for (int d = 0; d < 4; d++)
                    icy += inside(r + DR[d], c + DC[d]) && turned[r + DR[d]][c + DC[d]] > 0;
                ice[r][c] = turned[r][c] - (turned[r][c] > 0 && icy < 3);
            }
    }
    int total = 0, largest = 0;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) total += ice[r][c];
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) largest = std::max(largest, take(r, c));
    printf("%d\n%d\n", total, largest);
}
