package tetris.cli.draw;

import tetris.frontend.look.Colour;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Tone;

/** A character's colours and weight. A terminal without colour keeps only the weight. */
public record Pen(Colour foreground, Colour background, Weight weight) {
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

    static Pen of(Colour foreground) {
        return new Pen(foreground, Colour.PLAIN, Weight.NORMAL);
    }

    static Pen of(Ink ink) {
        Weight weight = switch (ink.weight()) {
            case NORMAL -> Weight.NORMAL;
            case BOLD -> Weight.BOLD;
            case DIM -> Weight.DIM;
            case INVERSE -> Weight.INVERSE;
        };
        return new Pen(ink.foreground(), ink.background(), weight);
    }

    static Pen of(Tone tone) {
        return switch (tone) {
            case PLAIN -> BOLD;
            case GOOD -> GOOD;
            case BAD -> BAD;
        };
    }

    /** Returns whether a space drawn with this pen shows nothing. */
    public boolean leavesSpaceBlank() {
        return weight != Weight.INVERSE && background.ansi() < 0;
    }

    Pen with(Weight other) {
        return new Pen(foreground, background, other);
    }
}
