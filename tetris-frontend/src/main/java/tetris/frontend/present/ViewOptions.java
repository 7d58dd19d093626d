package tetris.frontend.present;

import tetris.frontend.look.Look;
import tetris.frontend.settings.Settings;
import tetris.frontend.text.Texts;

/**
 * All that decides how a game appears.
 *
 * @param clock how finely the time is shown
 * @param wide whether there is room for panels on both sides of a field that shares the screen
 */
public record ViewOptions(Look look, Texts texts, Settings settings, ClockFace clock, boolean wide) {
    ViewOptions withExactClock() {
        return new ViewOptions(look, texts, settings, ClockFace.EXACT, wide);
    }
}
