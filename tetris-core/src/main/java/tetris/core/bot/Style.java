package tetris.core.bot;

import tetris.core.Goal;
import tetris.core.rules.Clear;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;

/** What a {@link SearchPlayer} plays for. */
public enum Style {
    /** Sends garbage, by T-spins, tetrises and back-to-back chains. */
    ATTACK,
    /** Clears the garbage of a dig in few pieces. */
    DIG,
    /** Stacks for tetrises, and takes smaller clears to stay safe. */
    SCORE,
    /** Keeps the stack low and clean, and takes any clear. It suits a sprint. */
    SURVIVE,
    /** Survives gravity that is too fast to steer in, by keeping the middle high so that pieces can slide outward. */
    RUSH,
    /** Attacks where any piece can spin or a long back-to-back chain charges a surge, by keeping that chain alive. */
    ALL_SPIN;

    /** With fewer previews than this, setting up spins is a gamble. */
    private static final int PREVIEWS_TO_ATTACK = 3;

    private static final double FRAMES_PER_ROW_TO_RUSH = 2;

    private static final Clear SINGLE = new Clear(1, Spin.NONE, false, 0, 1, false);

    /** Returns the style that suits the goal, the rules, the speed and the stack. */
    public static Style of(Situation situation) {
        Rules rules = situation.position().rules();
        if (situation.goal() instanceof Goal.Dig) {
            return DIG;
        } else if (rules.attack().of(Clear.TETRIS) > 0 && rules.deal().previews() >= PREVIEWS_TO_ATTACK) {
            boolean allSpin = rules.rotation().pieces().stream().anyMatch(Piece::immobileSpins);
            return allSpin || rules.attack().surgeFrom() > 0 ? ALL_SPIN : ATTACK;
        } else if (isRushed(situation)) {
            return RUSH;
        }
        boolean tetrisPays = points(rules, Clear.TETRIS) > Clear.TETRIS.rows() * points(rules, SINGLE);
        boolean hasRoom = situation.position().board().height() <= rules.field().height() / 2;
        return tetrisPays && hasRoom && rules.deal().previews() > 0 ? SCORE : SURVIVE;
    }

    /** Returns whether gravity is too fast to steer in. */
    static boolean isRushed(Situation situation) {
        return situation.framesPerRow() <= FRAMES_PER_ROW_TO_RUSH;
    }

    /** Returns whether it plays to send garbage. */
    boolean attacks() {
        return this == ATTACK || this == ALL_SPIN;
    }

    private static long points(Rules rules, Clear clear) {
        return rules.scoring().points().of(clear, 1, 1, 0);
    }
}
