// BOJ 1931: how many of N meetings fit into one room.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

int main() {
    int n;
    std::scanf("%d", &n);
    std::vector<std::pair<int, int>> meetings(n);
    for (auto& [end, start] : meetings) std::scanf("%d %d", &start, &end);
    std::sort(meetings.begin(), meetings.end());

    int held = 0, free_from = 0;
    for (auto [end, start] : meetings) {
        if (start >= free_from) {
            held++;
            free_from = end;
        }
    }
    std::printf("%d\n", held);
}
