package tetris.core.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.core.text.Messages;

/**
 * The piece on a {@link FumenPage}. It may overlap the field, or reach above it.
 *
 * @param letter one of the seven tetrominoes
 * @param turn its rotation state
 * @param x the column of its centre cell
 * @param y the row of its centre cell
 */
public record FumenPiece(char letter, Turn turn, int x, int y) {
    /** In the order that the format numbers them, from 1. */
    static final String LETTERS = "ILOZTJS";

    /** Each in its spawn rotation, with its centre as the anchor. */
    private static final List<Shape> SHAPES =
            List.of("#o##", "..#/#o#", "##/o#", "##./.o#", ".#./#o#", "#../#o#", ".##/#o.").stream()
                    .map(Shape::parse)
                    .toList();

    /** Fumen's names for the rotation states 0, R, 2 and L. */
    public enum Turn {
        /** As it spawns. */
        SPAWN,
        /** Once clockwise. */
        RIGHT,
        /** Upside down. */
        REVERSE,
        /** Once anticlockwise. */
        LEFT
    }

    /** Refuses an unknown letter, and a piece that is in a wall, in the floor or higher than the format can say. */
    public FumenPiece {
        if (LETTERS.indexOf(letter) < 0) {
            throw new IllegalArgumentException(Messages.refusal("piece", letter, "one of " + LETTERS));
        }
        if (!isOnField(letter, turn, x, y)) {
            throw new IllegalArgumentException("the " + letter + " at " + x + "," + y + " is outside the field");
        }
    }

    /**
     * Returns the piece that covers a placement's cells, in the first rotation that does. There is none unless the
     * placement is the tetromino of its letter, and is on a fumen's field.
     */
    public static Optional<FumenPiece> of(Placement placement) {
        char letter = placement.piece().letter();
        List<Cell> cells = sortedCells(placement);
        for (Turn turn : LETTERS.indexOf(letter) < 0 ? List.<Turn>of() : List.of(Turn.values())) {
            Cell first = cells(letter, turn, 0, 0).get(0);
            int x = cells.get(0).x() - first.x();
            int y = cells.get(0).y() - first.y();
            if (cells(letter, turn, x, y).equals(cells) && isOnField(letter, turn, x, y)) {
                return Optional.of(new FumenPiece(letter, turn, x, y));
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the placement that covers the same cells, in its {@linkplain Placement#canonical() canonical form} and
     * without a spin, which a fumen does not record. There is none unless the rules have this piece in this shape.
     */
    public Optional<Placement> toPlacement(Rules rules) {
        List<Cell> cells = cells();
        int left = cells.stream().mapToInt(Cell::x).min().orElseThrow();
        int bottom = cells.get(0).y();
        return rules.rotation().piece(letter).stream()
                .flatMap(piece ->
                        IntStream.range(0, piece.shapes().size()).mapToObj(index -> new Placement(piece, index, 0, 0)))
                .map(placement -> placement.moved(left - placement.left(), bottom - placement.bottom()))
                .filter(placement -> sortedCells(placement).equals(cells))
                .findFirst();
    }

    private static List<Cell> sortedCells(Placement placement) {
        return placement.cells().stream().sorted().toList();
    }

    /** Returns the cells that it covers, lowest row first and left to right. */
    public List<Cell> cells() {
        return cells(letter, turn, x, y);
    }

    private static List<Cell> cells(char letter, Turn turn, int x, int y) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : SHAPES.get(LETTERS.indexOf(letter)).cells()) {
            cells.add(
                    switch (turn) {
                        case SPAWN -> new Cell(x + cell.x(), y + cell.y());
                        case RIGHT -> new Cell(x + cell.y(), y - cell.x());
                        case REVERSE -> new Cell(x - cell.x(), y - cell.y());
                        case LEFT -> new Cell(x - cell.y(), y + cell.x());
                    });
        }
        return cells.stream().sorted().toList();
    }

    private static boolean isOnField(char letter, Turn turn, int x, int y) {
        return y < Fumen.HEIGHT + toCentre(letter, turn).y()
                && cells(letter, turn, x, y).stream()
                        .allMatch(cell -> cell.x() >= 0 && cell.x() < Fumen.WIDTH && cell.y() >= 0);
    }

    /** Returns the offset from the cell that the format stores to the centre. */
    static Cell toCentre(char letter, Turn turn) {
        return switch (letter + " " + turn) {
            case "O SPAWN", "S SPAWN", "Z SPAWN", "I LEFT" -> new Cell(0, -1);
            case "O REVERSE", "I REVERSE", "Z LEFT" -> new Cell(1, 0);
            case "S RIGHT" -> new Cell(-1, 0);
            case "O LEFT" -> new Cell(1, -1);
            default -> new Cell(0, 0);
        };
    }
}
