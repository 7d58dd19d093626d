package tetris.frontend.seat;

import java.util.List;
import tetris.core.bot.Contender;
import tetris.core.bot.Pilot;
import tetris.core.bot.Player;
import tetris.core.bot.SearchPlayer;
import tetris.frontend.Mode;

/**
 * The bot that is watched. It plays a mode as well as it can in the time that its pace leaves for each piece.
 *
 * @param pace in pieces a second
 */
public record PacedBot(Mode mode, double pace) implements Contender {
    private static final List<Double> PACES = List.of(0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0);
    private static final double DEFAULT_PACE = 2;
    private static final int NODES_PER_SECOND = 60_000;

    public PacedBot(Mode mode) {
        this(mode, DEFAULT_PACE);
    }

    /** Returns the bot one pace slower (-1) or faster (1). */
    public PacedBot stepPace(int direction) {
        return new PacedBot(mode, PACES.get(Math.max(0, Math.min(PACES.size() - 1, PACES.indexOf(pace) + direction))));
    }

    @Override
    public Player player() {
        return mode.suit(SearchPlayer.withNodes((int) (NODES_PER_SECOND / pace)));
    }

    @Override
    public Pilot pilot() {
        return new Pilot(pace);
    }
}
