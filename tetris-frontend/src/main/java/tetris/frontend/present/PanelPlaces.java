package tetris.frontend.present;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tetris.core.GameState;
import tetris.core.rules.Rules;
import tetris.frontend.Mode;
import tetris.frontend.look.Layout;
import tetris.frontend.look.PanelKind;

/**
 * Which panels stand on each side of a well, top first.
 *
 * @param headline those of them that are drawn large
 */
record PanelPlaces(List<PanelKind> left, List<PanelKind> right, List<PanelKind> headline) {
    /** Returns the look's own, with the mode's where it asks for them. */
    static PanelPlaces ofLook(Layout layout, Mode mode, Rules rules) {
        ModePanels ofMode = new ModePanels(mode, rules);
        List<PanelKind> headline = layout.has(PanelKind.HEADLINE) ? ofMode.headline() : List.of();
        return new PanelPlaces(
                expand(layout.left(), ofMode, headline), expand(layout.right(), ofMode, headline), headline);
    }

    /** Returns those, and whatever else the game cannot be played without. */
    static PanelPlaces alone(Layout layout, Mode mode, GameState state, boolean advised) {
        PanelPlaces places = ofLook(layout, mode, state.rules());
        places.require(PanelKind.HOLD);
        if (state.linesLeft().isPresent()) {
            places.require(PanelKind.LINES, PanelKind.LINES_LEFT, PanelKind.ROWS_LEFT);
        }
        if (mode.isRace() || mode == Mode.ULTRA) {
            places.require(PanelKind.TIME, PanelKind.TIME_LEFT);
        }
        if (mode.isRace()) {
            places.require(PanelKind.BEST);
        }
        if (advised) {
            places.require(PanelKind.CLEAR);
        }
        places.require(PanelKind.NEXT, PanelKind.NEXT_OVER_ENTRY);
        return places;
    }

    /** Returns the few that fit beside each of two wells, whatever the look. */
    static PanelPlaces inMatch(Rules rules) {
        ModePanels versus = new ModePanels(Mode.VERSUS, rules);
        return new PanelPlaces(
                expand(List.of(PanelKind.HOLD, PanelKind.CLEAR, PanelKind.HEADLINE), versus, versus.headline()),
                expand(List.of(PanelKind.NEXT, PanelKind.FIGURES), versus, versus.headline()),
                versus.headline());
    }

    /** Returns only the pieces, which leaves room for a chart. A terminal has room for only one column of them. */
    static PanelPlaces inReview(ViewOptions options) {
        return options.wide() && options.look().layout().left().contains(PanelKind.HOLD)
                ? new PanelPlaces(List.of(PanelKind.HOLD), List.of(PanelKind.NEXT), List.of())
                : new PanelPlaces(List.of(), List.of(PanelKind.HOLD, PanelKind.NEXT), List.of());
    }

    /** Returns whether any of some kinds has a place. */
    boolean hasAny(PanelKind... kinds) {
        return !Collections.disjoint(left, List.of(kinds)) || !Collections.disjoint(right, List.of(kinds));
    }

    /** Adds the first of some kinds on the right, unless any of them has a place. */
    private void require(PanelKind... kinds) {
        if (!hasAny(kinds)) {
            right.add(kinds[0]);
        }
    }

    /** Puts the mode's figures where a column asks for them. A figure of the headline stands only there. */
    private static List<PanelKind> expand(List<PanelKind> column, ModePanels ofMode, List<PanelKind> headline) {
        Mode mode = ofMode.mode();
        boolean hasTopScore = !mode.ranksByTime() && mode != Mode.PRACTICE;
        List<PanelKind> kinds = new ArrayList<>();
        for (PanelKind listed : column) {
            for (PanelKind kind : listed == PanelKind.FIGURES ? ofMode.figures() : List.of(listed)) {
                if (kind == PanelKind.HEADLINE) {
                    kinds.addAll(headline);
                } else if (!headline.contains(kind) && (kind != PanelKind.TOP || hasTopScore)) {
                    kinds.add(kind);
                }
            }
        }
        return kinds;
    }
}
