package tetris.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tetris.cli.draw.Brush.Scale;
import tetris.core.board.Cell;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Ink;
import tetris.frontend.text.Language;
import tetris.frontend.view.Effect;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Scene;
import tetris.frontend.view.Well;

/** Effects in a terminal. */
class EffectPainterTest {
    @TempDir
    Path home;

    /** Each effect is put right on the stack and the piece, as if they had moved under it. */
    @ParameterizedTest
    @EnumSource(names = "CLEAR", mode = EnumSource.Mode.EXCLUDE)
    void noEffectCoversATileOrLooksLikeOne(Effect.Kind kind) throws IOException {
        Scene scene = game("", "XX.XXX.XXX\n".repeat(15), "T").scene();
        Brush brush = new Brush(scene.look(), true);
        Well well = ((GameView) scene.view()).wells().get(0);
        List<Cell> cells =
                IntStream.range(0, 220).mapToObj(i -> new Cell(i % 10, i / 10)).toList();
        for (Scale scale : Scale.values()) {
            Canvas plain = new FieldPainter(brush, with(well, List.of()), scale).paint(2);
            for (double progress = 0; progress < 1; progress += 0.1) {
                Effect effect = new Effect(kind, progress, cells, Colour.PLAIN, 4, "Perfect clear");
                Canvas drawn = new FieldPainter(brush, with(well, List.of(effect)), scale).paint(2);
                assertThat(tiles(drawn)).isEqualTo(tiles(plain)).contains("█");
            }
        }
    }

    @Test
    void eachBigClearHasWallsOfItsOwnColour() throws IOException {
        String fourWide = "XXX....XXX\n";
        List<Sitting> games = List.of(
                game("", fourWide.repeat(2), "I").play("Space"),
                game("", fourWide, "I").play("Space"),
                game("", fourWide.repeat(4), "III").play("Space Space Space"),
                game("", "XXXXXXXXX.\n".repeat(5), "I").play("Up Right Right Right Right Space"),
                game("", "XXX.......\nXX...XXXXX\nXXX.XXXXXX", "T").play("Up Left " + "Down ".repeat(22) + "Up Space"),
                game("", fourWide.repeat(17), "I").play("1s"));
        Set<Ink> inks = new HashSet<>();
        for (Sitting game : games) {
            Canvas screen = game.paint(80, 24);
            int middle = 12;
            inks.add(screen.ink(screen.toString().lines().toList().get(middle).indexOf('│'), middle));
        }
        assertThat(inks).hasSameSizeAs(games);
    }

    @Test
    void eachBlockStyleHasItsOwnCharacters() throws IOException {
        String row = "XXX....XXX";
        assertThat(game("", row, "I").paint(80, 24).toString()).contains("██████░░░░░░░░██████");
        assertThat(game("blocks = soft", row, "I").paint(80, 24).toString()).contains("▇▇▇▇▇▇░░░░░░░░▇▇▇▇▇▇");
        assertThat(game("blocks = neon", row, "I").paint(80, 24).toString()).contains("[][][]::::::::[][][]");
    }

    private static Well with(Well well, List<Effect> effects) {
        return new Well(
                well.owner(),
                well.width(),
                well.height(),
                well.peek(),
                well.tiles(),
                well.grid(),
                well.garbage(),
                well.left(),
                well.right(),
                well.edge(),
                well.banner(),
                effects,
                well.stage());
    }

    /** Returns a field with every character blanked that is no block or ghost, and could not be taken for one. */
    private static String tiles(Canvas field) {
        return field.toString().replaceAll("[^█▀▄░▒\n]", " ").replaceAll(" +\n", "\n");
    }

    private Sitting game(String settings, String board, String queue) throws IOException {
        Path folder = Files.createTempDirectory(home, "game");
        Files.writeString(folder.resolve("settings.properties"), settings);
        Path file = Files.writeString(folder.resolve("board.txt"), board);
        return new Sitting(folder, Language.ENGLISH, "--mode practice --seed 1 --queue " + queue + " --board " + file)
                .play("2s");
    }
}
