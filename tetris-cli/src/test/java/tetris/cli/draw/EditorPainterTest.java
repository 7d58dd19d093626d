package tetris.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.text.Language;

class EditorPainterTest {
    @TempDir
    Path home;

    /** Moves the cursor, and asks what a click on each character that has changed would paint. */
    @ParameterizedTest
    @CsvSource({
        "guideline, 80, 24", "guideline, 120, 40", "guideline, 80, 21", "guideline, 64, 24", "guideline, 80, 16",
        "guideline, 40, 12", "nes, 80, 24", "tgm, 80, 24", "tiny, 80, 24", "curses, 100, 30"
    })
    void theMousePaintsTheCellThatIsDrawnUnderIt(String game, int columns, int rows) {
        Sitting sitting = new Sitting(home, Language.ENGLISH, "--mode practice --rules " + game).play("E");
        Canvas before = sitting.paint(columns, rows);
        Canvas after = sitting.play("Right Right Right Up Up Up Up").paint(columns, rows);
        MouseMap mouse =
                new Painter(columns, rows, true).mouseMap(sitting.scene()).orElseThrow();
        List<Gesture> changed = new ArrayList<>();
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                if (before.glyph(x, y) != after.glyph(x, y)) {
                    changed.add(mouse.gesture(x, y, false, false));
                }
            }
        }
        assertThat(changed).containsOnly(new Gesture.Paint(3, 4, false, false), new Gesture.Paint(0, 0, false, false));
    }

    @Test
    void aClickOnAToolTapsItsKeyAndOnlyTheEditorTakesTheMouse() {
        Sitting sitting = new Sitting(home, Language.TRADITIONAL_CHINESE, "--mode practice");
        Painter painter = new Painter(80, 24, true);
        assertThat(painter.mouseMap(sitting.scene())).isEmpty();
        List<String> lines = sitting.play("E").paint(80, 24).toString().lines().toList();
        String line =
                lines.stream().filter(each -> each.contains("鏡像")).findFirst().orElseThrow();
        int column = TextWidth.width(line.substring(0, line.indexOf("鏡像")));
        assertThat(painter.mouseMap(sitting.scene()).orElseThrow().gesture(column, lines.indexOf(line), false, false))
                .isEqualTo(new Gesture.Tap(Key.of('M')));
        assertThat(painter.mouseMap(sitting.play("N").scene())).isEmpty();
    }
}
