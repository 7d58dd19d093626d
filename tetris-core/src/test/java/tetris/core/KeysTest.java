package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.format.InputWords;
import tetris.core.rules.Button;
import tetris.core.rules.LockRule;
import tetris.core.rules.Rules;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.testing.Any;
import tetris.core.testing.Caves;
import tetris.core.testing.Games;

/** The move generator, the path finder and the game, each against the others. */
class KeysTest {
    private static final String SLOT = """
            XXXX......
            XXX...XXXX
            XXXX.XXXXX
            """;

    static List<String> names() {
        return Rules.names();
    }

    @Provide
    Arbitrary<Rules> rules() {
        return Any.rules();
    }

    @ParameterizedTest
    @MethodSource("names")
    void keysLockThePieceAtEachGeneratedPlace(String name) {
        Random random = new Random(1);
        int played = 0;
        for (int i = 0; i < 10; i++) {
            played += playSomePlacements(start(Games.rules(name), random), random);
        }
        assertThat(played).isGreaterThan(40);
    }

    @Property(seed = "1", tries = 80)
    void theyDoUnderAnyRulesThatGiveThePlayerTime(@ForAll("rules") Rules rules, @ForAll long seed) {
        Rules slow = rules.with("gravity", "2000f");
        if (!(slow.timing().lock() instanceof LockRule.OnFall)) {
            slow = slow.with("lock.delay", "500f");
        }
        if (slow.timing().lock() instanceof LockRule.MoveReset) {
            slow = slow.with("lock.moves", "100");
        }
        Random random = new Random(seed);
        GameState state = start(slow, random);
        // A piece that blocks out has nothing to check. jqwik fails the property if that discards too many tries.
        Assume.that(!state.isOver());
        assertThat(playSomePlacements(state, random)).isPositive();
    }

    private static int playSomePlacements(GameState state, Random random) {
        List<Placement> places = new ArrayList<>(places(state));
        Collections.shuffle(places, random);
        List<Placement> targets = places.subList(0, Math.min(places.size(), 8));
        for (Placement target : targets) {
            Optional<List<Input>> keys = Keys.to(state, target);
            assertThat(keys).as("%s in%n%s", target, state).isPresent();
            Placement locked = firstLock(state, keys.get()).orElseThrow();
            assertThat(locked.cells()).isEqualTo(target.cells());
            assertThat(locked.spin()).isEqualTo(target.spin());
            assertThat(Tetris.play(state, keys.get()).pieces()).isEqualTo(1);
        }
        return targets.size();
    }

    @Property(seed = "1", tries = 300)
    void randomKeysLockThePieceOnlyAtAGeneratedPlace(@ForAll("rules") Rules rules, @ForAll long seed) {
        Random random = new Random(seed);
        GameState state = start(rules, random);
        List<Button> buttons =
                List.of(Button.LEFT, Button.RIGHT, Button.CW, Button.CCW, Button.HALF_TURN, Button.SOFT_DROP);
        List<Input> inputs = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            inputs.add(Input.tap(buttons.get(random.nextInt(buttons.size()))));
            inputs.add(Input.ticks(random.nextInt(8 * rules.timing().rate().frame())));
        }
        firstLock(state, inputs)
                .ifPresent(locked -> assertThat(places(state))
                        .anyMatch(place -> place.hasCellsOf(locked) && place.spin() == locked.spin()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            guideline  | T | 0 | 3 | 1 | hard
            guideline  | T | 1 | 0 | 2 | cw left left left hard
            srs-plus   | T | 2 | 4 | 2 | 180 right hard
            tiny       | I | 1 | 2 | 3 | cw right right hard
            coursework | O | 0 | 7 | 0 | left wait:6300ms
            """)
    void takesTheFewestKeys(String rules, String piece, int turn, int x, int y, String words) {
        GameState state = Games.start(rules, piece);
        Placement target = new Placement(Games.piece(state).piece(), turn, x, y);
        assertThat(Keys.to(state, target))
                .contains(InputWords.parse(words, state.rules().timing().rate()));
    }

    @Test
    void aPlacementOfTheHoldPieceStartsWithAHold() {
        GameState state = Games.start("guideline", "TO");
        Placement target =
                state.position().dropped(state.activeAfterHold().orElseThrow().moved(-1, 0));
        List<Input> keys =
                InputWords.parse("hold left hard", state.rules().timing().rate());
        assertThat(Keys.to(state, target)).contains(keys);
        assertThat(Keys.toCells(state, target)).contains(keys);
        assertThat(Keys.to(Games.play(Games.start("guideline", "OT"), "hold"), target))
                .as("hold is used up")
                .isEmpty();
    }

    @Test
    void tapsThatAreReadOnceAFrameShareOneWait() {
        GameState state = Games.start("nes", "O");
        Placement target = state.position().dropped(Games.piece(state).moved(-1, 0));
        assertThat(Keys.to(state, target))
                .contains(InputWords.parse(
                        "left " + "soft ".repeat(19) + "wait:20f",
                        state.rules().timing().rate()));
    }

    @Test
    void aSlotThatOnlyASpinReachesHasNoKeysWithoutOne() {
        GameState state = Games.start("guideline", "T", SLOT);
        Placement slot = new Placement(Games.piece(state).piece(), 2, 3, 2);
        assertThat(Keys.to(state, slot)).isEmpty();
        assertThat(Tetris.play(state, Keys.toCells(state, slot).orElseThrow()).lines())
                .isEqualTo(2);
    }

    @Test
    void plansAgainAsGravityMovesThePieceAndGivesUpWhereItMust() {
        String tower = "..X.......\n".repeat(6);
        GameState state = Tetris.start(Games.setup("tgm", "O", tower).withLevel(500));
        Placement piece = Games.piece(state);
        assertThat(Keys.to(state, piece.moved(4, 0))).isPresent();
        assertThat(Keys.to(state, piece.moved(-4, 0))).isEmpty();

        GameState fast = Tetris.start(Games.setup("tgm", "O", tower).withLevel(251));
        Placement beyond = piece.moved(-4, 0);
        assertThat(firstLock(fast, Keys.to(fast, beyond).orElseThrow())).contains(beyond);
    }

    @Test
    void thereAreNoKeysWhereOnlyGravityCouldLockThePieceAndItIsOff() {
        GameState state = Tetris.start(Games.setup("curses", "O", "").withGravity(false));
        assertThat(Keys.to(state, state.position().dropped(Games.piece(state)))).isEmpty();
    }

    @Test
    void aPieceThatWouldFallIntoAHoleOnTheShortestWayGoesRoundIt() {
        GameState state = Tetris.start(Games.setup("tgm", "S", """
                        ..X.......
                        .XX.......
                        XXXX.XXXX.
                        """).withLevel(500));
        Placement target = new Placement(Games.piece(state).piece(), 1, 8, 2);
        assertThat(Keys.to(state, target)).isEmpty();
        assertThat(Tetris.play(state, Keys.toCells(state, target).orElseThrow()).board())
                .hasToString("""
                ..X.....S.
                .XX.....SS
                XXXX.XXXXS
                """);
        assertThat(Keys.toCells(state, new Placement(target.piece(), 1, 0, 5)))
                .as("beyond the tower")
                .isEmpty();
    }

    private static GameState start(Rules rules, Random random) {
        return Tetris.start(Setup.of(rules, 1)
                .withBoard(Caves.board(rules, random))
                .withQueue(Caves.piece(rules, random).toString()));
    }

    private static List<Placement> places(GameState state) {
        return state.active()
                .map(piece -> MoveGenerator.withSpins(state.rules()).placements(state.board(), piece))
                .orElse(List.of());
    }

    private static Optional<Placement> firstLock(GameState start, List<Input> inputs) {
        GameState state = start;
        for (Input input : inputs) {
            state = Tetris.step(state, input);
            for (Event event : state.events()) {
                if (event instanceof Event.Locked locked) {
                    return Optional.of(locked.lock().placement());
                }
            }
        }
        return Optional.empty();
    }
}
