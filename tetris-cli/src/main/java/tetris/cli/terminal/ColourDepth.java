package tetris.cli.terminal;

import java.util.Map;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Ink;

/** How many colours a terminal shows, and the codes that ask for them. */
public enum ColourDepth {
    NONE,
    SIXTEEN,
    INDEXED_256,
    FULL;

    private static final int FOREGROUND = 30;
    private static final int BACKGROUND = 40;

    /** Takes the number of colours that terminfo gives for the terminal. */
    public static ColourDepth of(Map<String, String> environment, int colours) {
        String claimed = environment.getOrDefault("COLORTERM", "");
        if (colours < 8 || !environment.getOrDefault("NO_COLOR", "").isEmpty()) {
            return NONE;
        } else if (claimed.equals("truecolor") || claimed.equals("24bit") || colours > 256) {
            return FULL;
        }
        return colours == 256 ? INDEXED_256 : SIXTEEN;
    }

    /** Returns the SGR sequence that resets the terminal's attributes and sets those of an ink. */
    public String code(Ink ink) {
        String weight = switch (ink.weight()) {
            case NORMAL -> "";
            case BOLD -> ";1";
            case DIM -> ";2";
            case INVERSE -> ";7";
        };
        return "\033[0" + weight + code(ink.foreground(), FOREGROUND) + code(ink.background(), BACKGROUND) + "m";
    }

    private String code(Colour colour, int layer) {
        if (this == NONE || colour.ansi() < 0) {
            return "";
        } else if (this == SIXTEEN || colour.ansiOnly()) {
            return ";" + (layer + colour.ansi() % 8 + (colour.ansi() < 8 ? 0 : 60));
        }
        int red = colour.rgb() / 0x10000;
        int green = colour.rgb() / 0x100 % 0x100;
        int blue = colour.rgb() % 0x100;
        return ";" + (layer + 8)
                + (this == FULL
                        ? ";2;" + red + ";" + green + ";" + blue
                        : ";5;" + (16 + 36 * step(red) + 6 * step(green) + step(blue)));
    }

    /** Returns the nearest of the colour cube's levels, which are 0, 95, 135, 175, 215 and 255. */
    private static int step(int level) {
        return level < 48 ? 0 : Math.max(1, (level - 35) / 40);
    }
}
