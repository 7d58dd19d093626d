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
    /** Whatever plain text has. */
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
    private static final int[] RGB = {
        0x2A2A2A, 0xCD3131, 0x1DB954, 0xD7BA2B, 0x2F5FD8, 0xBC3FBC, 0x11A8CD, 0xC0C0C0, 0x767676, 0xF14C4C, 0x3DE26F,
        0xF5F543, 0x4C8DFF, 0xD670D6, 0x4DE1F0, 0xFFFFFF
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
