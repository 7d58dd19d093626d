package tetris.core.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Snapshot;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.text.Messages;

/**
 * Boards as the community shares them: pages that each have a field, and may have a piece and a comment.
 *
 * <pre>{@code
 * Board board = Fumen.decode("https://fumen.zui.jp/?v115@HhD8FeC8CeH8AeE8JeAgH").board();
 * String data = Fumen.of(board).encode();
 * }</pre>
 *
 * @param pages from 1 to {@link #MAX_PAGES}
 */
public record Fumen(List<FumenPage> pages) {
    /** The columns of every field. */
    public static final int WIDTH = 10;

    /** The most rows that a field has. */
    public static final int HEIGHT = 23;

    /** The most pages. */
    public static final int MAX_PAGES = 50_000;

    /** The most characters that its text can have, and that the comments of all its pages can have together. */
    public static final int MAX_LENGTH = 10_000_000;

    /** Refuses no pages, and more pages or comments than a fumen can have. */
    public Fumen {
        if (pages.isEmpty()) {
            throw new IllegalArgumentException("a fumen needs at least one page");
        }
        checkSize(
                pages.size(),
                pages.stream().mapToLong(page -> page.comment().length()).sum());
        pages = List.copyOf(pages);
    }

    /** Each page repeats the previous page's comment for free, so the text's length does not bound the comments. */
    static void checkSize(int pages, long commentLength) {
        Messages.checkLimit("a fumen", pages, MAX_PAGES, "pages");
        Messages.checkLimit("a fumen", commentLength, MAX_LENGTH, "characters of comments on all its pages");
    }

    private static String checkedLength(String text) {
        Messages.checkLimit("a fumen", text.length(), MAX_LENGTH, "characters");
        return text;
    }

    /**
     * Reads version 115 or 110, as bare data or in a link. It may be percent-encoded, wrapped over lines, marked up as
     * BBCode or Markdown, and surrounded by words.
     *
     * @throws IllegalArgumentException saying where the data went wrong, or if the text has two different fumens
     */
    public static Fumen decode(String text) {
        List<FumenLink> links = FumenLink.findAll(checkedLength(text));
        List<FumenPage> pages = FumenReader.read(links.get(0));
        if (links.stream().skip(1).anyMatch(other -> !FumenReader.read(other).equals(pages))) {
            throw new IllegalArgumentException("fumen: a second fumen follows; give one at a time");
        }
        return new Fumen(pages);
    }

    /** Returns whether a text has the mark that starts a fumen, such as {@code v115@}. */
    public static boolean appearsIn(String text) {
        return FumenLink.hasMark(text);
    }

    /** Returns whether a board is {@link #WIDTH} wide and at most {@link #HEIGHT} high, as {@link #of(Board)} needs. */
    public static boolean canHold(Board board) {
        return board.width() == WIDTH && board.height() <= HEIGHT;
    }

    /**
     * Returns one page that shows a board. Blocks that are of none of the seven tetrominoes turn grey.
     *
     * @throws IllegalArgumentException unless a fumen {@linkplain #canHold can hold} it
     */
    public static Fumen of(Board board) {
        FumenPage.checkField(board);
        return new Fumen(List.of(page(board, Optional.empty())));
    }

    /**
     * Returns a game as a page for each piece, and one for the board that it ended with. Where the stack is higher than
     * {@link #HEIGHT}, its top is left out, and that page's comment says so. No other page has a comment.
     *
     * @throws IllegalArgumentException unless the game is {@link #WIDTH} wide and fits in {@link #MAX_PAGES}
     */
    public static Fumen of(Replay replay) {
        GameState state = Tetris.start(replay.setup());
        FumenPage.checkField(Board.empty(state.board().width()));
        checkSize(replay.landings().size() + 1, 0);
        List<FumenPage> pages = new ArrayList<>();
        for (Input input : replay.viewable().inputs()) {
            state = Tetris.step(state, input);
            for (Event event : state.events()) {
                if (event instanceof Event.Locked locked) {
                    pages.add(page(
                            locked.lock().stamped(), FumenPiece.of(locked.lock().placement())));
                }
            }
        }
        pages.add(page(state.board(), Optional.empty()));
        return new Fumen(pages);
    }

    /**
     * Reads {@linkplain Board#parse(String) board text} that has a fumen's width and pieces.
     *
     * @throws IllegalArgumentException naming the line that is wrong
     */
    public static Board parseBoard(String text) {
        return Board.parse(text, WIDTH, FumenPiece.LETTERS);
    }

    /** Makes the page for a board that the piece is already stamped on. */
    private static FumenPage page(Board stamped, Optional<FumenPiece> piece) {
        FumenField field = FumenField.of(stamped, Board.empty(WIDTH));
        piece.ifPresent(field::erase);
        String comment =
                canHold(stamped) ? "" : "Rows above " + HEIGHT + " are left out; the stack has " + stamped.height();
        return new FumenPage(field.board(), field.garbage(), piece, comment, FumenPage.USUAL_FLAGS);
    }

    /** Returns the first page's field, without its piece. To play from a fumen, use {@link #startBoard()}. */
    public Board board() {
        return pages.get(0).field();
    }

    /**
     * Returns the board that a player who is given this fumen would start from, as {@code --board} does.
     *
     * <ul>
     *   <li>Pieces are placed page by page, and full rows clear, for as long as each page continues the one before. So an
     *       opener gives its finished stack, and unrelated pages give the first. A piece that does not lock is left out.
     *   <li>A puzzle gives its first field, without the solution. A puzzle is a quiz that starts with blocks on the
     *       field, or a sequence that ends in a perfect clear.
     *   <li>Blank title pages are skipped.
     * </ul>
     */
    public Board startBoard() {
        return start().board();
    }

    /**
     * Returns the {@link #startBoard()}, with the queue and the hold that a quiz has at that point. Unless the fumen is
     * a quiz, the position has no pieces.
     */
    public Snapshot start() {
        int first = 0;
        while (first < pages.size() - 1 && pages.get(first).isBlank()) {
            first++;
        }
        int last = first;
        while (last < pages.size() - 1 && pages.get(last).leadsTo(pages.get(last + 1))) {
            last++;
        }
        FumenPage start = pages.get(first);
        Snapshot end = pages.get(last).locksPiece()
                ? pages.get(last).nextSnapshot()
                : pages.get(last).snapshot();
        boolean isPuzzle = end.board().isEmpty()
                || (start.has(FumenPage.Flag.QUIZ) && !start.field().isEmpty());
        return isPuzzle ? start.snapshot() : end;
    }

    /**
     * Returns the data in version 115, starting {@code v115@}.
     *
     * @throws IllegalArgumentException if a comment is too long for the format, or the data for {@link #MAX_LENGTH}
     */
    public String encode() {
        return checkedLength(FumenWriter.write(pages));
    }
}
