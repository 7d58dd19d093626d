package tetris.cli.draw;

import tetris.frontend.look.Colour;
import tetris.frontend.view.Tone;

/** How a character is drawn. A terminal without colour keeps only the weight. */
public record Pen(Colour ink, Colour paper, Weight weight) {
    public enum Weight {
        NORMAL,
        BOLD,
        DIM,
        INVERSE
    }

    public static final Pen PLAIN = of(Colour.PLAIN);
    static final Pen BOLD = PLAIN.with(Weight.BOLD);
    static final Pen DIM = PLAIN.with(Weight.DIM);
    static final Pen INVERSE = PLAIN.with(Weight.INVERSE);
    static final Pen GOOD = of(Colour.parse("green")).with(Weight.BOLD);
    static final Pen BAD = of(Colour.parse("red")).with(Weight.BOLD);
    static final Pen ALERT = of(Colour.parse("yellow"));
    static final Pen ACCENT = of(Colour.parse("cyan"));

    static Pen of(Colour ink) {
        return new Pen(ink, Colour.PLAIN, Weight.NORMAL);
    }

    static Pen of(Tone tone) {
        return switch (tone) {
            case PLAIN -> BOLD;
            case GOOD -> GOOD;
            case BAD -> BAD;
        };
    }

    /** Returns whether a space drawn with it shows nothing. */
    public boolean leavesSpaceBlank() {
        return weight != Weight.INVERSE && paper.ansi() < 0;
    }

    Pen with(Weight other) {
        return new Pen(ink, paper, other);
    }
}
