package tetris.frontend.screen.menu;

import tetris.frontend.scores.Listing;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Menu;

/** A menu that shows something about the finished games. They are listed afresh whenever it is shown. */
abstract class ListingMenu extends Menu {
    final PlayedGames played;
    private Listing listing = Listing.EMPTY;

    ListingMenu(Context context, PlayedGames played) {
        super(context);
        this.played = played;
    }

    /** Takes in a newer {@link #listing}. */
    abstract void listingChanged();

    final Listing listing() {
        return listing;
    }

    @Override
    protected final void show() {
        played.refresh();
        advance();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each listing is a new object, and comparing thousands of games is slow.
    protected final void advance() {
        played.poll();
        if (played.listing() != listing) {
            listing = played.listing();
            listingChanged();
        }
    }
}
