package tetris.frontend.present;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.board.Block;
import tetris.core.board.Cell;
import tetris.core.solver.PlacedPiece;
import tetris.frontend.drill.DrillRecord;
import tetris.frontend.look.Colour;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Tone;
import tetris.frontend.view.Well;

/**
 * Turns a game's well into a drill's. It gains the outline, and has the task and the results in the place of the
 * game's figures.
 *
 * @param title the drill's, for the bottom edge
 * @param note the task, or a hint
 * @param remark on the last try
 * @param record unless nothing is counted
 */
public record DrillWell(
        String title,
        List<PlacedPiece> outline,
        Panel.Callout note,
        Panel.Callout remark,
        Optional<DrillRecord> record,
        Optional<Well.Banner> banner) {

    /** The width of the panels in a small terminal. */
    private static final int LINE_COLUMNS = 16;

    /** Returns a panel that says a few sentences. A line break in them is kept. */
    public static Panel.Callout prose(String sentences, Tone tone) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : sentences.lines().toList()) {
            BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
            breaks.setText(paragraph);
            int start = 0;
            int fitting = 0;
            for (int end = breaks.next(); end != BreakIterator.DONE; fitting = end, end = breaks.next()) {
                if (fitting > start && columns(paragraph.substring(start, end).strip()) > LINE_COLUMNS) {
                    lines.add(paragraph.substring(start, fitting).strip());
                    start = fitting;
                }
            }
            lines.add(paragraph.substring(start).strip());
        }
        return new Panel.Callout(lines, tone, true);
    }

    public Well applyTo(Well well, GameState state, ViewOptions options) {
        List<Panel> pieces = new ArrayList<>(well.left());
        pieces.addAll(well.right());
        pieces.removeIf(panel -> !(panel instanceof Panel.Pieces));
        String holdLabel = options.texts().get("panel.hold");
        List<Panel> left = new ArrayList<>();
        List<Panel> right = new ArrayList<>();
        pieces.forEach(panel -> (((Panel.Pieces) panel).label().equals(holdLabel) ? left : right).add(panel));
        left.add(new Panel.Callout(Advice.padded(note.lines()), note.tone(), note.prose()));
        left.add(remark);
        record.ifPresent(counts -> left.addAll(figures(counts, options.texts())));
        return new Well(
                well.owner(),
                well.width(),
                well.height(),
                well.peek(),
                tiles(well, state, options),
                well.grid(),
                well.garbage(),
                left,
                right,
                title,
                banner,
                well.effects(),
                well.stage());
    }

    /** A Chinese character is as wide as two letters. */
    private static int columns(String text) {
        return text.codePoints().map(character -> character >= '⺀' ? 2 : 1).sum();
    }

    private static List<Panel> figures(DrillRecord counts, Texts texts) {
        return List.of(
                new Panel.Figure(texts.get("drill.streak"), Long.toString(counts.streak()), Tone.PLAIN, true),
                new Panel.Figure(texts.get("drill.best-streak"), Long.toString(counts.bestStreak())),
                new Panel.Figure(texts.get("drill.success"), counts.tries() == 0 ? "-" : counts.rate(texts)));
    }

    /** The outline lies over the ghost, under the piece in play, and gives way to the hint. */
    private List<Tile> tiles(Well well, GameState state, ViewOptions options) {
        List<Tile> tiles = new ArrayList<>(well.tiles());
        tiles.removeIf(tile -> tile.kind() != Tile.Kind.GHOST);
        for (PlacedPiece placed : outline) {
            char letter = placed.piece().letter();
            Colour colour = Tiles.colour(options.look(), state, new Block(letter, 0));
            for (Cell cell : placed.cells()) {
                Tile.Kind kind = has(well, Tile.Kind.GHOST, cell) ? Tile.Kind.TARGET_ON_GHOST : Tile.Kind.TARGET;
                if (!has(well, Tile.Kind.ADVICE, cell)) {
                    tiles.add(new Tile(cell.x(), cell.y(), kind, letter, colour));
                }
            }
        }
        tiles.removeIf(tile -> tile.y() >= well.height() + well.peek());
        well.tiles().stream().filter(tile -> tile.kind() != Tile.Kind.GHOST).forEach(tiles::add);
        return tiles;
    }

    private static boolean has(Well well, Tile.Kind kind, Cell cell) {
        return well.tiles().stream()
                .anyMatch(tile -> tile.kind() == kind && tile.x() == cell.x() && tile.y() == cell.y());
    }
}
