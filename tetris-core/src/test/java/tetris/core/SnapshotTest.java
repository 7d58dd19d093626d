package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.testing.Games.events;
import static tetris.core.testing.Games.lock;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.setup;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;
import tetris.core.testing.Any;
import tetris.core.testing.Games;

/** Games that start from a position, and the positions that games give. */
class SnapshotTest {
    private static final String WELL = "#########.\n".repeat(9);
    private static final String TETRIS = "cw slide:right hard ";

    @Provide
    Arbitrary<Any.Play> plays() {
        return Any.plays();
    }

    @Test
    void aGameGoesOnFromItsSnapshotAsItWouldHave() {
        GameState played = play(setup("guideline", "ITOI", WELL), TETRIS + "hold");
        Snapshot position = played.snapshot();
        assertThat(List.of(position.combo(), position.backToBack())).containsExactly(1, 1);

        GameState resumed = Tetris.start(Setup.of(played.rules(), 9).withStart(position));
        assertThat(resumed.snapshot()).isEqualTo(position);
        assertThat(resumed.canHold()).isFalse();
        assertThat(play(resumed, "hard hold").snapshot().queue()).startsWith("T");
    }

    @Test
    void aStatedComboAndBackToBackEarnWhatPlayedOnesDo() {
        Lock played = lock(Tetris.start(setup("guideline", "II", WELL)), TETRIS + TETRIS);
        Lock stated =
                lock(Tetris.start(setup("guideline", "I", WELL).withCombo(1).withBackToBack(1)), TETRIS);
        assertThat(stated.points()).isEqualTo(played.points()).isEqualTo(1250);
        assertThat(stated.attack()).isEqualTo(played.attack());
        assertThat(stated.after().tally().backToBack()).isEqualTo((short) 2);
    }

    @Test
    void theBagIsDealtAfterTheQueueAndThenWholeBags() {
        for (int seed = 0; seed < 20; seed++) {
            String dealt = dealt(
                    Tetris.start(setup("guideline", "TT", "").withBag("zs").withSeed(seed)), 11);
            assertThat(dealt).matches("TT(SZ|ZS).*");
            assertThat(dealt.substring(4).chars().distinct()).hasSize(7);
        }
    }

    @Test
    void garbageRisesWithItsHolesAndCancellingTakesTheFirst() {
        GameState state =
                Tetris.start(setup("guideline", "IO", "###....###\n#########.").withCombo(2));
        String words = "garbage:4@0,1,2,3 wait:1s hard hard";
        int cancelled = events(Event.Attacked.class, state, words).get(0).cancelled();
        assertThat(cancelled).isEqualTo(1);
        assertThat(events(Event.GarbageRose.class, state, words).get(0).holes()).containsExactly(1, 2, 3);
        assertThat(play(state, words).board().textRows()).endsWith("X.XXXXXXXX", "XX.XXXXXXX", "XXX.XXXXXX");
    }

    @Test
    void theSetupsGarbageRisesAtTheFirstLockButItsHolesAreNotShown() {
        Setup setup = setup("guideline", "O", "").withGarbage(List.of(new Input.Garbage(1, List.of(9))));
        assertThat(Tetris.start(setup).snapshot().garbage()).containsExactly(new Input.Garbage(1));
        assertThat(play(setup, "hard").board().textRows()).endsWith("XXXXXXXXX.");
    }

    @Test
    void aHoleOutsideTheFieldIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> play(setup("guideline", "", ""), "garbage:1@10"))
                .withMessage("hole: '10' is not accepted; expected 0 to 9");
    }

    @Test
    void anyPartMakesASetPosition() {
        Setup plain = setup("guideline", "", "");
        assertThat(Stream.of(plain, plain.withBag("IOTLJSZ"))).noneMatch(Setup::startsFromPosition);
        assertThat(Stream.of(
                        plain.withQueue("T"),
                        setup("guideline", "", WELL),
                        plain.withHold("T"),
                        plain.withCombo(1),
                        plain.withBackToBack(1),
                        plain.withGarbage(List.of(new Input.Garbage(1))),
                        plain.withBag("T")))
                .allMatch(Setup::startsFromPosition);
    }

    @Property(seed = "1", tries = 200)
    void reseedingChangesNothingThatIsShown(@ForAll("plays") Any.Play play) {
        GameState state = Tetris.start(play.setup());
        for (Input input : play.inputs().subList(0, 60)) {
            GameState reseeded = state.reseeded(7);
            assertThat(reseeded.snapshot()).isEqualTo(state.snapshot());
            assertThat(reseeded.toString()).isEqualTo(state.toString());
            assertThat(reseeded.nextDeadline()).isEqualTo(state.nextDeadline());
            Invariants.check(reseeded, input, Tetris.step(reseeded, input));
            state = Tetris.step(state, input);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "2"})
    void aReseededGameDealsOtherPiecesFromTheSameBag(String previews) {
        Rules rules = Games.rules("guideline").with("deal.previews", previews);
        for (String queue : List.of("", "IOTLJSZIOTLJSZ")) {
            GameState state = Tetris.start(Setup.of(rules, 1).withQueue(queue));
            Set<String> futures = new HashSet<>();
            for (int seed = 0; seed < 200; seed++) {
                String dealt = dealt(state.reseeded(seed), 7);
                assertThat(dealt).startsWith(state.snapshot().queue());
                assertThat(dealt.chars().distinct()).hasSize(7);
                futures.add(dealt.substring(state.snapshot().queue().length()).substring(0, 1));
            }
            assertThat(futures).hasSize(state.snapshot().bag().length());
        }
    }

    @Test
    void reseedingForgetsTheHolesOfWaitingGarbage() {
        GameState state = play(setup("guideline", "O", ""), "garbage:1@9 wait:1s");
        assertThat(Stream.of(1, 2, 3, 4)
                        .map(seed -> play(state.reseeded(seed), "hard").board().row(0))
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    /** Returns the first pieces that come into play. */
    private static String dealt(GameState start, int count) {
        StringBuilder letters = new StringBuilder();
        for (GameState state = start; letters.length() < count; ) {
            letters.append(Games.piece(state).piece());
            state = play(state, letters.length() % 2 == 0 ? "slide:left hard" : "slide:right hard");
        }
        return letters.toString();
    }
}
