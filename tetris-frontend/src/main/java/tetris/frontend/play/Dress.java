package tetris.frontend.play;

import tetris.frontend.look.Look;
import tetris.frontend.settings.Settings;
import tetris.frontend.text.Texts;

/**
 * All that decides how a game appears.
 *
 * @param fineClock whether a running clock shows fractions of a second
 * @param roomy whether there is room on both sides of a well that shares the screen
 */
public record Dress(Look look, Texts texts, Settings settings, boolean fineClock, boolean roomy) {}
