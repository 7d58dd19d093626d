package tetris.cli.draw;

import tetris.frontend.look.Colour;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Tone;

/** The inks of the terminal's own text. A terminal without colour keeps only their weight. */
final class Inks {
    static final Ink BOLD = Ink.PLAIN.with(Ink.Weight.BOLD);
    static final Ink DIM = Ink.PLAIN.with(Ink.Weight.DIM);
    static final Ink INVERSE = Ink.PLAIN.with(Ink.Weight.INVERSE);
    static final Ink GOOD = Ink.of(Colour.parse("green")).with(Ink.Weight.BOLD);
    static final Ink BAD = Ink.of(Colour.parse("red")).with(Ink.Weight.BOLD);
    static final Ink ALERT = Ink.of(Colour.parse("yellow"));
    static final Ink ACCENT = Ink.of(Colour.parse("cyan"));

    private Inks() {}

    static Ink of(Tone tone) {
        return switch (tone) {
            case PLAIN -> BOLD;
            case GOOD -> GOOD;
            case BAD -> BAD;
        };
    }
}
