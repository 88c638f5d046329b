#include <cstdio>

const int DR[4] = {0, 1, 0, -1}, DC[4] = {-1, 0, 1, 0};
const int AHEAD[9] = {2, 1, 1, 0, 0, 0, 0, -1, -1};
const int SIDE[9] = {0, 1, -1, 1, -1, 2, -2, 1, -1};
const int PERCENT[9] = {5, 10, 10, 7, 7, 2, 2, 1, 1};
int n, lost, sand[499][499];

void drop(int r, int c, int amount) {
    if (r < 0 || c < 0 || r >= n || c >= n) lost += amount;
    else sand[r][c] += amount;
}

int main() {
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (scanf("%d", &sand[r][c]) != 1) return 1;
    int r = n / 2, c = n / 2;
    for (int leg = 0; r != 0 || c != 0; leg++) {
        int d = leg % 4, e = (d + 1) % 4;
        for (int step = 0; step <= leg / 2 && (r != 0 || c != 0); step++) {
            r += DR[d], c += DC[d];
            int whole = sand[r][c], rest = whole;
            sand[r][c] = 0;
            for (int i = 0; i < 9; i++) {
                int part = whole * PERCENT[i] / 100;
                drop(r + AHEAD[i] * DR[d] + SIDE[i] * DR[e], c + AHEAD[i] * DC[d] + SIDE[i] * DC[e], part);
                rest -= part;
            }
            drop(r + DR[d], c + DC[d], rest);
        }
    }
    printf("%d\n", lost);
}
