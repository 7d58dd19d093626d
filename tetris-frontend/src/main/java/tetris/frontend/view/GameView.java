package tetris.frontend.view;

import java.util.List;
import java.util.Optional;

/**
 * A game in play, paused or replayed.
 *
 * @param title for looks that show one
 * @param wells one for each player, side by side
 * @param dialog a menu to draw over the wells
 * @param timeline how far a replay has come
 */
public record GameView(String title, List<Well> wells, Optional<MenuView> dialog, Optional<Timeline> timeline)
        implements View {
    /**
     * A replay's progress.
     *
     * @param fraction from 0 to 1
     * @param status its time, piece and speed
     */
    public record Timeline(double fraction, String status) {}
}
