package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.testing.AnyRules;
import tetris.core.testing.Games;

/** For a real soak, run with {@code -Dsoak.inputs=100000000}, and with any {@code -Dsoak.seed}. */
class SoakTest {
    private static final long INPUTS = Long.getLong("soak.inputs", 100_000);

    @Test
    void theInvariantsHoldDeepIntoEveryKindOfGame() {
        Random seeds = new Random(Long.getLong("soak.seed", 1));
        List<String> names = Rules.names();
        Soak soak = new Soak();
        for (int game = 0; soak.inputs() < INPUTS; game++) {
            long seed = seeds.nextLong();
            Rules rules = game % 2 == 0 ? Games.rules(names.get(game / 2 % names.size())) : AnyRules.of(seed);
            soak.play(rules, seed, INPUTS / 30);
        }
        if (System.getProperty("soak.inputs") != null) {
            soak.counts().forEach((what, count) -> System.out.printf("%,15d %s%n", count, what));
        }
        assertThat(soak.counts())
                .as("the games got deep")
                .containsKeys(
                        "inputs after 40 rows", "rows by keys or gravity", "clears of four", "spins", "long waits")
                .containsKeys(Stream.of(Event.class.getPermittedSubclasses())
                        .map(kind -> "event " + kind.getSimpleName())
                        .toArray(String[]::new));
    }

    @Test
    void theCheckNoticesASpoiltState() {
        assertNoticed("every move is announced", game -> game.piece = game.piece.moved(1, 0));
        assertNoticed("points add up", game -> Leveling.addPoints(game, 1));
        assertNoticed(
                "cells are conserved",
                game -> game.position = game.position.with(game.position.board().withGarbage(0)));
        assertNoticed("time passes as asked", game -> game.time++);
        assertNoticed(
                "no piece outstays the lock delay",
                game -> game.lockTimer =
                        game.compiled.lockDelay(game.position.tally().level()) + 1);
    }

    private static void assertNoticed(String invariant, Consumer<MutableState> spoil) {
        GameState before = Games.start("guideline", "T");
        Input input = Input.tap(Button.LEFT);
        GameState after = Tetris.step(before, input);
        Invariants.check(before, input, after);
        spoil.accept(after.game);
        assertThatThrownBy(() -> Invariants.check(before, input, after)).hasMessageStartingWith("broken: " + invariant);
    }
}
