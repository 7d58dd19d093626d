package tetris.frontend.tbp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import java.util.List;
import tetris.core.Snapshot;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.rules.Randomizer;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.search.Tally;
import tetris.core.text.Messages;

/** The position that host and bot share: the {@code start} message that sets it, and how later messages change it. */
final class TbpPosition {
    static final int WIDTH = 10;
    private static final int ROWS = 40;
    private static final String SEVEN_BAG = "seven_bag";

    private TbpPosition() {}

    static String randomizer(Rules rules) {
        return rules.deal().randomizer() instanceof Randomizer.Bag ? SEVEN_BAG : "unknown";
    }

    static Message start(Rules rules, Snapshot position) {
        Message randomizer = Message.ofType(randomizer(rules));
        if (rules.deal().randomizer() instanceof Randomizer.Bag) {
            randomizer = randomizer.with("bag_state", letters(refilled(position.bag())));
        }
        return Message.ofType("start")
                .with("hold", position.hold().isEmpty() ? JsonNull.INSTANCE : new JsonPrimitive(position.hold()))
                .with("queue", letters(position.queue()))
                .with("combo", new JsonPrimitive(position.combo()))
                .with("back_to_back", new JsonPrimitive(position.backToBack() > 0))
                .with("randomizer", randomizer.json())
                .with("board", rows(position.board()));
    }

    /** Reads a {@code start}. As in the protocol, a new bag has all seven pieces, so no bag means another randomizer. */
    static Snapshot read(Message start) {
        return position(
                board(start.list("board")),
                start.letters("queue"),
                start.get("hold").isJsonNull() ? "" : String.valueOf(Message.letter("hold", start.get("hold"))),
                start.number("combo"),
                start.choice("back_to_back", List.of("false", "true")),
                start.get("randomizer").isJsonObject() ? bag(start.object("randomizer")) : "");
    }

    static Snapshot afterNewPiece(Snapshot before, char piece) {
        String bag = before.bag().isEmpty() ? "" : refilled(before.bag().replace(String.valueOf(piece), ""));
        return position(
                before.board(), before.queue() + piece, before.hold(), before.combo(), before.backToBack(), bag);
    }

    /** Returns the letters that can be played: the piece in play, and then the one that hold would bring in. */
    static String playable(Snapshot position) {
        String queue = position.queue();
        String first =
                queue.substring(0, Math.min(queue.length(), position.hold().isEmpty() ? 2 : 1));
        return queue.isEmpty() ? "" : first + position.hold();
    }

    /** Plays a move. A piece other than the queue's first implies a hold. */
    static Snapshot afterPlay(Rules rules, Snapshot before, Placement move) {
        int index = playable(before).indexOf(move.piece().letter());
        Tally tally = Tally.start(rules.levels().lowest()).withCombo(before.combo());
        Position position = Position.of(rules, before.board(), tally.withBackToBack(before.backToBack()));
        if (index < 0 || !position.fits(move)) {
            throw new IllegalArgumentException("move: the " + move.piece() + " is not in play or does not fit there");
        }
        Position after = position.place(move).after();
        boolean holds = index > 0;
        return position(
                after.board(),
                before.queue().substring(holds && before.hold().isEmpty() ? 2 : 1),
                holds ? before.queue().substring(0, 1) : before.hold(),
                after.tally().streak(),
                after.tally().backToBack(),
                before.bag());
    }

    private static Snapshot position(Board board, String queue, String hold, int combo, int backToBack, String bag) {
        return new Snapshot(board, queue, hold, false, Math.min(combo, Snapshot.MAX_COUNT), backToBack, List.of(), bag);
    }

    private static String bag(Message randomizer) {
        boolean stated = randomizer.type().equals(SEVEN_BAG)
                && !randomizer.get("bag_state").isJsonNull();
        return stated ? refilled(randomizer.letters("bag_state")) : "";
    }

    private static String refilled(String bag) {
        return bag.isEmpty() ? Message.PIECES : bag;
    }

    private static JsonArray letters(String letters) {
        JsonArray array = new JsonArray();
        letters.chars().forEach(letter -> array.add((char) letter));
        return array;
    }

    private static JsonArray rows(Board board) {
        JsonArray rows = new JsonArray();
        for (int y = 0; y < ROWS; y++) {
            JsonArray row = new JsonArray();
            for (int x = 0; x < WIDTH; x++) {
                row.add(board.block(x, y).map(TbpPosition::cell).orElse(JsonNull.INSTANCE));
            }
            rows.add(row);
        }
        return rows;
    }

    private static JsonElement cell(Block block) {
        return new JsonPrimitive(Message.PIECES.indexOf(block.letter()) < 0 ? 'G' : block.letter());
    }

    private static Board board(List<JsonElement> rows) {
        Messages.checkLimit("board", rows.size(), ROWS, "rows");
        long[] bits = new long[rows.size()];
        for (int y = 0; y < bits.length; y++) {
            List<JsonElement> cells = Message.list("board", rows.get(y));
            if (cells.size() != WIDTH) {
                throw new IllegalArgumentException(Messages.refusal("board", cells.size(), WIDTH + " cells in a row"));
            }
            for (int x = 0; x < WIDTH; x++) {
                bits[y] |= cells.get(x).isJsonNull() ? 0 : 1L << x;
            }
        }
        return Board.ofRows(WIDTH, bits);
    }
}
