#include <cstdio>
#include <cstring>

const int DR[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1}, DC[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int n, m, dir[100], dist[100], water[50][50], cloudRow[2500], cloudCol[2500];
bool rained[50][50];

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (scanf("%d", &water[r][c]) != 1) return 1;
    for (int i = 0; i < m; i++)
        if (scanf("%d %d", &dir[i], &dist[i]) != 2) return 1;
    // solve
    int clouds = 4;
    for (int k = 0; k < 4; k++) cloudRow[k] = n - 1 - k / 2, cloudCol[k] = k % 2;
    for (int i = 0; i < m; i++) {
        memset(rained, 0, sizeof rained);
        int down = DR[dir[i]] * dist[i] % n + n, right = DC[dir[i]] * dist[i] % n + n;
        for (int k = 0; k < clouds; k++) {
            int r = cloudRow[k] = (cloudRow[k] + down) % n, c = cloudCol[k] = (cloudCol[k] + right) % n;
            water[r][c]++;
            rained[r][c] = true;
        }
        for (int k = 0; k < clouds; k++)
            for (int d = 2; d <= 8; d += 2) {
                int r = cloudRow[k] + DR[d], c = cloudCol[k] + DC[d];
                if (r >= 0 && c >= 0 && r < n && c < n && water[r][c] > 0) water[cloudRow[k]][cloudCol[k]]++;
            }
        clouds = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (water[r][c] >= 2 && !rained[r][c]) {
                    water[r][c] -= 2;
                    cloudRow[clouds] = r, cloudCol[clouds++] = c;
                }
    }
    int total = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) total += water[r][c];
    printf("%d\n", total);
}
