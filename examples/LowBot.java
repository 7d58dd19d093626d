import java.util.*;
import java.util.regex.*;

/** A whole TBP bot, which drops each piece where it lies lowest and covers the fewest cells. See docs/tbp.md. */
public class LowBot {
    /** Each piece's cells when it faces north, as x and y from its centre. */
    static final Map<String, int[]> CELLS = Map.of(
            "I",
            new int[] {0, 0, -1, 0, 1, 0, 2, 0},
            "O",
            new int[] {0, 0, 1, 0, 0, 1, 1, 1},
            "T",
            new int[] {0, 0, -1, 0, 1, 0, 0, 1},
            "L",
            new int[] {0, 0, -1, 0, 1, 0, 1, 1},
            "J",
            new int[] {0, 0, -1, 0, 1, 0, -1, 1},
            "S",
            new int[] {0, 0, -1, 0, 0, 1, 1, 1},
            "Z",
            new int[] {0, 0, -1, 1, 0, 1, 1, 0});

    static final List<String> FACING = List.of("north", "east", "south", "west");
    static List<String> board, queue; // The board is 400 cells, from the bottom left.

    public static void main(String[] args) {
        System.out.println("{\"type\":\"info\",\"name\":\"LowBot\",\"version\":\"1\",\"author\":\"\",\"features\":[]}");
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
            String line = in.nextLine().replaceAll("[\" ]", ""); // A larger bot would use a JSON library.
            if (line.contains("type:rules")) System.out.println("{\"type\":\"ready\"}");
            if (line.contains("type:start")) {
                board = words(line, "board:(.*?)]]");
                queue = words(line, "queue:(.*?)]");
            }
            if (line.contains("type:new_piece")) queue.addAll(words(line, "piece:(.)"));
            if (line.contains("type:suggest"))
                System.out.println("{\"type\":\"suggestion\",\"moves\":[" + best() + "]}");
            if (line.contains("type:play"))
                lock(cells(
                        queue.remove(0),
                        FACING.indexOf(words(line, "orientation:(\\w+)").get(0)),
                        Integer.parseInt(words(line, "\\bx:(\\d+)").get(0)),
                        Integer.parseInt(words(line, "\\by:(\\d+)").get(0))));
            if (line.contains("type:quit")) return;
        }
    }

    static String best() {
        TreeMap<Integer, String> byCost = new TreeMap<>();
        for (int turns = 0; turns < 4; turns++)
            for (int x = 0; x < 10; x++) {
                int y = 20, cost = 0;
                while (cells(queue.get(0), turns, x, y - 1).size() == 4) y--;
                List<Integer> cells = cells(queue.get(0), turns, x, y);
                for (int cell : cells) cost += cell / 10 + (isFree(cell - 10) && !cells.contains(cell - 10) ? 6 : 0);
                if (cells.size() == 4)
                    byCost.put(
                            cost,
                            "{\"location\":{\"type\":\"" + queue.get(0) + "\",\"orientation\":\"" + FACING.get(turns)
                                    + "\",\"x\":" + x + ",\"y\":" + y + "},\"spin\":\"none\"}");
            }
        return String.join(",", byCost.values());
    }

    /** Returns the free cells under a piece, so it fits if there are four. */
    static List<Integer> cells(String piece, int turns, int x, int y) {
        List<Integer> free = new ArrayList<>();
        for (int i = 0; i < 8; i += 2) {
            int dx = CELLS.get(piece)[i], dy = CELLS.get(piece)[i + 1];
            for (int turn = 0; turn < turns; turn++) {
                int old = dx;
                dx = dy;
                dy = -old;
            }
            if (x + dx >= 0 && x + dx < 10 && isFree((y + dy) * 10 + x + dx)) free.add((y + dy) * 10 + x + dx);
        }
        return free;
    }

    static void lock(List<Integer> cells) {
        cells.forEach(cell -> board.set(cell, "G"));
        for (int row = 390; row >= 0; row -= 10)
            if (!board.subList(row, row + 10).contains("null")) {
                board.subList(row, row + 10).clear();
                board.addAll(Collections.nCopies(10, "null"));
            }
    }

    static boolean isFree(int cell) {
        return cell >= 0 && board.get(cell).equals("null");
    }

    static List<String> words(String line, String regex) {
        String found = Pattern.compile(regex)
                .matcher(line)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        return new ArrayList<>(List.of(found.replaceAll("[\\[\\]]", "").split(",")));
    }
}
