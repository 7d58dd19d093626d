package tetris.frontend.drill;

import java.util.List;
import java.util.stream.Collectors;
import tetris.core.Snapshot;
import tetris.core.board.Board;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.QueuePattern;
import tetris.core.text.Property;

/** Writes a {@link DrillFile}, without the keys that have nothing to say. */
final class DrillWriter {
    private final StringBuilder text = new StringBuilder();

    private DrillWriter() {}

    static String write(DrillFile file) {
        DrillWriter writer = new DrillWriter();
        writer.keys(file);
        Board stack = file.start().board();
        if (!stack.isEmpty()) {
            writer.picture(DrillReader.BOARD, stack);
        }
        for (List<PlacedPiece> target : file.success().targets()) {
            stack = TargetPictures.draw(stack, target);
            writer.picture(DrillReader.TARGET, stack);
        }
        return writer.text.toString();
    }

    private void keys(DrillFile file) {
        Snapshot start = file.start().start();
        Success success = file.success();
        key("name", file.name());
        key("about", file.about());
        key("rules", file.source());
        key("hold", start.hold());
        key("queue", file.queue().map(QueuePattern::text).orElse(""));
        count("combo", start.combo());
        count("back-to-back", start.backToBack());
        key("gravity", file.start().gravity() ? "yes" : "");
        key("success", success.clears().stream().map(WantedClear::words).collect(Collectors.joining(", ")));
        count("pieces", success.pieces().orElse(0));
    }

    private void count(String key, int value) {
        key(key, value == 0 ? "" : Integer.toString(value));
    }

    private void key(String key, String value) {
        text.append(value.isEmpty() ? "" : Property.write(key, value));
    }

    private void picture(String heading, Board board) {
        text.append('\n').append(heading).append('\n');
        board.textRows().forEach(row -> text.append(row).append('\n'));
    }
}
