package tetris.frontend.screen.menu;

import java.util.Optional;
import tetris.frontend.scores.Listing;
import tetris.frontend.screen.Pending;
import tetris.frontend.store.ReplayIndex;
import tetris.frontend.store.ReplayStore;
import tetris.frontend.text.Texts;

/** The finished games, for the title and the menus under it. The last listing serves until a newer one is ready. */
final class PlayedGames {
    private final ReplayStore store;
    private Optional<Listing> latest = Optional.empty();
    private final Pending<Listing> coming = new Pending<>();

    /** Whether the games may have changed since the listing that is under way began. */
    private boolean outdated;

    PlayedGames(ReplayStore store) {
        this.store = store;
    }

    /** Lists the games again, in the background. That also finds any damaged replay. */
    void refresh() {
        outdated = true;
        poll();
    }

    /** Takes a listing that has become ready. Call it when time passes, so that the rows never change within a gesture. */
    void poll() {
        takeIfReady();
        if (outdated && !coming.isWaiting()) {
            outdated = false;
            coming.start(store.list());
            takeIfReady();
        }
    }

    boolean isLoaded() {
        return latest.isPresent();
    }

    /** Returns how far the first listing has come, as a sentence. */
    String status(Texts texts) {
        ReplayIndex.Progress progress = store.progress();
        return progress.total() == 0
                ? texts.get("list.loading")
                : texts.get("list.progress", progress.done(), progress.total());
    }

    Listing listing() {
        return latest.orElse(Listing.EMPTY);
    }

    private void takeIfReady() {
        latest = coming.take().or(() -> latest);
    }
}
