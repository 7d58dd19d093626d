package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.board.Cell;
import tetris.frontend.look.Cells;
import tetris.frontend.look.Look;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Effect.Kind;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Sound;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Well;

/** Which effects and sounds a game has, and that they tell the truth about its stack. */
class EffectsTest {
    /** An I that is dropped where it spawns clears one of these. */
    private static final String FOUR_WIDE = "XXX....XXX\n";

    private static final String TETRIS_READY = "XXXXXXXXX.\n";
    private static final String TETRIS_KEYS = "Up Right Right Right Right Space";

    @TempDir
    Path home;

    @Test
    void eachBigClearAddsAnEffectAndASoundOfItsOwn() throws IOException {
        Driver single = practice(FOUR_WIDE.repeat(2), "I").tap("Space");
        assertThat(kinds(single)).containsExactly(Kind.TRAIL, Kind.SPARKS);
        assertThat(single.scene().sounds()).containsExactly(Sound.HARD_DROP, Sound.CLEAR);

        assertBigger(practice(TETRIS_READY.repeat(6), "I").tap(TETRIS_KEYS), Kind.TETRIS, Sound.BIG_CLEAR);
        assertBigger(practice(FOUR_WIDE, "I").tap("Space"), Kind.PERFECT_CLEAR, Sound.PERFECT_CLEAR);
        assertBigger(practice(FOUR_WIDE.repeat(9), "III").tap("Space Space Space"), Kind.COMBO, Sound.COMBO);
        assertBigger(practice(FOUR_WIDE.repeat(9), "IIIIII").tap("Space ".repeat(6)), Kind.COMBO, Sound.LONG_COMBO);
        Driver spin = practice("""
                XXX.......
                XX...XXXXX
                XXX.XXXXXX
                """, "T");
        assertBigger(spin.tap("Up Left " + "Down ".repeat(22) + "Up Space"), Kind.SPIN_CLEAR, Sound.SPIN_CLEAR);
    }

    @Test
    void rowsThatHaveFallenDoNotFlash() throws IOException {
        Driver game = practice(TETRIS_READY.repeat(10), "I").tap(TETRIS_KEYS);
        assertThat(game.stack()).isEqualTo(TETRIS_READY.repeat(6));
        assertThat(kinds(game)).contains(Kind.SPARKS).doesNotContain(Kind.CLEAR);
    }

    @Test
    void aLockIsMarkedOnlyUntilTheStackChanges() throws IOException {
        Driver game = practice(FOUR_WIDE.repeat(2), "OI").tap("Left Left Left Left Space");
        assertThat(kinds(game)).contains(Kind.LOCK);
        assertThat(kinds(game.tap("Space"))).doesNotContain(Kind.LOCK);
        assertThat(kinds(game.tap("Space"))).contains(Kind.LOCK);
        assertThat(kinds(game.tap("U"))).doesNotContain(Kind.LOCK);
    }

    /** The bot plays both sides, with and without a clear delay, until garbage has risen a few times. */
    @ParameterizedTest
    @ValueSource(strings = {"", "clear.delay = 100ms"})
    void effectsMarkOnlyCellsThatHoldWhatTheyMean(String delay) throws IOException {
        Path rules = Files.writeString(home.resolve("rules.properties"), "base = guideline\n" + delay);
        Driver game = Driver.play(home, "--seed 1 --mode versus --opponent medium --watch --rules " + rules);
        Set<Kind> seen = new HashSet<>();
        for (int rises = 0; rises < 2; game.jump(20_000_000)) {
            rises += game.scene().sounds().contains(Sound.GARBAGE) ? 1 : 0;
            for (Well well : game.game().wells()) {
                well.effects().forEach(effect -> seen.add(effect.kind()));
                assertTruthful(well);
            }
        }
        assertThat(seen).contains(Kind.LOCK, Kind.SPARKS);
        assertThat(seen.contains(Kind.CLEAR)).isEqualTo(!delay.isEmpty());
    }

    @Test
    void dangerBeginsHighAndEndsOnlyWellBelow() throws IOException {
        assertThat(danger(practice(FOUR_WIDE.repeat(15), "I").pass(500).well())).isZero();
        Driver game = practice(FOUR_WIDE.repeat(16), "III");
        List<Double> strengths = new ArrayList<>(List.of(danger(game.pass(500).well())));
        for (int clear = 0; clear < 3; clear++) {
            strengths.add(danger(game.tap("Space").pass(200).well()));
        }
        assertThat(strengths).containsExactly(1.0, 1.0, 1.0, 0.5);
        assertThat(danger(game.pass(200).well())).isZero();
    }

    @Test
    void waitingGarbageCountsAsDangerAndAPauseHidesIt() throws IOException {
        Driver game = open(TETRIS_READY.repeat(14), "--mode versus --opponent human --queue I");
        assertThat(danger(game.pass(500).game().wells().get(1))).isZero();
        Well victim = game.tap("W D D D D Space").pass(500).game().wells().get(1);
        assertThat(victim.garbage()).isEqualTo(4);
        assertThat(danger(victim)).isOne();
        assertThat(game.tap("Esc").game().wells()).flatMap(Well::effects).isEmpty();
    }

    @Test
    void atMostThreeFlashesStartInASecond() throws IOException {
        Driver game = practice(TETRIS_READY.repeat(17), "IIII");
        List<Boolean> flashed = new ArrayList<>();
        for (int tetris = 0; tetris < 4; tetris++) {
            flashed.add(game.pass(120).tap(TETRIS_KEYS).well().effects().stream()
                    .anyMatch(effect -> effect.kind().isFlash() && effect.progress() == 0));
        }
        assertThat(flashed).containsExactly(true, false, false, true);
    }

    @Test
    void theBackdropMovesOnWithTheLevelOrTheSection() throws IOException {
        Driver game = practice(FOUR_WIDE.repeat(11), "I".repeat(10)).tap("Space ".repeat(9));
        int before = game.well().stage();
        assertThat(game.tap("Space").well().stage()).isEqualTo(before + 1);
        assertThat(game.scene().look().flair().backdrop(before + 1))
                .isNotEqualTo(game.scene().look().flair().backdrop(before));
        assertThat(Driver.play(home, "--rules tgm --level 250").well().stage()).isEqualTo(2);
    }

    @Test
    void withEffectsOffOnlyTheSoundsAreLeft() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "effects = off");
        Driver game = practice(TETRIS_READY.repeat(18), "I").tap(TETRIS_KEYS);
        assertThat(kinds(game)).isEmpty();
        assertThat(game.scene().look().flair().backdrop(3)).isEqualTo(Optional.empty());
        assertThat(game.scene().sounds()).contains(Sound.BIG_CLEAR);
    }

    @ParameterizedTest
    @ValueSource(strings = {"vt100", "console", "tiny", "curses", "coursework"})
    void theClassicLooksStayPlain(String look) throws IOException {
        Files.writeString(home.resolve("settings.properties"), "blocks = neon");
        Driver game = open(TETRIS_READY.repeat(17), "--watch --queue I --look " + look);
        for (int frame = 0; frame < 100; frame++) {
            assertThat(((GameView) game.jump(30_000_000).scene().view()).wells())
                    .flatMap(Well::effects)
                    .isEmpty();
            assertThat(game.scene().sounds()).isEmpty();
        }
        assertThat(game.stack()).isNotEqualTo(TETRIS_READY.repeat(17));
        assertThat(game.scene().look().cells()).isEqualTo(Look.named(look).cells());
    }

    @Test
    void aBlockStyleKeepsTheColourBlindMarks() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "blocks = neon\npalette = colour-blind");
        Cells cells = Driver.play(home, "--seed 1").scene().look().cells();
        assertThat(cells.style()).isEqualTo(Cells.Style.NEON);
        assertThat(cells.marked()).isTrue();
    }

    private static void assertBigger(Driver game, Kind effect, Sound sound) {
        assertThat(kinds(game)).contains(Kind.SPARKS);
        assertThat(kinds(game))
                .filteredOn(kind -> kind.isFlash() || kind == Kind.COMBO)
                .containsExactly(effect);
        assertThat(game.scene().sounds()).contains(sound);
    }

    private static void assertTruthful(Well well) {
        List<Cell> stack = well.tiles().stream()
                .filter(tile -> tile.kind() == Tile.Kind.LOCKED)
                .map(tile -> new Cell(tile.x(), tile.y()))
                .toList();
        for (Effect effect : well.effects()) {
            if (effect.kind() == Kind.CLEAR) {
                assertThat(well.tiles()).noneMatch(tile -> effect.rows().contains(tile.y()));
            } else if (effect.kind() == Kind.LOCK) {
                assertThat(stack).containsAll(effect.cells());
                assertThat(well.tiles())
                        .filteredOn(tile -> effect.cells().contains(new Cell(tile.x(), tile.y())))
                        .allMatch(tile -> tile.colour().equals(effect.colour()));
            }
        }
    }

    private static List<Kind> kinds(Driver game) {
        return game.well().effects().stream().map(Effect::kind).toList();
    }

    private static double danger(Well well) {
        Stream<Effect> dangers = well.effects().stream().filter(effect -> effect.kind() == Kind.DANGER);
        return dangers.mapToDouble(Effect::progress).sum();
    }

    private Driver practice(String board, String queue) throws IOException {
        return open(board, "--mode practice --queue " + queue);
    }

    private Driver open(String board, String options) throws IOException {
        return Driver.play(
                home, "--seed 1 --board " + Files.writeString(home.resolve("board.txt"), board) + " " + options);
    }
}
