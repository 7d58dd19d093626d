package tetris.frontend.play;

import tetris.frontend.look.Look;
import tetris.frontend.settings.Settings;
import tetris.frontend.text.Texts;

/**
 * All that decides how a game appears.
 *
 * @param fineClock whether a running clock shows fractions of a second
 */
public record Dress(Look look, Texts texts, Settings settings, boolean fineClock) {}
