package tetris.fx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.text.Line;

/** Plays a game twice, with effects on and off, and compares the pixels of each cell of the field. */
@Timeout(120)
class EffectsTest {
    private static final String FOUR_WIDE = "JJL....OOS\n";
    private static final String TETRIS = "UP RIGHT RIGHT RIGHT RIGHT SPACE";
    private static final int COLUMNS = 10;
    private static final int ROWS = 22;

    @TempDir
    Path home;

    /** A frame, and the squares of the tiles in it. */
    private record Frame(Image pixels, List<Bounds> tiles) {}

    static Stream<Arguments> games() {
        String well = "JJLLZZSSO.\n".repeat(17);
        return Stream.of(
                Arguments.of("bevelled", well, "I", TETRIS),
                Arguments.of("neon", well, "IO", TETRIS + " SPACE"),
                Arguments.of("soft", FOUR_WIDE.repeat(12), "IIIIII", "SPACE ".repeat(6)),
                Arguments.of("bevelled", FOUR_WIDE, "IO", "SPACE LEFT LEFT LEFT LEFT SPACE"),
                Arguments.of("soft", "JJL.......\nJJ...ZZSSO\nJJL.ZZSSOO", "T", "UP LEFT DOWN UP SPACE"));
    }

    @ParameterizedTest
    @MethodSource("games")
    void noEffectChangesABlockOrFillsAnEmptyCell(String blocks, String board, String queue, String keys)
            throws IOException {
        List<Frame> plain = play("effects = off\nblocks = " + blocks, board, queue, keys);
        List<Frame> lit = play("blocks = " + blocks, board, queue, keys);
        double strongest = 0;
        for (int i = 0; i < plain.size(); i++) {
            assertThat(lit.get(i).tiles).isEqualTo(plain.get(i).tiles);
            strongest = Math.max(strongest, compare(plain.get(i), lit.get(i)));
        }
        assertThat(strongest).as("the strongest effect").isGreaterThan(0.05);
    }

    @Test
    void theWindowHasAnIconInSeveralSizes() {
        try (TestWindow window = new TestWindow(home, TestWindow.play("--seed 1"))) {
            assertThat(window.stage.getIcons()).map(Image::getWidth).containsExactly(16.0, 32.0, 48.0, 64.0, 128.0);
        }
    }

    /** Returns the most that an effect has changed an empty cell. */
    private static double compare(Frame plain, Frame lit) {
        // The first tile is the stack's bottom left, and the last four are the piece in play, after its ghost's four.
        Bounds corner = plain.tiles.get(0);
        List<Bounds> solid = new ArrayList<>(plain.tiles);
        solid.subList(solid.size() - 8, solid.size() - 4).clear();
        double cell = corner.getWidth();
        double strongest = 0;
        for (int x = 0; x < COLUMNS; x++) {
            for (int y = 0; y < ROWS; y++) {
                double left = corner.getMinX() + x * cell;
                double top = corner.getMinY() - y * cell;
                double change = change(plain.pixels, lit.pixels, left, top, cell);
                boolean filled = solid.stream().anyMatch(tile -> tile.contains(left + cell / 2, top + cell / 2));
                assertThat(change).as("the change to cell %d, %d", x, y).isLessThan(filled ? 0.001 : 0.45);
                strongest = Math.max(strongest, change);
            }
        }
        return strongest;
    }

    /** Returns the mean difference, from 0 to 1, over all of a cell but its rim. */
    private static double change(Image one, Image other, double left, double top, double cell) {
        double sum = 0;
        int count = 0;
        for (int x = (int) Math.ceil(left + 0.2 * cell); x < left + 0.8 * cell - 1; x++) {
            for (int y = (int) Math.ceil(top + 0.2 * cell); y < top + 0.8 * cell - 1; y++, count++) {
                Color a = one.getPixelReader().getColor(x, y);
                Color b = other.getPixelReader().getColor(x, y);
                sum += Math.abs(a.getRed() - b.getRed())
                        + Math.abs(a.getGreen() - b.getGreen())
                        + Math.abs(a.getBlue() - b.getBlue());
            }
        }
        return sum / count / 3;
    }

    private List<Frame> play(String settings, String board, String queue, String keys) throws IOException {
        Path folder = Files.createTempDirectory(home, "game");
        Files.writeString(folder.resolve("settings.properties"), "sdf = instant\n" + settings);
        Files.writeString(folder.resolve("window.properties"), "width = 640\nheight = 480");
        String options = "--mode practice --seed 1 --queue " + queue + " --board "
                + Files.writeString(folder.resolve("board.txt"), board);
        List<Frame> frames = new ArrayList<>();
        try (TestWindow window = new TestWindow(folder, TestWindow.play(options)).after(1500)) {
            for (String key : Line.words(keys)) {
                window.key(KeyEvent.KEY_PRESSED, KeyCode.valueOf(key), "");
                window.after(20).key(KeyEvent.KEY_RELEASED, KeyCode.valueOf(key), "");
            }
            for (int millis : List.of(0, 40, 100, 250)) {
                frames.add(new Frame(window.after(millis).pixels(), fieldTiles(window)));
            }
        }
        return frames;
    }

    /** The field's tiles are the largest, and are drawn last. */
    private static List<Bounds> fieldTiles(TestWindow window) {
        List<Bounds> all = window.nodes().stream()
                .filter(ImageView.class::isInstance)
                .map(node -> TestWindow.onFx(node::getBoundsInParent))
                .toList();
        double cell = all.get(all.size() - 1).getWidth();
        return all.stream().filter(tile -> tile.getWidth() == cell).toList();
    }
}
