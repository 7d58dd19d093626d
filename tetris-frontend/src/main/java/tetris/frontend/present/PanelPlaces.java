package tetris.frontend.present;

import java.util.ArrayList;
import java.util.List;
import tetris.core.GameState;
import tetris.frontend.Mode;
import tetris.frontend.look.Layout;
import tetris.frontend.look.PanelKind;

/** Which panels stand on each side of a well, top first. */
record PanelPlaces(List<PanelKind> left, List<PanelKind> right) {
    /** Returns the look's own, and whatever else the game cannot be played without. */
    static PanelPlaces alone(Layout layout, Mode mode, GameState state, boolean advised) {
        List<PanelKind> needed = new ArrayList<>(List.of(PanelKind.HOLD));
        if (state.linesLeft().isPresent()) {
            needed.add(PanelKind.LINES);
        }
        if (mode.isRace() || mode == Mode.ULTRA) {
            needed.addAll(List.of(PanelKind.TIME, PanelKind.BEST));
        }
        if (advised) {
            needed.add(PanelKind.CLEAR);
        }
        needed.add(PanelKind.NEXT);
        needed.removeIf(kind -> layout.left().contains(kind) || layout.right().contains(kind));
        needed.addAll(0, layout.right());
        return new PanelPlaces(layout.left(), needed);
    }

    /** Returns the few that fit beside each of two wells, whatever the look. */
    static PanelPlaces inMatch(ViewOptions options) {
        return keepsHoldOnTheLeft(options)
                ? new PanelPlaces(
                        List.of(PanelKind.HOLD, PanelKind.CLEAR, PanelKind.ATTACK, PanelKind.TIME),
                        List.of(PanelKind.NEXT))
                : new PanelPlaces(
                        List.of(),
                        List.of(PanelKind.HOLD, PanelKind.NEXT, PanelKind.ATTACK, PanelKind.TIME, PanelKind.CLEAR));
    }

    /** Returns only the pieces, which leaves room for a chart. */
    static PanelPlaces inReview(ViewOptions options) {
        return keepsHoldOnTheLeft(options)
                ? new PanelPlaces(List.of(PanelKind.HOLD), List.of(PanelKind.NEXT))
                : new PanelPlaces(List.of(), List.of(PanelKind.HOLD, PanelKind.NEXT));
    }

    /** A terminal has room for only one column beside a well that shares the screen. */
    private static boolean keepsHoldOnTheLeft(ViewOptions options) {
        return options.wide() && options.look().layout().left().contains(PanelKind.HOLD);
    }
}
