package tetris.core.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.board.Board;
import tetris.core.rules.Rules;
import tetris.core.text.Line;
import tetris.core.text.Messages;

/**
 * A position on one line, as FEN is for chess.
 *
 * <pre>{@code
 * XXXX....../XXX...XXXX/XXXX.XXXXX T IOSZL hold:J,used combo:2 back-to-back:1 garbage:4 garbage:2@7 bag:SZ
 * }</pre>
 *
 * <p>The board comes first, top row first, with {@code /} between its rows. The piece in play and the queue follow, if
 * any are known. The other words come in any order, and are left out where there is nothing to say.
 */
public final class PositionText {
    /** The maximum length of the text that {@link #parse} reads. The largest position is shorter. */
    public static final int MAX_LENGTH = 150_000;

    private static final String HOLD = "hold";
    private static final String COMBO = "combo";
    private static final String BACK_TO_BACK = "back-to-back";
    private static final String GARBAGE = "garbage";
    private static final String BAG = "bag";
    private static final List<String> KEYS = List.of(HOLD, COMBO, BACK_TO_BACK, GARBAGE, BAG);
    private static final String USED = ",used";

    private PositionText() {}

    /** Returns a position's text. Like board text, it leaves out the colours of rules that deal them at random. */
    public static String write(Snapshot position) {
        StringJoiner words = new StringJoiner(" ");
        words.add(String.join("/", position.board().textRows(1, List.of(), '.')));
        String queue = position.queue();
        if (!queue.isEmpty()) {
            words.add((queue.charAt(0) + " " + queue.substring(1)).strip());
        }
        if (!position.hold().isEmpty()) {
            words.add(HOLD + ":" + position.hold() + (position.holdUsed() ? USED : ""));
        }
        if (position.combo() > 0) {
            words.add(COMBO + ":" + position.combo());
        }
        if (position.backToBack() > 0) {
            words.add(BACK_TO_BACK + ":" + position.backToBack());
        }
        position.garbage().forEach(attack -> words.add(GARBAGE + ":" + GarbageText.write(attack)));
        if (!position.bag().isEmpty()) {
            words.add(BAG + ":" + position.bag());
        }
        return words.toString();
    }

    /**
     * Reads a position of some rules. Letter case does not matter, and any white space separates the words.
     *
     * @throws IllegalArgumentException naming the part that is wrong, or that the rules cannot have
     */
    public static Snapshot parse(String text, Rules rules) {
        Messages.checkLimit("a position", text.length(), MAX_LENGTH, "characters");
        List<String> words = Line.stream(text)
                .flatMap(line -> Line.words(line.text()).stream())
                .toList();
        try {
            return Setup.of(rules, 0).withStart(read(words, rules)).start();
        } catch (IllegalArgumentException wrong) {
            throw new IllegalArgumentException("position: " + wrong.getMessage(), wrong);
        }
    }

    private static Snapshot read(List<String> words, Rules rules) {
        if (words.isEmpty()) {
            throw new IllegalArgumentException("it is empty; expected a board, a piece and a queue");
        }
        StringBuilder queue = new StringBuilder();
        Map<String, String> values = new HashMap<>();
        List<Input.Garbage> garbage = new ArrayList<>();
        for (String word : words.subList(1, words.size())) {
            String[] parts = word.toLowerCase(Locale.ROOT).split(":", 2);
            if (parts.length == 1 && values.isEmpty() && garbage.isEmpty() && word.matches("\\p{Alpha}+")) {
                queue.append(word);
            } else if (parts.length == 1 || parts[1].isEmpty()) {
                throw new IllegalArgumentException(Messages.quoted(word)
                        + " is not accepted; after the board come the pieces' letters, and then words such as hold:T");
            } else if (!KEYS.contains(parts[0])) {
                throw new IllegalArgumentException(Messages.unknown("key", parts[0], KEYS));
            } else if (parts[0].equals(GARBAGE)) {
                garbage.add(InputWords.garbage(word, parts[1]));
                Messages.checkLimit(GARBAGE, garbage.size(), Snapshot.MAX_GARBAGE, "attacks");
            } else if (values.put(parts[0], parts[1]) != null) {
                throw new IllegalArgumentException(Messages.quoted(parts[0]) + " is given twice");
            }
        }
        String hold = values.getOrDefault(HOLD, "");
        return new Snapshot(
                board(words.get(0), rules),
                queue.toString(),
                hold.replace(USED, ""),
                hold.endsWith(USED),
                count(values, COMBO),
                count(values, BACK_TO_BACK),
                garbage,
                values.getOrDefault(BAG, ""));
    }

    /** Every row has all its cells, so that a position which lacks its board is not misread. */
    private static Board board(String word, Rules rules) {
        int width = rules.field().width();
        for (String row : word.split("/", -1)) {
            if (row.length() != width || !row.matches("[._#A-Za-z]*")) {
                throw new IllegalArgumentException(
                        Messages.refusal("board row", row, width + " cells, each a dot or a letter"));
            }
        }
        return ReplayBoard.parse(word.toUpperCase(Locale.ROOT).replace('#', 'X').replace('_', '.'), width);
    }

    private static int count(Map<String, String> values, String key) {
        String digits = values.getOrDefault(key, "0");
        if (!digits.matches("\\d{1,9}")) {
            throw new IllegalArgumentException(Messages.refusal(key, digits, "0 to " + Snapshot.MAX_COUNT));
        }
        return Integer.parseInt(digits);
    }
}
