import java.util.*;

/** A whole TBP bot, which puts each piece as low as it can go. See docs/tbp.md. */
public class LowBot {
    public static void main(String[] args) {
        List<String> queue = new ArrayList<>(); // The piece in play comes first. This bot never holds.
        send("{'type':'info','name':'LowBot','version':'1','author':'','features':[]}");
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
            String line = in.nextLine().replaceAll("[\" ]", ""); // A larger bot would use a JSON library.
            if (line.contains("type:rules")) send("{'type':'ready'}");
            if (line.contains("type:start")) queue = new ArrayList<>(List.of(find(line, "queue:\\[(.*?)]").split(",")));
            if (line.contains("type:new_piece")) queue.add(find(line, "piece:(.)"));
            if (line.contains("type:play")) queue.remove(0);
            if (line.contains("type:suggest")) send("{'type':'suggestion','moves':" + moves(queue.get(0)) + "}");
            if (line.contains("type:quit")) return;
        }
    }

    /** Lists every place, the lowest first. The host plays the first that is legal, so this bot needs no board. */
    static List<String> moves(String piece) {
        String move = "{'location':{'type':'%s','orientation':'%s','x':%s,'y':%s},'spin':'none'}";
        List<String> moves = new ArrayList<>();
        for (int y = 0; y <= 20; y++)
            for (String facing : List.of("south", "east", "west", "north")) // Facing south, a piece hangs lowest.
                for (int x = 0; x < 10; x++) moves.add(move.formatted(piece, facing, x, y));
        return moves;
    }

    static String find(String line, String pattern) { return line.replaceFirst(".*?" + pattern + ".*", "$1"); }

    static void send(String json) { System.out.println(json.replace('\'', '"')); }
}
