package tetris.core.format;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import tetris.core.board.Board;
import tetris.core.search.Lock;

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

    /** The longest text that {@link #decode} reads, in characters. */
    public static final int MAX_TEXT = 10_000_000;

    /** Refuses too few pages or too many. */
    public Fumen {
        if (pages.isEmpty() || pages.size() > MAX_PAGES) {
            throw new IllegalArgumentException("fumen: expected 1 to " + MAX_PAGES + " pages, not " + pages.size());
        }
        pages = List.copyOf(pages);
    }

    /**
     * Reads version 115 or 110, as bare data or in a link, which may be percent-encoded, wrapped or in brackets.
     *
     * @throws IllegalArgumentException saying where the data went wrong
     */
    public static Fumen decode(String text) {
        return new Fumen(FumenReader.read(FumenLink.find(text)));
    }

    /** Returns whether a text has the mark that starts a fumen, such as {@code v115@}. */
    public static boolean isIn(String text) {
        return FumenLink.hasMark(text);
    }

    /** Returns whether a board is {@link #WIDTH} wide and at most {@link #HEIGHT} high, as {@link #of} needs. */
    public static boolean canHold(Board board) {
        return board.width() == WIDTH && board.height() <= HEIGHT;
    }

    /**
     * Returns one page that shows a board. Blocks that are of none of the seven tetrominoes turn grey.
     *
     * @throws IllegalArgumentException unless a fumen {@linkplain #canHold can hold} it
     */
    public static Fumen of(Board board) {
        return new Fumen(List.of(page(board, Optional.empty())));
    }

    /**
     * Returns a game as a page for each lock. Where the stack is higher than {@link #HEIGHT}, its top is left out.
     *
     * @throws IllegalArgumentException unless the game is {@link #WIDTH} wide and has 1 to {@link #MAX_PAGES} locks
     */
    public static Fumen ofGame(List<Lock> locks) {
        return new Fumen(locks.stream().map(Fumen::page).toList());
    }

    private static FumenPage page(Lock lock) {
        FumenPage.checkField(Board.empty(lock.stamped().width()));
        FumenField field = FumenField.of(lock.stamped(), Board.empty(WIDTH));
        Optional<FumenPiece> piece = FumenPiece.of(lock.placement());
        piece.ifPresent(field::erase);
        return page(field.board(), piece);
    }

    private static FumenPage page(Board board, Optional<FumenPiece> piece) {
        return new FumenPage(
                board, Board.empty(WIDTH), piece, "", Set.of(FumenPage.Flag.LOCK, FumenPage.Flag.COLORIZE));
    }

    /** Returns the first page's field, without its piece. */
    public Board board() {
        return pages.get(0).field();
    }

    /** Returns the data in version 115, starting {@code v115@}. */
    public String encode() {
        return FumenWriter.write(pages);
    }
}
