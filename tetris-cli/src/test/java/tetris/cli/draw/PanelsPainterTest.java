package tetris.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.frontend.Home;
import tetris.frontend.text.Language;

/** Where the panels and the key legend leave the wells, in 80 by 24. */
class PanelsPainterTest {
    @TempDir
    Path home;

    /** Returns the place of every upright line. */
    private static List<Integer> walls(Canvas screen) {
        return IntStream.range(0, 80 * 24)
                .filter(at -> "│║┃".indexOf(screen.glyph(at % 80, at / 80)) >= 0)
                .boxed()
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--mode practice",
                "--mode practice --look nes",
                "--mode practice --look tgm",
                "--rules nes --mode dig",
                "--rules tgm --mode sprint"
            })
    void theLegendGoesWithoutMovingTheWell(String options) {
        Sitting game = new Sitting(home, Language.ENGLISH, "--seed 3 " + options).play("2s");
        Canvas before = game.paint(80, 24);
        Canvas after = game.play("Space 25s").paint(80, 24);
        assertThat(before.toString()).contains("Turn right", "Quit");
        assertThat(after.toString()).doesNotContain("Quit");
        assertThat(floor(after)).isEqualTo(floor(before));
    }

    @ParameterizedTest
    @ValueSource(strings = {"guideline --level 15", "nes --level 29", "tgm --level 500"})
    void theReplayViewerHasRoomForItsKeysBesideThePanels(String rules) {
        Sitting viewer = new Sitting(home, Language.ENGLISH, "--seed 3 --rules " + rules).play("30s Down Enter");
        assertThat(viewer.paint(80, 24).toString()).contains("Next", "Score", "Pause", "Take over", "Back");
    }

    /** Returns where the floor of the well starts, which is the only bottom edge as wide as the field. */
    private static List<Integer> floor(Canvas screen) {
        List<String> lines = screen.toString().lines().toList();
        for (int y = lines.size() - 1; ; y--) {
            String[] around = lines.get(y).split("[╰╚┗].{20}[╯╝┛]", -1);
            if (around.length > 1) {
                return List.of(around[0].length(), y);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void twoPeopleHaveFullSizeFieldsWhateverTheirNames(Language language) throws IOException {
        String match = "--seed 3 --mode versus --opponent human --first-to 99";
        Canvas plain = new Sitting(home, Language.ENGLISH, match).play("2s").paint(80, 24);
        assertThat(plain.toString())
                .contains("Player 1", "Player 2", "0 / 99", "Space", "Enter", "Attack/m", "Incoming", "████████");

        Files.writeString(
                Home.in(home).settings(), "player1.name = " + "俄".repeat(16) + "\nplayer2.name = " + "W".repeat(16));
        Sitting named = new Sitting(home, language, match).play("2s");
        assertThat(walls(named.paint(80, 24))).hasSize(4 * 20).isEqualTo(walls(plain));
        assertThat(named.paint(80, 24).toString()).contains("俄".repeat(8) + "…", "W".repeat(16), "Space", "Enter");
        assertThat(named.play("Space ".repeat(20) + "2s").paint(80, 24).toString())
                .contains("俄".repeat(16), "W".repeat(16), "俄俄俄俄…");
    }
}
