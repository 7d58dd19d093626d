package tetris.frontend.editor;

import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.board.Board;
import tetris.core.format.FumenPiece;
import tetris.core.rules.Rules;
import tetris.core.solver.QueuePattern;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.drill.Shapes;
import tetris.frontend.store.QueueText;

/**
 * One page in the editor.
 *
 * @param position its board may have full rows, which clear when play begins
 * @param pattern deals each try's queue. With one, the position has no queue of its own
 * @param piece the piece that a fumen shows on this page. It is no part of the board
 * @param pasted whether it is a page of a fumen, and has not been changed since
 */
public record Draft(
        Snapshot position, Optional<QueuePattern> pattern, String comment, Optional<FumenPiece> piece, boolean pasted) {
    public static Draft of(Snapshot position) {
        return new Draft(position, Optional.empty(), "", Optional.empty(), false);
    }

    /** Returns where a plan's games start. */
    static Draft startOf(Plan plan) {
        Draft start = of(plan.setup().start());
        return plan.pattern().isPresent() ? start.withPattern(plan.pattern()) : start;
    }

    /** Returns a game as it stands. The pieces of its setup's queue that are beyond the previews stay in the queue. */
    public static Draft of(GameState state) {
        Snapshot start = state.setup().start();
        Snapshot seen = state.snapshot();
        long dealt = state.pieces() + seen.hold().length() - start.hold().length();
        return start.queue().length() - dealt >= seen.queue().length()
                ? of(seen).withPieces(start.queue().substring((int) dealt), start.bag(), seen.holdUsed())
                : of(seen);
    }

    /** Returns the queue as a player types it: letters, a pattern, or nothing. */
    public String queue() {
        return pattern.map(QueueText::of).orElse(position.queue());
    }

    /**
     * Returns this page with the queue that a player typed. The pieces after it complete its last bag.
     *
     * @throws IllegalArgumentException naming the mistake
     */
    public Draft withQueue(String typed, Rules rules) {
        Setup held = Setup.of(rules, 0).withHold(position.hold());
        Plan plan = QueueText.applyTo(new Plan(rules.name(), Mode.PRACTICE, held, false), typed);
        Draft page = withHold(plan.setup().start().hold());
        String letters = plan.setup().queue();
        if (plan.pattern().isPresent()) {
            return page.withPattern(plan.pattern());
        } else if (letters.isEmpty() || letters.length() > QueuePattern.MAX_LENGTH) {
            return page.withPieces(letters, "", false);
        }
        return page.withPieces(
                letters, page.deal(QueuePattern.parse(letters, rules), rules).bag(), false);
    }

    /** Returns the queue as a pattern that deals the same pieces, and the same bags after them. */
    public Optional<QueuePattern> queueAsPattern(Rules rules) {
        if (position.queue().isEmpty()) {
            return pattern;
        }
        QueuePattern letters = QueuePattern.parse(position.queue(), rules);
        String bag = position.bag();
        // A whole bag at the end shows where the bags begin, which the letters alone may not.
        return Optional.of(
                deal(letters, rules).bag().equals(bag)
                        ? letters
                        : QueuePattern.parse(position.queue() + (bag.isEmpty() ? "" : "[" + bag + "]!") + "*!", rules));
    }

    /** Returns the pieces that come first; with a pattern, those of one possible try. */
    public String sampleQueue(Rules rules) {
        return pattern.map(dealt -> deal(dealt, rules).queue()).orElse(position.queue());
    }

    Draft withBoard(Board board) {
        return with(board, position.queue(), position.hold(), position.holdUsed(), position.bag(), pattern);
    }

    Draft withHold(String letter) {
        return with(position.board(), position.queue(), letter, false, position.bag(), pattern);
    }

    Draft withoutPiece() {
        return new Draft(position, pattern, comment, Optional.empty(), false);
    }

    Draft withComment(String text) {
        return new Draft(position, pattern, text, piece, pasted);
    }

    /** Returns this page flipped from left to right, with each piece changed into its mirror image. */
    Draft mirrored(Rules rules) {
        Shapes shapes = new Shapes(rules);
        return with(
                        new BoardEdits(rules).mirrored(position.board()),
                        shapes.mirrored(position.queue()),
                        shapes.mirrored(position.hold()),
                        position.holdUsed(),
                        shapes.mirrored(position.bag()),
                        pattern.map(dealt -> QueuePattern.parse(shapes.mirrored(dealt.toString()), rules)))
                .withoutPiece();
    }

    private Snapshot deal(QueuePattern dealt, Rules rules) {
        return dealt.deal(Setup.of(rules, 0).withHold(position.hold())).start();
    }

    private Draft withPieces(String queue, String bag, boolean holdUsed) {
        return with(position.board(), queue, position.hold(), holdUsed, bag, Optional.empty());
    }

    private Draft withPattern(Optional<QueuePattern> dealt) {
        return with(position.board(), "", position.hold(), false, "", dealt);
    }

    private Draft with(
            Board board, String queue, String hold, boolean holdUsed, String bag, Optional<QueuePattern> dealt) {
        Snapshot changed = new Snapshot(
                board, queue, hold, holdUsed, position.combo(), position.backToBack(), position.garbage(), bag);
        return changed.equals(position) && dealt.equals(pattern)
                ? this
                : new Draft(changed, dealt, comment, piece, false);
    }
}
