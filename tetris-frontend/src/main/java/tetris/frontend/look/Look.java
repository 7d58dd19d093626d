package tetris.frontend.look;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tetris.core.text.Messages;

/**
 * A visual theme: blocks, frames, panels, effects and, for the classic games, screens and keys. Any look goes with any
 * rules.
 *
 * @param name as {@code --look} takes it
 * @param ascii whether a terminal must draw it in ASCII alone
 */
public record Look(String name, Cells cells, Frame frame, Layout layout, Screens screens, Flair flair, boolean ascii) {
    /** The built-in looks, the default first. */
    public static final List<String> NAMES =
            List.of("modern", "ascii", "nes", "tgm", "vt100", "console", "tiny", "curses", "coursework");

    /** Returns a built-in look, or throws {@link IllegalArgumentException}. */
    public static Look named(String typed) {
        return LookFile.read(checkName(typed));
    }

    /** Returns a look's name in lower case, or throws {@link IllegalArgumentException} if there is no such look. */
    public static String checkName(String typed) {
        String name = typed.toLowerCase(Locale.ROOT);
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException(Messages.refusal("look", typed, "one of: " + String.join(" ", NAMES)));
        }
        return name;
    }

    /** Returns this look as a player's palette changes it. */
    public Look with(Palette palette) {
        return switch (palette) {
            case STANDARD -> this;
            case ASCII -> new Look(name, cells, frame, layout, screens, flair, true);
            case COLOUR_BLIND -> with(colourBlindCells(), flair);
        };
    }

    /** Returns this look with a player's choice of blocks. */
    public Look with(BlockStyle blocks) {
        return with(cells.with(blocks), flair);
    }

    /** Returns this look with no effects and a backdrop that never changes. */
    public Look withoutEffects() {
        return with(cells, flair.withoutEffects());
    }

    private Look with(Cells newCells, Flair newFlair) {
        return new Look(name, newCells, frame, layout, screens, newFlair, ascii);
    }

    /** The colours are Okabe and Ito's. */
    private Cells colourBlindCells() {
        List<Colour> safe = Stream.of(
                        "#56b4e9/bright-cyan",
                        "#f0e442/bright-yellow",
                        "#cc79a7/bright-magenta",
                        "#e69f00/yellow",
                        "#0072b2/blue",
                        "#009e73/green",
                        "#d55e00/red")
                .map(Colour::parse)
                .toList();
        return new Cells(
                cells.block(),
                cells.ghost(),
                cells.grid(),
                cells.style(),
                List.of(safe),
                List.of(),
                cells.garbage(),
                true);
    }
}
