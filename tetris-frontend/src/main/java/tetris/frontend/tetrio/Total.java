package tetris.frontend.tetrio;

import java.util.Locale;
import tetris.core.text.Messages;

/** The totals that a file records for a game, which our engine must reach too. */
enum Total {
    PIECES("stats.piecesplaced"),
    LINES("stats.lines"),
    ATTACK("stats.garbage.attack"),
    GARBAGE_SENT("stats.garbage.sent"),
    GARBAGE_CLEARED("stats.garbage.cleared");

    private final String key;

    Total(String key) {
        this.key = key;
    }

    long recordedIn(TetrioFile.Game game) {
        String text = game.totals().getOrDefault(key, "");
        try {
            return Integer.toUnsignedLong(Integer.parseUnsignedInt(text));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(Messages.refusal("results." + key, text, "a count"), e);
        }
    }

    /** Refuses a game for which our engine has reached another figure. */
    void check(TetrioFile.Game game, long played) {
        if (played != recordedIn(game)) {
            String what = name().toLowerCase(Locale.ROOT).replace('_', ' ');
            throw new IllegalArgumentException(
                    "its total of " + what + " is recorded as " + recordedIn(game) + ", but plays as " + played);
        }
    }
}
