package tetris.frontend.store;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import tetris.frontend.Mode;
import tetris.frontend.files.TextFiles;
import tetris.frontend.mistakes.Card;
import tetris.frontend.mistakes.Deck;
import tetris.frontend.replay.ReviewedMove;

/** The part of the {@link Store} that keeps the deck of the player's mistakes.  */
public final class DeckStore {
    private final DeckFolder folder;
    private final DiskQueue disk;

    DeckStore(DeckFolder folder, DiskQueue disk) {
        this.folder = folder;
        this.disk = disk;
    }

    public Deck load() {
        return disk.ask(folder::load).join();
    }

    /** Adds some reviewed moves, and tells how many were not there yet. */
    public CompletableFuture<Integer> add(List<ReviewedMove> moves, Mode mode, Instant now) {
        return disk.ask(() -> folder.add(moves, mode, now));
    }

    /** Changes a card, without waiting for the disk. */
    public void change(Card card, UnaryOperator<Card> change) {
        disk.later(() -> {
            Path file = folder.file(card.moment());
            disk.retries.write(TextFiles.name(file), file, () -> folder.change(card, change));
        });
    }
}
