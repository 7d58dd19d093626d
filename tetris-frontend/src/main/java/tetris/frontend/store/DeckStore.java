package tetris.frontend.store;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import tetris.frontend.Mode;
import tetris.frontend.mistakes.Card;
import tetris.frontend.mistakes.Deck;
import tetris.frontend.replay.ReviewedMove;

/** The part of the {@link Store} that keeps the deck of the player's mistakes. It works on the store's own thread. */
public final class DeckStore {
    private final DeckFolder folder;
    private final Executor disk;
    private final RetryQueue retries;

    DeckStore(DeckFolder folder, Executor disk, RetryQueue retries) {
        this.folder = folder;
        this.disk = disk;
        this.retries = retries;
    }

    public Deck load() {
        return CompletableFuture.supplyAsync(folder::load, disk).join();
    }

    /** Adds some reviewed moves, and tells how many were not there yet. */
    public CompletableFuture<Integer> add(List<ReviewedMove> moves, Mode mode, Instant now) {
        return CompletableFuture.supplyAsync(() -> folder.add(moves, mode, now), disk);
    }

    /** Changes a card, without waiting for the disk. */
    public void change(Card card, UnaryOperator<Card> change) {
        disk.execute(() -> {
            Path file = folder.file(card.moment());
            retries.write(TextFiles.name(file), file, () -> folder.change(card, change));
        });
    }
}
