package tetris.frontend.look;

/**
 * How a character on a grid is coloured.
 *
 * @param foreground {@link Colour#PLAIN} for the colour of plain text
 * @param background {@link Colour#PLAIN} for none
 */
public record Ink(Colour foreground, Colour background, Weight weight) {
    /** Plain text. */
    public static final Ink PLAIN = of(Colour.PLAIN);

    /** A text attribute, which shows even where there is no colour. */
    public enum Weight {
        NORMAL,
        BOLD,
        DIM,
        /** The foreground and the background change places. */
        INVERSE
    }

    /** Returns a colour of normal weight, on no background. */
    public static Ink of(Colour foreground) {
        return new Ink(foreground, Colour.PLAIN, Weight.NORMAL);
    }

    /** Returns these colours in another weight. */
    public Ink with(Weight other) {
        return new Ink(foreground, background, other);
    }

    /** Returns whether a space in this ink shows nothing. */
    public boolean leavesSpaceBlank() {
        return weight != Weight.INVERSE && background.ansi() < 0;
    }
}
