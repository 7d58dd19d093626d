package tetris.core.bot.eval;

/**
 * An opponent's garbage in a search. Nobody can see where its holes will be, so it only lifts the stack.
 *
 * @param waiting rows that can still be cancelled
 * @param risen rows that have risen since the search began
 */
public record PendingGarbage(int waiting, int risen) {
    PendingGarbage after(int attack, boolean cleared, int cap) {
        if (waiting == 0) {
            return this;
        }
        int left = Math.max(0, waiting - attack);
        int rising = cleared ? 0 : Math.min(left, cap);
        return new PendingGarbage(left - rising, risen + rising);
    }
}
