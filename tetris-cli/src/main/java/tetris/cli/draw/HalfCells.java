package tetris.cli.draw;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.board.Cell;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Tile;

/**
 * Draws two rows of tiles to a line of characters.
 *
 * @param faint the colour of a ghost, and of a hold piece that cannot be used now
 * @param twoColours whether the halves of a character can differ in colour; if not, a ghost differs by its characters
 */
record HalfCells(Colour faint, boolean twoColours) {
    /** What half of a character shows. Each string has the characters for this upper half over each lower half, in this order. */
    private enum Half {
        EMPTY(" ▄.v*"),
        SOLID("▀█!v*"),
        GHOST("';:v*"),
        ADVICE("^^^x*"),
        OVERLAP("*****");

        private final String glyphs;

        Half(String glyphs) {
            this.glyphs = glyphs;
        }

        String over(Half lower) {
            return String.valueOf(glyphs.charAt(Arrays.asList(values()).indexOf(lower)));
        }
    }

    /** Draws tiles whose row 0 is at the canvas's bottom. Of several in one cell, the last shows. */
    void draw(Canvas canvas, List<Tile> tiles) {
        Map<Cell, Tile> shown = new HashMap<>();
        tiles.forEach(tile -> shown.put(new Cell(tile.x(), tile.y()), tile));
        for (Tile tile : shown.values()) {
            int line = tile.y() / 2;
            Optional<Tile> upper = Optional.ofNullable(shown.get(new Cell(tile.x(), 2 * line + 1)));
            Optional<Tile> lower = Optional.ofNullable(shown.get(new Cell(tile.x(), 2 * line)));
            Colour foreground = colour(upper.orElse(tile));
            Colour under = colour(lower.orElse(tile));
            int y = canvas.height() - 1 - line;
            if (twoColours
                    && !foreground.equals(under)
                    && !foreground.equals(Colour.PLAIN)
                    && !under.equals(Colour.PLAIN)) {
                canvas.text(tile.x(), y, "▀", new Ink(foreground, under, Ink.Weight.NORMAL));
            } else {
                canvas.text(tile.x(), y, half(upper).over(half(lower)), Ink.of(foreground));
            }
        }
    }

    private Half half(Optional<Tile> cell) {
        return cell.map(tile -> switch (tile.kind()) {
                    case LOCKED, ACTIVE, SPENT -> Half.SOLID;
                    case OVERLAP -> twoColours ? Half.SOLID : Half.OVERLAP;
                    case GHOST, PLAYED -> twoColours ? Half.SOLID : Half.GHOST;
                    case ADVICE -> twoColours ? Half.SOLID : Half.ADVICE;
                    case TARGET, TARGET_ON_GHOST -> Half.GHOST;
                })
                .orElse(Half.EMPTY);
    }

    private Colour colour(Tile tile) {

        // At full size a black block is seen by its characters, and half a cell has none.
        boolean black = tile.colour().ansi() == 0;

        return switch (tile.kind()) {
            case GHOST, PLAYED, SPENT -> faint;
            case OVERLAP -> twoColours ? Colour.parse("white") : tile.colour();
            case LOCKED, ACTIVE, ADVICE, TARGET, TARGET_ON_GHOST -> black ? faint : tile.colour();
        };
    }
}
