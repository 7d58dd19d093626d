package tetris.bench.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import tetris.core.board.Board;
import tetris.core.bot.beam.SearchState;
import tetris.core.bot.eval.Context;
import tetris.core.bot.eval.PendingGarbage;
import tetris.core.bot.network.Inputs;
import tetris.core.bot.network.TrainedNetworks;
import tetris.core.rules.Rules;
import tetris.core.search.HoldQueue;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/** The part of chance in a network's training: where an episode starts, and the pieces and garbage that come next. */
final class Episodes {
    private static final Rules RULES = TrainedNetworks.RULES;
    private static final int WIDTH = Inputs.WIDTH;
    private static final int DIG_DEPTH = 9;
    private static final int DIG_DEPTH_AFTER_CLEAR = 4;
    private static final int MAX_DIG = 60;

    /** Equally likely amounts that an opponent sends over one search's pieces, after what it cancels. */
    private static final int[] ATTACKS = {0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6, 7, 8, 10, 12};

    /** The most rows that one attack is taken to have. More rise with a second hole. */
    private static final int ROWS_PER_HOLE = 5;

    /** The share of the attacks that rise with no warning, as they do for a bot that speaks TBP. */
    private static final double UNSEEN_SHARE = 0.25;

    private final Game game;
    private final Random random;

    Episodes(Game game, Random random) {
        this.game = game;
        this.random = random;
    }

    /** Returns a first state, which has no pieces in sight. */
    SearchState start() {
        boolean digging = game == Game.DIG;
        Board board = random.nextDouble() < game.wellShare ? wideWell() : Board.empty(WIDTH);
        Position position = Position.of(RULES, board.colourless());
        return new SearchState(
                position,
                new Context(
                        HoldQueue.of(List.of(), Optional.empty()),
                        "",
                        position.tally(),
                        new PendingGarbage(0, 0),
                        digging,
                        digging ? 1 + random.nextInt(MAX_DIG) : Integer.MAX_VALUE,
                        0));
    }

    /** Returns a stack with a well for a long combo. Play would seldom build one before it knows what one is worth. */
    private Board wideWell() {
        int width = 2 + random.nextInt(3);
        int left = random.nextInt(WIDTH - width + 1);
        long sides = ((1L << WIDTH) - 1) ^ ((1L << width) - 1) << left;
        long[] rows = new long[2 + random.nextInt(15)];
        Arrays.fill(rows, sides);
        rows[0] |= ((1L << random.nextInt(width)) - 1) << left;
        return Board.ofRows(WIDTH, rows);
    }

    /** Returns a state with no pieces in sight once some have been dealt, and garbage has come. */
    SearchState next(SearchState state, int pieces) {
        Context context = state.context();
        StringBuilder bag = new StringBuilder(context.bag());
        Placement hold = context.queue().hold().orElseGet(() -> draw(bag));
        List<Placement> queue = new ArrayList<>();
        while (queue.size() < pieces) {
            queue.add(draw(bag));
        }
        Position position = raised(state.position(), context.pending().risen());
        int waiting = context.pending().waiting();
        int garbageRows = context.garbageRows();
        if (game == Game.VERSUS) {
            int attack = ATTACKS[random.nextInt(ATTACKS.length)];
            boolean unseen = random.nextDouble() < UNSEEN_SHARE;
            position = raised(position, unseen ? attack : 0);
            waiting += unseen ? 0 : attack;
        } else if (game == Game.DIG) {
            int depth = context.tally().streak() > 0 ? DIG_DEPTH_AFTER_CLEAR : DIG_DEPTH;
            for (; garbageRows < Math.min(depth, context.rowsToGo()); garbageRows++) {
                int last = Long.numberOfTrailingZeros(~position.board().row(0));
                position = position.withGarbage((last + 1 + random.nextInt(WIDTH - 1)) % WIDTH);
            }
        }
        return new SearchState(
                position,
                new Context(
                        HoldQueue.of(queue, Optional.of(hold)),
                        bag.toString(),
                        context.tally(),
                        new PendingGarbage(waiting, 0),
                        context.digging(),
                        context.rowsToGo(),
                        garbageRows));
    }

    private Placement draw(StringBuilder bag) {
        if (bag.isEmpty()) {
            bag.append(RULES.rotation().letters());
        }
        int index = random.nextInt(bag.length());
        char letter = bag.charAt(index);
        bag.deleteCharAt(index);
        return spawn(letter);
    }

    static Placement spawn(char letter) {
        return Position.of(RULES, Board.empty(WIDTH)).entry(RULES.piece(letter));
    }

    /** Raises garbage, whose hole moves after each attack, and now and then within one. */
    private Position raised(Position position, int rows) {
        Position raised = position;
        int hole = 0;
        for (int row = 0; row < rows && raised.board().height() < RULES.field().ceiling(); row++) {
            hole = row % ROWS_PER_HOLE == 0 || random.nextInt(10) == 0 ? random.nextInt(WIDTH) : hole;
            raised = raised.withGarbage(hole);
        }
        return raised;
    }
}
