package tetris.core.bot.beam;

import java.util.ArrayList;
import java.util.List;
import tetris.core.Goal;
import tetris.core.Snapshot;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.bot.Situation;
import tetris.core.bot.eval.Context;
import tetris.core.bot.eval.PendingGarbage;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.search.HoldQueue;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/** A state that a {@link BeamSearch} starts from, or reaches. */
public record SearchState(Position position, Context context) {
    /** Returns what a player that reads at most some previews knows of a situation. */
    public static SearchState of(Situation situation, int previews) {
        Position position = situation.position();
        boolean digging = situation.goal() instanceof Goal.Dig;
        int rowsToGo = situation.linesLeft().orElse(Integer.MAX_VALUE);
        return new SearchState(
                position.with(position.board().colourless()),
                new Context(
                        visiblePieces(situation, previews),
                        previews < situation.next().size()
                                ? ""
                                : situation.snapshot().bag(),
                        position.tally(),
                        // More is no less fatal, and the evaluation squares the height.
                        new PendingGarbage(Math.min(situation.incomingGarbage(), Snapshot.MAX_GARBAGE), 0),
                        digging,
                        rowsToGo,
                        digging ? Math.min(rowsToGo, garbageRows(position.board())) : 0));
    }

    private static HoldQueue<Placement> visiblePieces(Situation situation, int previews) {
        Rules rules = situation.position().rules();
        List<Placement> spawns = new ArrayList<>();
        spawns.add(situation.position().entry(situation.active().piece()));
        situation.next().stream().limit(previews).forEach(dealt -> spawns.add(dealt.entry(rules)));
        return rules.controls().has(Button.HOLD)
                ? HoldQueue.of(spawns, situation.hold().map(dealt -> dealt.entry(rules)))
                : HoldQueue.withoutHold(spawns);
    }

    /** Counts the rows from the floor up that are all garbage but for one hole. */
    private static int garbageRows(Board board) {
        int rows = 0;
        while (Long.bitCount(board.row(rows)) == board.width() - 1
                && board.block(Long.numberOfTrailingZeros(board.row(rows)), rows)
                        .filter(Block.GARBAGE::equals)
                        .isPresent()) {
            rows++;
        }
        return rows;
    }
}
