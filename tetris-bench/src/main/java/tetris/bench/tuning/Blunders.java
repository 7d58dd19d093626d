package tetris.bench.tuning;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.bot.Autoplay;
import tetris.core.bot.Player;
import tetris.core.bot.Review;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Situation;
import tetris.core.bot.Style;
import tetris.core.bot.Verdict;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * Measures the review: it plants misdrops in good games, and counts how many come out among the worst moments. A misdrop
 * is the intended piece one column off, leaving a gap under it where the intended placement left none.
 *
 * <p>Arguments: {@code RULES STYLE GAMES}, where the style is that of the good player, not of the review.
 */
public final class Blunders {
    private static final int PIECES = 150;
    private static final int PLANTED = 3;
    private static final int SHOWN = 5;

    private int planted;
    private int flagged;
    private int shown;
    private int sound;
    private int soundFlagged;

    private Blunders() {}

    /** Prints the rates. */
    public static void main(String[] args) {
        Rules rules = Rules.named(args[0]);
        Player good = SearchPlayer.withNodes(2000).withStyle(Style.valueOf(args[1].toUpperCase(Locale.ROOT)));
        Blunders counts = new Blunders();
        for (int seed = 0; seed < Integer.parseInt(args[2]); seed++) {
            counts.review(Setup.of(rules, seed), good);
        }
        System.out.printf(
                "of %d misdrops, %d are called mistakes and %d are among their game's %d worst; of %d others, %d are"
                        + " called mistakes%n",
                counts.planted, counts.flagged, counts.shown, SHOWN, counts.sound, counts.soundFlagged);
    }

    private void review(Setup setup, Player good) {
        Random random = new Random(setup.seed());
        Set<Long> misdropped = new HashSet<>();
        List<Verdict> foreseen = new ArrayList<>();
        List<Lock> locks = new ArrayList<>();
        GameState state = Tetris.start(setup);
        while (!state.isOver() && state.pieces() < PIECES) {
            Situation situation = Situation.of(state);
            Placement meant = good.choose(situation);
            boolean due = state.pieces() > (misdropped.size() + 0.5) * PIECES / PLANTED;
            Optional<Placement> slip = due ? misdrop(situation, meant, random) : Optional.empty();
            Placement played = slip.orElse(meant);
            foreseen.add(Review.STANDARD.judge(state, played));
            locks.add(situation.position().place(played));
            if (slip.isPresent()) {
                misdropped.add(state.pieces());
            }
            state = Autoplay.place(state, seen -> played);
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (Verdict early : foreseen) {
            Verdict verdict = Review.inHindsight(early, locks.subList(verdicts.size(), locks.size()));
            verdicts.add(verdict);
            if (misdropped.contains(verdict.piece())) {
                flagged += verdict.isMistake() ? 1 : 0;
            } else {
                sound++;
                soundFlagged += verdict.isMistake() ? 1 : 0;
            }
        }
        planted += misdropped.size();
        for (Verdict verdict : Review.worst(verdicts, SHOWN)) {
            shown += misdropped.contains(verdict.piece()) ? 1 : 0;
        }
    }

    private static Optional<Placement> misdrop(Situation situation, Placement meant, Random random) {
        Position position = situation.position();
        Placement above =
                meant.moved(random.nextBoolean() ? 1 : -1, position.board().height() - meant.bottom());
        if (leavesGap(position, meant) || !position.fits(above)) {
            return Optional.empty();
        }
        return situation.placements().stream()
                .filter(position.dropped(above)::hasCellsOf)
                .filter(slip -> leavesGap(position, slip))
                .findFirst();
    }

    private static boolean leavesGap(Position position, Placement piece) {
        return piece.cells().stream()
                .anyMatch(cell -> !position.place(piece).stamped().isBlocked(cell.x(), cell.y() - 1));
    }
}
