package tetris.frontend.drill;

import java.util.Optional;
import java.util.function.Supplier;
import tetris.frontend.text.Texts;

/**
 * The drill of the player's own mistakes.
 *
 * @param dealer deals the cards that the player has chosen from their deck
 */
public record DeckDrill(Supplier<Optional<Attempt>> dealer) implements Drill {
    /** The drill as lists show it, before any cards are chosen. Starting it opens the deck. */
    static final DeckDrill UNDEALT = new DeckDrill(Optional::empty);

    @Override
    public String name() {
        return "mistakes";
    }

    @Override
    public String title(Texts texts) {
        return texts.get("mistakes.title");
    }

    @Override
    public String about(Texts texts) {
        return texts.get("mistakes.about");
    }

    @Override
    public Optional<Attempt> deal(long seed, DrillResults results) {
        return dealer.get();
    }

    @Override
    public String noneLeft(Texts texts) {
        return texts.get("mistakes.done");
    }
}
