package tetris.frontend.drill;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import tetris.core.Finesse;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.rules.Rules;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.solver.PlacedPiece;
import tetris.frontend.Mode;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Texts;

/** One piece at a time on an empty field, to be put on a random target with the fewest presses. */
final class FinesseDrill implements Drill {
    /** A target is weak while a failure is among this many of its latest tries. */
    private static final int TRIES_THAT_COUNT = 3;

    /** One try in this many goes to a weak target. */
    private static final int WEAK_ONE_IN = 3;

    /** Hold and previews would show pieces that never come. */
    private final Rules rules = Rules.named(DrillReader.DEFAULT_RULES)
            .with(Map.of("deal.previews", "0", "buttons", "left right cw ccw soft hard"));

    @Override
    public String name() {
        return "finesse";
    }

    @Override
    public String title(Texts texts) {
        return texts.get("drill.name.finesse");
    }

    @Override
    public String about(Texts texts) {
        return texts.get("drill.about.finesse");
    }

    @Override
    public Optional<Attempt> deal(long seed, DrillResults results) {
        RandomGenerator random = new SplittableRandom(seed);
        MoveGenerator moves = MoveGenerator.of(rules);
        Board empty = Board.empty(rules.field().width());
        List<Placement> all = rules.rotation().pieces().stream()
                .flatMap(piece -> moves.placements(empty, piece).stream())
                .toList();
        // A target is listed once for each recent failure, so the weakest come most often.
        List<Placement> weak = all.stream()
                .flatMap(target -> Stream.generate(() -> target).limit(failures(results.of(name(), key(target)))))
                .toList();
        List<Placement> pool = !weak.isEmpty() && random.nextInt(WEAK_ONE_IN) == 0 ? weak : all;
        Placement target = pool.get(random.nextInt(pool.size()));
        Setup setup = Setup.of(rules, seed)
                .withGravity(false)
                .withQueue(target.piece().toString());
        return Optional.of(new Target(Mode.PRACTICE.applyTo(setup), target));
    }

    /** Returns the name of a target's results: its piece, its rotation and its leftmost column. */
    private static String key(Placement target) {
        return target.piece().toString() + target.turn() + "@" + target.left();
    }

    private static long failures(DrillRecord record) {
        return record.recent()
                .chars()
                .skip(Math.max(0, record.recent().length() - TRIES_THAT_COUNT))
                .filter(result -> result == '-')
                .count();
    }

    private record Target(Setup setup, Placement place) implements Attempt {
        @Override
        public String task(List<TrackedGame> played, Texts texts) {
            return texts.get("drill.task.finesse");
        }

        @Override
        public CompletableFuture<Judgement> judge(List<TrackedGame> played, Executor thinker) {
            return CompletableFuture.completedFuture(verdict(played.get(0)));
        }

        @Override
        public Optional<Placement> hint(List<TrackedGame> played, GameState now) {
            return Optional.of(place);
        }

        @Override
        public List<PlacedPiece> outline(List<TrackedGame> played) {
            return List.of(PlacedPiece.of(place));
        }

        @Override
        public boolean needsOutline() {
            return true;
        }

        @Override
        public Optional<String> part() {
            return Optional.of(key(place));
        }

        private Judgement verdict(TrackedGame game) {
            Optional<Finesse.Verdict> faulty = game.finesse().last().filter(piece -> piece.faults() > 0);
            if (!Attempt.lockOf(game).placement().hasCellsOf(place)) {
                return Judgement.failure("drill.failed.off-target", place.piece());
            }
            return faulty.map(piece -> Judgement.failure(
                            "drill.failed.presses",
                            piece.presses(),
                            piece.shortest().size()))
                    .orElse(Judgement.SUCCESS);
        }
    }
}
