package tetris.frontend.present;

import tetris.frontend.look.Look;
import tetris.frontend.settings.Settings;
import tetris.frontend.text.Texts;

/**
 * All that decides how a game appears.
 *
 * @param fineClock whether a running clock shows fractions of a second
 * @param wide whether there is room for panels on both sides of a field that shares the screen
 */
public record ViewOptions(Look look, Texts texts, Settings settings, boolean fineClock, boolean wide) {
    ViewOptions withFineClock() {
        return new ViewOptions(look, texts, settings, true, wide);
    }
}
