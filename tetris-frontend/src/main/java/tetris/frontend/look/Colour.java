package tetris.frontend.look;

import java.util.List;

/**
 * A colour for every kind of display.
 *
 * @param rgb as 0xRRGGBB
 * @param ansi the nearest of a terminal's own sixteen, from 0
 * @param ansiOnly whether a terminal uses its own colour even where it could show {@code rgb}
 */
public record Colour(int rgb, int ansi, boolean ansiOnly) {
    /** The colour of plain text, which in a terminal is its own default. */
    public static final Colour PLAIN = new Colour(0xD8DEE9, -1, true);

    private static final List<String> NAMES = List.of(
            "black",
            "red",
            "green",
            "yellow",
            "blue",
            "magenta",
            "cyan",
            "silver",
            "grey",
            "bright-red",
            "bright-green",
            "bright-yellow",
            "bright-blue",
            "bright-magenta",
            "bright-cyan",
            "white");

    /** The values that xterm gives those names. */
    private static final int[] RGB = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF
    };

    /** Reads {@code plain}, a terminal's colour such as {@code bright-red}, or {@code #rrggbb/red} for both. */
    public static Colour parse(String text) {
        if (text.equals("plain")) {
            return PLAIN;
        }
        int slash = text.indexOf('/');
        int ansi = NAMES.indexOf(text.substring(slash + 1));
        if (ansi < 0) {
            throw new IllegalArgumentException("no such colour: " + text);
        }
        return new Colour(slash < 0 ? RGB[ansi] : Integer.parseInt(text.substring(1, slash), 16), ansi, slash < 0);
    }
}
