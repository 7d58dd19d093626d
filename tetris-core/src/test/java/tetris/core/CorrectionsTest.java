package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.firstReleased;
import static tetris.core.testing.Games.piece;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.playToLock;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.setup;
import static tetris.core.testing.Games.start;
import static tetris.core.testing.Games.storedReplay;
import static tetris.core.testing.Games.withStartsOf;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.format.Replay;
import tetris.core.rules.Levels;
import tetris.core.rules.Rules;
import tetris.core.rules.Timing;
import tetris.core.search.Lock;
import tetris.core.testing.Scene;

/** The details in which {@code nes} and {@code tgm} follow the originals more closely than release 0.1.0 did. */
class CorrectionsTest {
    @Test
    void withoutThemEveryGameHasTheRulesThatItWasFirstReleasedWith() {
        for (String game : Rules.names()) {
            assertThat(withStartsOf(firstReleased(game), rules(game).withoutCorrections())
                            .anonymous()
                            .text())
                    .isEqualTo(firstReleased(game).anonymous().text());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"nes", "tgm"})
    void aStoredGameWithThemPlaysToItsRecordedEndAndNeedsThem(String game) {
        Replay replay = Replay.parse(storedReplay("2", game));
        GameState end = replay.verify();
        assertThat(end.rules().withoutCorrections())
                .isEqualTo(withStartsOf(end.rules(), rules(game).withoutCorrections()))
                .isNotEqualTo(end.rules());
        assertThat(end.isOver()).isTrue();
        assertThat(end.lines()).isPositive();

        GameState uncorrected = Tetris.start(replay.setup().withRules(firstReleased(game)));
        assertThat(Replay.Result.of(Tetris.play(uncorrected, replay.inputs())))
                .isNotEqualTo(replay.summary().result());
    }

    /** The console checks at every tenth row whether the count's tens, whose digits it reads as hexadecimal, exceed the level. */
    @Test
    void fromEveryStartNesLevelsRiseAsTheConsoleWorksThemOut() {
        Levels levels = rules("nes").levels();
        assertThat(levels.highestStart()).isEqualTo(29);
        for (int start = 0; start <= levels.highestStart(); start++) {
            int level = start;
            for (int lines = 1; lines < 400; lines++) {
                int before = level;
                if (lines % 10 == 0 && Integer.parseInt(Integer.toString(lines / 10), 16) > level) {
                    level++;
                }
                assertThat(levels.afterLock(start, before, 1, lines, 0))
                        .as("start %d, %d rows", start, lines)
                        .isEqualTo(level);
            }
        }
    }

    @Test
    void eighteenPushDownPointsReadAsTwelve() {
        assertThat(play(start("nes", "TT"), "press:soft wait:45f").score()).isEqualTo(12);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0",
        "0, 9, 9",
        "0, 15, 15",
        "0, 16, 10",
        "9, 7, 10",
        "8, 5, 13",
        "99, 1, 100",
        "1295, 8, 1300",
        "98, 18, 110"
    })
    void pushDownPointsAreAddedInBinaryToTwoDecimalDigits(long score, int points, long sum) {
        assertThat(score + rules("nes").scoring().pushDownPoints(score, points + 1))
                .isEqualTo(sum);
    }

    @Test
    void cellsThatLockAboveTheNesFieldVanish() {
        Scene scene = Scene.of(
                rules("nes"), 1, "i.........\n".repeat(2) + "i#########\ni.........\n" + "#.........\n".repeat(18));
        Lock lock = scene.position().place(scene.piece());
        assertThat(lock.clear().rows()).isOne();
        assertThat(lock.after().board()).hasToString("I.........\n" + "X.........\n".repeat(18));
    }

    @Test
    void afterAnNesClearThePieceSpawnsOnTheSameFrameOfFourAtAnyHeight() {
        Timing timing = rules("nes").timing();
        for (int row = 0; row < 20; row++) {
            for (long tick = 100; tick < 104; tick++) {
                int delay = timing.spawnDelayAt(tick, row, 1, 0);
                assertThat((tick + delay) % 4).isEqualTo(2);
                assertThat(delay - timing.entryDelay().at(row)).isBetween(17, 20);
                assertThat(timing.clearDelayAt(tick, row, 1, 0)).isEqualTo(delay - 10);
            }
        }
        GameState locked = playToLock(start("nes", "II", "###....###\n" + "...####...\n".repeat(2)));
        assertThat(locked.lines()).isOne();
        assertThat(locked.nextDeadline().orElseThrow() % 4).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "press:ccw wait:2f release:ccw wait:31f, 0",
        "press:ccw wait:33f, 3",
        "ccw wait:33f, 3",
        "press:ccw release:ccw wait:33f, 3",
        "press:cw wait:2f press:ccw wait:2f release:ccw wait:29f, 1"
    })
    void tgmIrsNeedsTheButtonDownAtTheSpawnOrATap(String words, int turn) {
        GameState state = play(setup("tgm", "OL", "").withLevel(500), "wait:32f " + words);
        assertThat(state.pieces()).isOne();
        assertThat(piece(state).turn()).isEqualTo(turn);
    }

    @Test
    void aVariantCanStillSwitchOffWhatACorrectionBuildsOn() {
        for (String file : List.of(
                "base = nes\npoints.push-down = no",
                "base = nes\nclear.beat = 0",
                "base = nes\nfield.hidden = 0",
                "base = tgm\nentry.initial-actions = no")) {
            Rules variant = Rules.parse("variant", file);
            assertThat(Rules.parse("variant", variant.text())).isEqualTo(variant);
        }
    }
}
