package tetris.frontend.store;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.format.Fumen;
import tetris.core.format.PositionText;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.text.Line;
import tetris.core.text.Messages;
import tetris.frontend.files.TextFiles;

/** Reads the board that a game starts from. The methods throw {@link IllegalArgumentException} naming the cause. */
public final class Boards {
    private Boards() {}

    /**
     * Reads a fumen or a position line, or a file that holds one of them or board text. A page number, from 1, picks a
     * fumen's field. A quiz and a position line also give their pieces.
     */
    public static Snapshot find(String fileOrText, Optional<Integer> page, Rules rules) {
        return Fumen.appearsIn(fileOrText) || (isPositionLine(fileOrText, rules) && !new File(fileOrText).exists())
                ? parse(fileOrText, page, rules)
                : TextFiles.parse(Path.of(fileOrText), TextFiles.MAX_CONFIG_BYTES, text -> parse(text, page, rules));
    }

    /** Reads board text, a position line, or a fumen as its {@linkplain Fumen#start() start}. */
    public static Snapshot parse(String text, Rules rules) {
        return parse(text, Optional.empty(), rules);
    }

    /** Returns a setup that starts from a position. Under rules without hold, the piece in hold comes first. */
    public static Setup start(Setup setup, Snapshot position) {
        return position.hold().isEmpty() || setup.rules().controls().has(Button.HOLD)
                ? setup.withStart(position)
                : setup.withBoard(position.board()).withQueue(position.hold() + position.queue());
    }

    private static Snapshot parse(String text, Optional<Integer> page, Rules rules) {
        if (isFumen(text)) {
            Fumen fumen = Fumen.decode(text);
            return page.map(number -> page(fumen, number)).orElseGet(fumen::start);
        } else if (page.isPresent()) {
            throw new IllegalArgumentException("page: only a fumen has pages, and this is board text");
        }
        boolean hasMoreThanRows = isPositionLine(text, rules) && text.strip().contains(" ");
        return hasMoreThanRows ? PositionText.parse(text, rules) : Snapshot.of(rules.board(text));
    }

    /** Returns whether a text is one line that starts with a row of cells, followed by more rows or by words. */
    public static boolean isPositionLine(String text, Rules rules) {
        String row = "[._#X" + rules.rotation().letters() + "]{" + rules.field().width() + "}";
        return text.strip().matches("(?i)" + row + "(/" + row + "| +\\p{Alpha}).*");
    }

    /** Returns whether a text is a fumen. Board text is none, even if a comment gives the fumen that it is from. */
    public static boolean isFumen(String text) {
        List<String> outsideComments = Line.stream(text)
                .map(Line::text)
                .filter(line -> !line.matches("(# |//).*"))
                .toList();
        return Fumen.appearsIn(outsideComments.isEmpty() ? text : String.join("\n", outsideComments));
    }

    private static Snapshot page(Fumen fumen, int page) {
        if (page < 1 || page > fumen.pages().size()) {
            throw new IllegalArgumentException(
                    Messages.refusal("page", page, "1 to " + fumen.pages().size()));
        }
        return fumen.pages().get(page - 1).snapshot();
    }
}
