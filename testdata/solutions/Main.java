import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, 1, 1, 1, 0, -1, -1, -1};

    static int[] readLine(BufferedReader in) throws IOException {
        StringTokenizer tokens = new StringTokenizer(in.readLine());
        int[] values = new int[tokens.countTokens()];
        for (int i = 0; i < values.length; i++) values[i] = Integer.parseInt(tokens.nextToken());
        return values;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[] header = readLine(in);
        int n = header[0];
        List<int[]> balls = new ArrayList<>();
        for (int i = 0; i < header[1]; i++) balls.add(readLine(in));
        for (int turn = 0; turn < header[2]; turn++) {
            Map<Integer, List<int[]>> cells = new HashMap<>();
            for (int[] b : balls) {
                b[0] = Math.floorMod(b[0] + DR[b[4]] * b[3], n);
                b[1] = Math.floorMod(b[1] + DC[b[4]] * b[3], n);
                int key = b[0] * n + b[1];
                if (!cells.containsKey(key)) cells.put(key, new ArrayList<>());
                cells.get(key).add(b);
            }
            balls = new ArrayList<>();
            for (List<int[]> here : cells.values()) {
                int[] first = here.get(0);
                if (here.size() == 1) {
                    balls.add(first);
                    continue;
                }
                int mass = 0, speed = 0, odd = 0;
                for (int[] b : here) {
                    mass += b[2];
                    speed += b[3];
                    odd += b[4] % 2;
                }
                boolean straight = odd == 0 || odd == here.size();
                for (int d = straight ? 0 : 1; mass >= 5 && d < 8; d += 2) {
                    balls.add(new int[] {first[0], first[1], mass / 5, speed / here.size(), d});
                }
            }
        }
        int total = 0;
        for (int[] b : balls) total += b[2];
        System.out.println(total);
    }
}
