package tetris.cli;

import java.time.Duration;
import tetris.core.bot.Player;
import tetris.core.bot.Situation;
import tetris.core.search.Placement;

/** Measures the real time that a player takes over the pieces of one game. */
final class TimedPlayer implements Player {
    /** The time that some pieces took. */
    record Total(Duration time, long pieces) {
        static final Total NONE = new Total(Duration.ZERO, 0);

        Total plus(Total other) {
            return new Total(time.plus(other.time), pieces + other.pieces);
        }

        /** Returns the mean, which is NaN if there was no piece. */
        double millisPerPiece() {
            return time.toNanos() / 1e6 / pieces;
        }
    }

    private final Player player;
    private Total total = Total.NONE;

    TimedPlayer(Player player) {
        this.player = player;
    }

    @Override
    public Placement choose(Situation situation) {
        long start = System.nanoTime();
        Placement choice = player.choose(situation);
        total = total.plus(new Total(Duration.ofNanos(System.nanoTime() - start), 1));
        return choice;
    }

    Total total() {
        return total;
    }
}
