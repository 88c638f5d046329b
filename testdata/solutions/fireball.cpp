#include <cstdio>

struct Ball { int r, c, m, s, d; };
struct Cell { int count, mass, speed, odd; Ball last; };

const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, 1, 1, 1, 0, -1, -1, -1};
Ball balls[10000];
Cell grid[50][50];

int main() {
    int n, count, k;
    if (scanf("%d %d %d", &n, &count, &k) != 3) return 1;
    for (int i = 0; i < count; i++) {
        Ball &b = balls[i];
        if (scanf("%d %d %d %d %d", &b.r, &b.c, &b.m, &b.s, &b.d) != 5) return 1;
        b.r--, b.c--;
    }
    while (k--) {
        for (int i = 0; i < count; i++) {
            Ball b = balls[i];
            b.r = (b.r + DR[b.d] * (b.s % n) + n) % n;
            b.c = (b.c + DC[b.d] * (b.s % n) + n) % n;
            Cell &cell = grid[b.r][b.c];
            cell.count++, cell.mass += b.m, cell.speed += b.s, cell.odd += b.d % 2, cell.last = b;
        }
        count = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                Cell &cell = grid[r][c];
                if (cell.count == 0) continue;
                if (cell.count == 1) {
                    balls[count++] = cell.last;
                } else if (cell.mass >= 5) {
                    bool straight = cell.odd == 0 || cell.odd == cell.count;
                    for (int d = straight ? 0 : 1; d < 8; d += 2)
                        balls[count++] = {r, c, cell.mass / 5, cell.speed / cell.count, d};
                }
                cell.count = cell.mass = cell.speed = cell.odd = 0;
            }
        }
    }
    int total = 0;
    for (int i = 0; i < count; i++) total += balls[i].m;
    printf("%d\n", total);
}
