package tetris.frontend.coach;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.core.board.Board;
import tetris.core.rules.Piece;
import tetris.core.search.HoldQueue;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.search.SearchNode;
import tetris.core.solver.Drop;
import tetris.core.solver.Job;
import tetris.core.solver.Solver;
import tetris.frontend.present.Advice;
import tetris.frontend.text.Texts;

/**
 * Answers the perfect-clear key. The solver searches the pieces in sight off the input thread, and its solution is then
 * shown one piece at a time. If the player leaves the solution, it searches again from there.
 */
final class PerfectClearGuide {
    private sealed interface Answer {}

    /** The moves of a perfect clear. */
    private record Found(List<Placement> moves) implements Answer {}

    /** Why there is none, as a text with a slash between its lines. */
    private record NotFound(String textKey) implements Answer {}

    private record Question(SearchNode node, Job job, CompletableFuture<Answer> answer) {}

    private final Executor thinker;
    private Optional<Question> question = Optional.empty();

    /** Whether the last advice, if any, was still waiting for the answer. */
    private boolean thinking;

    PerfectClearGuide(Executor thinker) {
        this.thinker = thinker;
    }

    /** Turns the guide on or off, and returns whether it is now on. */
    boolean toggle(GameState state) {
        if (question.isPresent()) {
            stop();
        } else if (!state.isOver()) {
            ask(state.searchNode());
        }
        return question.isPresent();
    }

    void stop() {
        question.ifPresent(asked -> asked.job.cancel());
        question = Optional.empty();
        thinking = false;
    }

    boolean isThinking() {
        return thinking;
    }

    /** Returns the next move with its keys from where the piece is now, or else why there is none. */
    Optional<Advice> advice(GameState state, Texts texts) {
        if (state.isOver()) {
            stop();
        }
        thinking = false;
        if (question.isEmpty() || state.active().isEmpty()) {
            return Optional.empty();
        }
        Question asked = question.get();
        SearchNode now = state.searchNode();
        if (!asked.answer.isDone()) {
            thinking = true;
            return saying(state, texts, "advice.thinking");
        }
        Answer answer = asked.answer.join();
        if (answer instanceof Found found) {
            Optional<List<Placement>> left = movesLeft(asked.node.position(), found.moves, now);
            if (left.filter(moves -> !moves.isEmpty()).isPresent()) {
                String heading = texts.get("guide.pieces-left", left.get().size());
                return Optional.of(Advice.toReach(heading, left.get().get(0), state, texts));
            } else if (left.isEmpty()) {
                ask(now);
                return advice(state, texts);
            }
        } else if (answer instanceof NotFound none && now.equals(asked.node)) {
            return saying(state, texts, none.textKey);
        }
        stop();
        return Optional.empty();
    }

    private static Optional<Advice> saying(GameState state, Texts texts, String key) {
        List<String> lines =
                List.of(texts.get(key, Solver.of(state.rules()).maxHeight()).split(" / "));
        return state.active().map(piece -> Advice.saying(texts.get("guide.heading"), piece, lines));
    }

    private void ask(SearchNode node) {
        Job job = new Job();
        question = Optional.of(new Question(node, job, CompletableFuture.supplyAsync(() -> solve(node, job), thinker)));
        thinking = true;
    }

    private static Answer solve(SearchNode node, Job job) {
        Solver solver = Solver.of(node.position().rules()).withJob(job);
        if (node.position().board().height() > solver.maxHeight()) {
            return new NotFound("guide.too-high");
        }
        try {
            // A solution of hard drops is the easiest to follow.
            return solver.withDrop(Drop.HARD)
                    .solve(node)
                    .or(() -> solver.solve(node))
                    .<Answer>map(Found::new)
                    .orElse(new NotFound("guide.none"));
        } catch (IllegalArgumentException unsuitedRules) {
            return new NotFound("guide.unsuited");
        }
    }

    /** Returns the rest of a solution, if the player's stack is on its way and the player's pieces can still play it. */
    private static Optional<List<Placement>> movesLeft(Position start, List<Placement> moves, SearchNode now) {
        Board stack = now.position().board().colourless();
        if (stack.isEmpty() && now.position().tally().lines() > start.tally().lines()) {
            return Optional.of(List.of());
        }
        Position position = start.with(start.board().colourless());
        for (int played = 0; played < moves.size(); played++) {
            List<Placement> rest = moves.subList(played, moves.size());
            if (position.board().equals(stack) && canPlay(now.queue(), rest)) {
                return Optional.of(rest);
            }
            position = position.place(moves.get(played)).after();
        }
        return Optional.empty();
    }

    private static boolean canPlay(HoldQueue<Piece> pieces, List<Placement> moves) {
        HoldQueue<Piece> left = pieces;
        for (Placement move : moves) {
            if (left.hasCurrent() && left.current().equals(move.piece())) {
                left = left.afterCurrent();
            } else if (left.canHold() && left.byHold().equals(move.piece())) {
                left = left.afterHold();
            } else {
                return false;
            }
        }
        return true;
    }
}
