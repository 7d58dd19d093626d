package tetris.frontend.progress;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import tetris.frontend.Mode;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Axis;

/** Something that is followed from game to game. */
public enum Measure {
    /** The seconds that a win took. A lost game has none. */
    TIME("panel.time"),
    SCORE("panel.score"),
    /** The percentage of games that were won, or of tries that succeeded. */
    WINS("progress.wins"),
    /** Pieces a second. */
    PACE("panel.pace"),
    /** Finesse faults for each piece. */
    FAULTS("review.faults"),
    /** Rows of attack for each piece (APP). */
    ATTACK("review.attack");

    private static final double MILLIS = 1000;
    private static final double PERCENT = 100;

    private final String textKey;

    Measure(String textKey) {
        this.textKey = textKey;
    }

    /** Returns those that suit a mode. The first is the one that ranks its games. */
    static List<Measure> of(Mode mode) {
        return mode.ranksByTime() ? List.of(TIME, PACE, FAULTS, ATTACK, WINS) : List.of(SCORE, PACE, FAULTS, ATTACK);
    }

    static Sample outcome(Instant date, boolean won) {
        return new Sample(date, won ? PERCENT : 0, 1);
    }

    Sample of(GameRecord game) {
        double seconds = game.time().toMillis() / MILLIS;
        double pieces = (double) game.pieces();
        return switch (this) {
            case TIME -> new Sample(game.date(), seconds, game.won() ? 1 : 0);
            case SCORE -> new Sample(game.date(), (double) game.score(), 1);
            case WINS -> outcome(game.date(), game.won());
            case PACE -> new Sample(game.date(), pieces, seconds);
            case FAULTS -> new Sample(game.date(), (double) game.faults(), pieces);
            case ATTACK -> new Sample(game.date(), (double) game.attack(), pieces);
        };
    }

    /** Returns whether it ranks games, and so has a personal best. */
    boolean isResult() {
        return this == TIME || this == SCORE;
    }

    boolean isBetter(double value, double other) {
        return (this == TIME || this == FAULTS) ? value < other : value > other;
    }

    String label(Texts texts) {
        return texts.get(textKey);
    }

    /** Returns a value that is not negative, as it is shown. */
    String format(double value) {
        return switch (this) {
            case TIME -> Numbers.millis(Duration.ofMillis(Math.round(value * MILLIS)));
            case SCORE -> Numbers.ratio(value, 1, 0);
            case WINS -> Numbers.ratio(value, 1, 0) + "%";
            case PACE, FAULTS, ATTACK -> Numbers.ratio(value, 1, 2);
        };
    }

    Axis axis(double low, double high) {
        return switch (this) {
            case TIME -> Axis.aroundTimes(low, high);
            // Points are whole, so the steps must be too.
            case SCORE -> Axis.around(low, Math.max(high, low + 10), this::format);
            case WINS -> Axis.around(0, PERCENT, this::format);
            case PACE, FAULTS, ATTACK -> Axis.around(low, high, value -> Numbers.ratio(value, 1, 1));
        };
    }
}
