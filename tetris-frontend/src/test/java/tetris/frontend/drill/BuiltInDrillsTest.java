package tetris.frontend.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.bot.Situation;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.search.PathFinder;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.solver.Arrangement;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.QueuePattern;
import tetris.core.solver.Solver;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Language;
import tetris.frontend.text.Texts;

class BuiltInDrillsTest {
    private static final Rules RULES = Rules.named("guideline");
    private static final DrillCatalog CATALOG = new DrillCatalog(List.of(), Texts.of(Language.ENGLISH));

    private static Attempt deal(String name, long seed) {
        return CATALOG.find(name).orElseThrow().deal(seed, DrillResults.NONE).orElseThrow();
    }

    /** Plays a try by its hints, checks that only its last piece decides it, and returns the locks. */
    private static List<Lock> follow(Attempt attempt) {
        List<TrackedGame> played = new ArrayList<>();
        TrackedGame game = TrackedGame.start(attempt.setup());
        Judgement verdict = Judgement.UNDECIDED;
        while (verdict.kind() == Judgement.Kind.UNDECIDED) {
            game = game.step(Input.place(attempt.hint(played, game.state()).orElseThrow()));
            played.add(game);
            verdict = attempt.judge(played, Runnable::run).join();
        }
        assertThat(verdict.kind()).isEqualTo(Judgement.Kind.SUCCESS);
        return played.stream().map(Attempt::lockOf).toList();
    }

    private static String clears(List<Lock> locks) {
        List<String> words = new ArrayList<>();
        for (Lock lock : locks) {
            if (lock.clear().perfect()) {
                return "PC";
            } else if (lock.clear().rows() > 0) {
                words.add((lock.clear().spin() == Spin.FULL ? "T" : "")
                        + lock.clear().rows());
            }
        }
        return String.join(" ", words);
    }

    @ParameterizedTest
    @CsvSource({
        "tki, T2", "dt-cannon, T2 T3", "mko, T2 T2", "pco, PC", "albatross, T2 T3", "hachispin, T1 T3",
        "pelican, T2", "stickspin, T1", "number-one, T2", "ajanba, T2", "t-spin-double, T2", "t-spin-triple, T3"
    })
    void eachDealCanBeBuiltAndGivesTheClearsThatItClaims(String name, String claimed) {
        for (String variant : List.of(name, name + "-mirror")) {
            DrillFile file = CATALOG.find(variant).orElseThrow().asFile().orElseThrow();
            List<PlacedPiece> pieces =
                    file.success().targets().stream().flatMap(List::stream).toList();
            for (long seed = 0; seed < 4; seed++) {
                Attempt attempt = deal(variant, seed);
                QueuePattern dealt = QueuePattern.parse(attempt.setup().queue(), RULES);

                assertThat(clears(follow(attempt))).as(variant).isEqualTo(claimed);
                assertThat(Solver.of(RULES)
                                .cover(List.of(new Arrangement(file.start().board(), pieces)), dealt)
                                .successes())
                        .as(variant + " " + dealt)
                        .isEqualTo(1);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"t-spin-double", "t-spin-triple", "tki", "dt-cannon", "pco", "s-spin-double", "i-spin"})
    void everyWrongMoveIsJudgedEvenIfItClearsARowOfTheTarget(String name) {
        Attempt attempt = deal(name, 1);
        List<TrackedGame> played = new ArrayList<>();
        TrackedGame game = TrackedGame.start(attempt.setup());
        while (!attempt.outline(played).isEmpty()) {
            for (Placement move : Situation.of(game.state()).placements()) {
                List<TrackedGame> after = new ArrayList<>(played);
                after.add(game.step(Input.place(move)));
                Judgement verdict = attempt.judge(after, Runnable::run).join();

                assertThat(attempt.outline(after))
                        .allMatch(piece -> piece.cells().size() == 4);
                if (!((PuzzleAttempt) attempt).left(played).allows(move)) {
                    assertThat(verdict.kind()).isEqualTo(Judgement.Kind.FAILURE);
                }
            }
            game = game.step(Input.place(attempt.hint(played, game.state()).orElseThrow()));
            played.add(game);
        }
    }

    @Test
    void theSearchAndTheSolverAgreeOnWhichQueuesBuildAShape() {
        DrillFile file = CATALOG.find("pco").orElseThrow().asFile().orElseThrow();
        Success shape =
                new Success(file.success().targets(), List.of(), file.success().pieces());
        // The I is not in the shape, so the piece after the queue is never of use.
        QueuePattern pattern = QueuePattern.parse("[IOL]p3,[TSZJ]p4,I", RULES);
        Arrangement arrangement =
                new Arrangement(Board.empty(10), shape.targets().get(0));

        List<String> failing = pattern.queues().stream()
                .filter(queue -> new DrillSolver(RULES, 10_000)
                        .find(Tetris.start(file.start().withQueue(queue)), shape)
                        .isEmpty())
                .toList();

        assertThat(failing)
                .isNotEmpty()
                .isEqualTo(Solver.of(RULES)
                        .cover(List.of(arrangement), pattern)
                        .failures()
                        .toList());
    }

    @Test
    void aMirrorSwapsSidesAndPieces() {
        assertThat(CATALOG.find("tki-mirror")
                        .orElseThrow()
                        .asFile()
                        .orElseThrow()
                        .text())
                .endsWith("""
                        ....LLL...
                        ...ZLSS..J
                        OOZZSSTTTJ
                        OOZIIIITJJ
                        """);
    }

    @ParameterizedTest
    @CsvSource({
        "s-spin-double, S, 2", "z-spin-double, Z, 2", "l-spin-double, L, 2", "j-spin-double, J, 2",
        "s-spin-triple, S, 3", "z-spin-triple, Z, 3", "l-spin-triple, L, 3", "j-spin-triple, J, 3",
        "i-spin, I, 1", "i-spin-mirror, I, 1"
    })
    void eachSpinEndsInARotationIntoAPlaceThatThePieceCannotLeave(String name, char piece, int rows) {
        Attempt attempt = deal(name, 1);
        GameState start = Tetris.start(attempt.setup());
        Position position = start.position();
        Lock lock = follow(attempt).get(0);
        Placement place = lock.placement();

        assertThat(place.piece().letter()).isEqualTo(piece);
        assertThat(lock.clear().rows()).isEqualTo(rows);
        assertThat(Stream.of(
                        position.canMove(place, 0, 1), position.canMove(place, 1, 0), position.canMove(place, -1, 0)))
                .containsOnly(false);
        assertThat(PathFinder.presses(position, start.active().orElseThrow(), place)
                        .orElseThrow())
                .last()
                .matches(move -> move.button().quarterTurns() != 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9, 10})
    void perfectClearsAreSolvableInTheirPiecesAndDiffer(int pieces) {
        Set<Setup> starts = new HashSet<>();
        for (long seed = 0; seed < (pieces < 8 ? 6 : 2); seed++) {
            Attempt attempt = deal("pc-" + pieces, seed);
            List<Lock> locks = follow(attempt);

            assertThat(locks).hasSize(pieces);
            assertThat(locks.get(pieces - 1).after().board().isEmpty()).isTrue();
            assertThat(starts.add(attempt.setup().withSeed(0))).isTrue();
        }
    }

    @Test
    void finesseDealsEveryTargetAndTheWeakestMostOften() {
        Drill finesse = CATALOG.find("finesse").orElseThrow();
        DrillResults results = DrillResults.NONE.after("finesse", Optional.of("T0@3"), false);
        for (int i = 0; i < 3; i++) {
            results = results.after("finesse", Optional.of("I1@9"), false).after("finesse", Optional.of("O0@0"), true);
        }
        DrillResults known = results;
        List<String> dealt = LongStream.range(0, 3000)
                .mapToObj(seed -> finesse.deal(seed, known).orElseThrow().part().orElseThrow())
                .toList();

        assertThat(Set.copyOf(dealt)).hasSize(162);
        assertThat(dealt).filteredOn("I1@9"::equals).hasSizeBetween(650, 850);
        assertThat(dealt).filteredOn("T0@3"::equals).hasSizeBetween(200, 330);
        assertThat(dealt).filteredOn("O0@0"::equals).hasSizeLessThan(30);
    }

    @ParameterizedTest
    @EnumSource
    void everyDrillHasATitleAndALineInEveryLanguage(Language language) {
        Texts texts = Texts.of(language);
        List<Drill> drills = new DrillCatalog(List.of(), texts).drills();

        assertThat(drills).map(drill -> drill.title(texts)).doesNotHaveDuplicates();
        // A terminal of 80 columns has one line of 74 for it.
        int fitting = language == Language.ENGLISH ? 74 : 37;
        assertThat(drills).allSatisfy(drill -> assertThat(drill.about(texts)).hasSizeBetween(1, fitting));
    }

    @Test
    void aPlayersDrillNeverSharesAName() {
        DrillFile own = DrillFile.parse("TKI", "queue = T", Rules::named);

        assertThat(new DrillCatalog(List.of(own, own), Texts.of(Language.ENGLISH)).drills())
                .map(Drill::name)
                .contains("tki", "TKI (2)", "TKI (3)");
    }
}
