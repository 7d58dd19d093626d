package tetris.frontend.tbp;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tetris.core.Snapshot;
import tetris.core.board.Cell;
import tetris.core.bot.Forfeit;
import tetris.core.bot.Situation;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * A bot's moves for one piece, and which of them is played.
 *
 * @param moves at least one, best first
 */
record Suggestion(List<TbpMove> moves) {
    /** Returns the first move that is on offer with its spin, or else by its cells alone, as some bots misname spins. */
    Optional<Placement> firstAmong(List<Placement> offered) {
        return first(offered, true).or(() -> first(offered, false));
    }

    /**
     * Returns the offered placement that is nearest to the first legal move. The protocol tells a bot nothing of
     * gravity, so a move that is only out of reach in time is no fault of the bot.
     *
     * @throws Forfeit if no move is legal
     */
    Placement nearestOffered(Situation situation) {
        Position position = situation.position();
        MoveGenerator generator = MoveGenerator.withSpins(position.rules());
        List<Placement> legal = TbpPosition.playable(situation.snapshot())
                .chars()
                .mapToObj(letter -> position.entry(position.rules().piece((char) letter)))
                .flatMap(spawn -> generator.placements(position.board(), spawn).stream())
                .toList();
        List<Cell> target = firstAmong(legal)
                .orElseThrow(() -> new Forfeit(
                        "it made an illegal move: " + moves.get(0) + ", with " + pieces(situation.snapshot())))
                .cells();
        return situation.placements().stream()
                .min(Comparator.comparingInt(place -> distance(place.cells(), target)))
                .orElseThrow();
    }

    /** Returns a placement under the bot's own name for it, which is the only name that some bots know. */
    TbpMove nameOf(Placement place) {
        return moves.stream()
                .filter(move -> move.covers(place))
                .findFirst()
                .orElseThrow()
                .withSpin(place.spin());
    }

    private Optional<Placement> first(List<Placement> offered, boolean sameSpin) {
        Map<List<Cell>, List<Placement>> byCells = offered.stream().collect(Collectors.groupingBy(Placement::cells));
        return moves.stream()
                .flatMap(move -> byCells.getOrDefault(move.cells(), List.of()).stream()
                        .filter(place -> (!sameSpin || place.spin() == move.spin()) && move.covers(place)))
                .findFirst();
    }

    private static String pieces(Snapshot position) {
        String playable = TbpPosition.playable(position);
        String other = position.hold().isEmpty()
                ? "hold empty" + (playable.length() > 1 ? " and " + playable.charAt(1) + " next" : "")
                : position.hold() + " in hold";
        return playable.charAt(0) + " in play, " + other;
    }

    private static int distance(List<Cell> some, List<Cell> others) {
        return IntStream.range(0, some.size())
                .map(i -> Math.abs(some.get(i).x() - others.get(i).x())
                        + Math.abs(some.get(i).y() - others.get(i).y()))
                .sum();
    }
}
