package tetris.frontend.editor;

import java.util.List;
import java.util.Optional;
import tetris.core.Snapshot;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Rules;
import tetris.frontend.Plan;
import tetris.frontend.drill.DrillFile;
import tetris.frontend.drill.TargetPictures;
import tetris.frontend.store.QueueText;

/** The pages that are being edited for a practice game, with a cursor and a brush. It lasts from try to try. */
public final class Editor {
    private final Plan plan;
    private final Rules rules;
    private final Pages pages;
    private final BoardEdits edits;
    private final List<Brush> brushes;
    private Optional<DrillFile> file = Optional.empty();

    /** The queue of the last position that came from play. */
    private String playedQueue = "";

    private int brush;
    private Cell cursor = new Cell(0, 0);
    private Optional<Stroke> stroke = Optional.empty();

    /** Whether the stroke has made its one change in the history. */
    private boolean strokeRecorded;

    /** Opens the position that a plan starts from. */
    public Editor(Plan plan) {
        this.plan = plan;
        rules = plan.setup().rules();
        pages = new Pages(Draft.startOf(plan));
        edits = new BoardEdits(rules);
        brushes = Brush.all(rules);
    }

    public Rules rules() {
        return rules;
    }

    /** Returns the plan that the editor was opened for. */
    public Plan originalPlan() {
        return plan;
    }

    /** Returns the plan of a game that starts from the page that is shown. */
    public Plan plan() {
        return plan.withStart(draft().position(), draft().pattern());
    }

    public Pages pages() {
        return pages;
    }

    /** Returns the page that is shown. */
    public Draft draft() {
        return pages.current();
    }

    public List<Brush> brushes() {
        return brushes;
    }

    public Brush brush() {
        return brushes.get(brush);
    }

    /** Takes the brush at an index of {@link #brushes}, if there is one. */
    public void chooseBrush(int index) {
        brush = index >= 0 && index < brushes.size() ? index : brush;
    }

    public void nextBrush() {
        chooseBrush((brush + 1) % brushes.size());
    }

    public Cell cursor() {
        return cursor;
    }

    /** Moves the cursor, as far as the field allows. A stroke that is under way follows it. */
    public void moveCursor(int across, int up) {
        cursor = new Cell(
                Math.max(0, Math.min(cursor.x() + across, rules.field().width() - 1)),
                Math.max(0, Math.min(cursor.y() + up, rules.field().height() - 1)));
        dragTo(cursor);
    }

    /** Paints or erases a cell, if it is on the field, and those that the stroke is then dragged over. */
    public void beginStroke(Cell start, boolean erases) {
        stroke = Optional.of(start)
                .filter(cell -> Stroke.isOnField(cell, rules))
                .map(cell -> new Stroke(rules, board(), brush(), cell, erases));
        strokeRecorded = false;
        dragTo(start);
    }

    /** Takes a stroke that is under way on to a cell, which may be off the field. */
    public void dragTo(Cell cell) {
        if (stroke.isEmpty()) {
            return;
        }
        cursor = Stroke.isOnField(cell, rules) ? cell : cursor;
        Draft painted = draft().withBoard(stroke.get().extendTo(cell));
        if (strokeRecorded) {
            pages.amend(painted);
        } else {
            strokeRecorded = !painted.equals(draft());
            pages.replace(painted);
        }
    }

    public void endStroke() {
        stroke = Optional.empty();
    }

    /** Fills the cursor's row but for the cursor's own cell, as a row of garbage is filled. */
    public void fillRow() {
        setBoard(edits.withRowFilled(board(), cursor, brush().letter()));
    }

    /** Inserts an empty row at the cursor, and returns true; or false if that would push blocks past the ceiling. */
    public boolean insertRow() {
        Board raised = edits.withRowInserted(board(), cursor.y());
        boolean fits = raised.height() <= rules.field().ceiling();
        setBoard(fits ? raised : board());
        return fits;
    }

    public void deleteRow() {
        setBoard(edits.withRowDeleted(board(), cursor.y()));
    }

    public void mirror() {
        pages.replace(draft().mirrored(rules));
    }

    /** Empties the board; or if that is empty, the hold, the queue and all else on the page. */
    public void clear() {
        Board empty = Board.empty(board().width());
        pages.replace(
                board().isEmpty()
                        ? Draft.of(Snapshot.of(empty))
                        : draft().withBoard(empty).withoutPiece());
    }

    /** Puts the next of the rules' pieces in hold, and after the last of them none. */
    public void nextHold() {
        String letters = rules.rotation().letters();
        String hold = draft().position().hold();
        int next = hold.isEmpty() ? 0 : letters.indexOf(hold) + 1;
        pages.replace(draft().withHold(letters.substring(next, Math.min(next + 1, letters.length()))));
    }

    /** Returns the queue to offer for editing. One that play has left is there to be replaced, so it is not offered. */
    public String typedQueue() {
        return draft().queue().equals(playedQueue) ? "" : draft().queue();
    }

    /** Sets the queue, or throws {@link IllegalArgumentException} naming its mistake. */
    public void setQueue(String typed) {
        pages.replace(draft().withQueue(typed, rules));
        playedQueue = "";
    }

    public void setComment(String text) {
        pages.replace(draft().withComment(text));
    }

    /** Adds a copy of the page that is shown, without its comment and its fumen's piece. */
    public void addPage() {
        pages.add(draft().withoutPiece().withComment(""));
    }

    /** Shows the position that play has reached. It does not take the place of a page of a fumen, but follows it. */
    public void takeFromPlay(Draft reached) {
        playedQueue = reached.queue();
        if (draft().pasted() && pages.all().size() > 1) {
            pages.add(reached);
        } else {
            pages.replace(reached.withComment(draft().comment()));
        }
    }

    /**
     * Takes a saved setup in the place of the pages. The pieces that a drill asks for are drawn on its board.
     *
     * @throws IllegalArgumentException if it does not suit the editor's rules
     */
    public void load(DrillFile saved) {
        Draft start = Draft.of(new DraftText(rules).fitted(saved.start().start()));
        String queue = saved.queue().map(QueueText::of).orElse("");
        Board drawn = saved.success().targets().stream()
                .findFirst()
                .map(target -> TargetPictures.draw(start.position().board(), target))
                .orElse(start.position().board());
        pages.replaceAll(List.of(start.withQueue(queue, rules).withBoard(drawn).withComment(saved.about())));
        noteSaved(saved);
    }

    /** Returns the setup that was last loaded or saved. */
    public Optional<DrillFile> file() {
        return file;
    }

    public void noteSaved(DrillFile saved) {
        file = Optional.of(saved);
    }

    private Board board() {
        return draft().position().board();
    }

    private void setBoard(Board board) {
        pages.replace(draft().withBoard(board));
    }
}
