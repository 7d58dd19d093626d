package tetris.core.bot;

import java.util.Optional;
import tetris.core.search.Placement;

/**
 * How one placement compares with the bot's choice, in a {@link Review}. Both are in {@linkplain Placement#canonical()
 * canonical form}.
 *
 * @param piece which piece of the game, counting from 0
 * @param played where it locked
 * @param best the bot's choice, which may be of the hold piece, or what a misdrop was meant to be; {@code played} itself if nothing is better
 * @param loss how much worse the game stands for it, from 0 to {@link #FATAL}; a needless hole costs about 1
 * @param room the share of the field's height that was free above the stack when the piece spawned, from 0 to 1
 * @param reason what is most wrong with the placement, if it has any loss
 */
public record Verdict(long piece, Placement played, Placement best, double loss, double room, Optional<Reason> reason) {
    /** The loss of a placement that tops out where the bot would not. Every other loss is smaller. */
    public static final double FATAL = 10;

    /** A smaller loss than this is a matter of taste. */
    public static final double MISTAKE = 0.75;

    /** Returns whether the loss is at least {@link #MISTAKE}. */
    public boolean isMistake() {
        return loss >= MISTAKE;
    }
}
