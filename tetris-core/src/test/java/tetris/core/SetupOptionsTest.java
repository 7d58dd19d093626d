package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.piece;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.setup;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tetris.core.bot.OnePiecePlayer;
import tetris.core.bot.Situation;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.core.testing.AnyRules;
import tetris.core.testing.Games;

/** The options {@link Setup#fixedLevel()} and {@link Setup#autoLock()}. */
class SetupOptionsTest {
    @Test
    void aFixedLevelNeverRisesAndSearchScoresAsTheGameDoes() {
        for (String name : List.of("guideline", "nes", "tgm", "vt100")) {
            Setup setup = Setup.of(rules(name), 1).withGravity(false);
            assertThat(afterLines(setup, 12).level()).as(name).isGreaterThan(setup.level());
            assertThat(afterLines(setup.withFixedLevel(true), 12).level())
                    .as(name)
                    .isEqualTo(setup.level());
        }
    }

    @Test
    void aFixedLevelNeverReachesTheLastOne() {
        Setup setup = setup("tgm", "I", "XXX....XXX").withLevel(998);
        assertThat(play(setup, "wait:40f").isOver()).isTrue();
        assertThat(play(setup.withFixedLevel(true), "wait:40f").isOver()).isFalse();
    }

    @Test
    void withoutAutoLockAGroundedPieceStaysUntilItIsDropped() {
        Setup setup = setup("guideline", "T", "").withGravity(false);
        String words = "press:soft wait:5s release:soft " + "left right ".repeat(20) + "wait:1000s";
        assertThat(play(setup, words).pieces()).isPositive();

        GameState waiting = play(setup.withAutoLock(false), words);
        assertThat(waiting.pieces()).isZero();
        assertThat(piece(waiting).bottom()).isZero();
        assertThat(waiting.nextDeadline()).isEmpty();
        assertThat(play(waiting, "hard").pieces()).isOne();
    }

    @Test
    void withoutAutoLockSomeButtonLocksUnderAnyRules() {
        Stream<Rules> all = Stream.concat(
                Rules.names().stream().map(Games::rules),
                LongStream.range(0, 60).mapToObj(AnyRules::of));
        all.forEach(rules -> {
            Setup setup = Setup.of(rules, 1).withAutoLock(false);
            GameState landed = Tetris.step(Tetris.start(setup), Input.ticks(1L << 40));
            assertThat(landed.pieces()).as(rules.text()).isZero();
            String drops = setup.controls().has(Button.HARD_DROP) ? "hard" : "soft ".repeat(200);
            assertThat(play(landed, drops + " wait:200f").pieces())
                    .as(rules.text())
                    .isPositive();
        });
    }

    @Test
    void aReplayKeepsBothOptionsAndLeavesOutTheirDefaults() {
        Setup plain = Setup.of(rules("guideline"), 1);
        Setup changed = plain.withFixedLevel(true).withAutoLock(false);
        assertThat(Replay.parse(Recording.start(changed).replay().text()).setup())
                .isEqualTo(changed);
        assertThat(Recording.start(plain).replay().text()).doesNotContain("fixed-level", "auto-lock");
    }

    private static GameState afterLines(Setup setup, int lines) {
        GameState state = Tetris.start(setup);
        while (state.lines() < lines) {
            assertThat(state.isOver()).isFalse();
            if (state.active().isEmpty()) {
                state = Tetris.step(state, Input.ticks(1));
                continue;
            }
            Placement best = OnePiecePlayer.BCTS.choose(Situation.of(state));
            long expected = state.position().place(best).after().tally().score();
            state = Tetris.step(state, Input.place(best));
            assertThat(state.score()).isEqualTo(expected);
        }
        return state;
    }
}
