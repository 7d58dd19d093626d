package tetris.core.bot;

import tetris.core.search.Placement;

/**
 * How one placement compares with the bot's choice.
 *
 * @param piece which piece of the game, as the number that locked before it
 * @param played where it locked
 * @param best the bot's choice, which may be of the piece in hold; {@code played} itself if nothing is better
 * @param loss how much worse the game stands for it, from 0 to {@link #FATAL}; a needless hole costs about 1
 * @param room the share of the field's height that was free above the stack as the piece entered, from 0 to 1
 */
public record Verdict(long piece, Placement played, Placement best, double loss, double room) {
    /** The loss of a placement that throws the game away, and the most that any can have. */
    public static final double FATAL = 10;

    /** A smaller loss than this is a matter of taste. */
    public static final double MISTAKE = 0.75;

    /** Returns whether the loss is at least {@link #MISTAKE}. */
    public boolean isMistake() {
        return loss >= MISTAKE;
    }
}
