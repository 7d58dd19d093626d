package tetris.frontend.tbp;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tetris.core.board.Cell;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;

/**
 * A placement as the protocol names it. I, O, S and Z have several names for one place, so moves are matched by cells.
 *
 * @param turns clockwise quarter turns from north
 * @param x the column of the centre cell
 * @param y the row of the centre cell
 */
record TbpMove(char letter, int turns, int x, int y, Spin spin) {
    private static final List<String> ORIENTATIONS = List.of("north", "east", "south", "west");
    private static final List<String> SPINS = List.of("none", "mini", "full");

    /** The order of {@link Placement#cells()}. */
    private static final Comparator<Cell> READING_ORDER =
            Comparator.comparingInt(Cell::y).reversed().thenComparingInt(Cell::x);

    /** The cells around each piece's centre when it faces north. */
    private static final Map<Character, List<Cell>> AROUND_CENTRE = Map.of(
            'I', List.of(new Cell(-1, 0), new Cell(1, 0), new Cell(2, 0)),
            'O', List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1)),
            'T', List.of(new Cell(-1, 0), new Cell(1, 0), new Cell(0, 1)),
            'L', List.of(new Cell(-1, 0), new Cell(1, 0), new Cell(1, 1)),
            'J', List.of(new Cell(-1, 0), new Cell(1, 0), new Cell(-1, 1)),
            'S', List.of(new Cell(-1, 0), new Cell(0, 1), new Cell(1, 1)),
            'Z', List.of(new Cell(-1, 1), new Cell(0, 1), new Cell(1, 0)));

    /** Returns the name of a placement, if its piece is one of the seven tetrominoes. */
    static Optional<TbpMove> of(Placement place) {
        char letter = place.piece().letter();
        Cell first = place.cells().get(0);
        return IntStream.range(0, AROUND_CENTRE.containsKey(letter) ? ORIENTATIONS.size() : 0)
                .mapToObj(turns -> {
                    Cell offset =
                            new TbpMove(letter, turns, 0, 0, Spin.NONE).cells().get(0);
                    return new TbpMove(letter, turns, first.x() - offset.x(), first.y() - offset.y(), place.spin());
                })
                .filter(move -> move.covers(place))
                .findFirst();
    }

    static TbpMove read(JsonElement json) {
        Message move = Message.of("move", json);
        Message location = move.object("location");
        return new TbpMove(
                Message.letter("type", location.get("type")),
                location.choice("orientation", ORIENTATIONS),
                location.number("x"),
                location.number("y"),
                Spin.valueOf(SPINS.get(move.choice("spin", SPINS)).toUpperCase(Locale.ROOT)));
    }

    JsonObject json() {
        JsonObject location = new JsonObject();
        location.addProperty("type", letter);
        location.addProperty("orientation", ORIENTATIONS.get(turns));
        location.addProperty("x", x);
        location.addProperty("y", y);
        JsonObject move = new JsonObject();
        move.add("location", location);
        move.addProperty("spin", spin.name().toLowerCase(Locale.ROOT));
        return move;
    }

    TbpMove withSpin(Spin newSpin) {
        return new TbpMove(letter, turns, x, y, newSpin);
    }

    /** Returns whether a placement has this move's piece and cells, whatever its spin. */
    boolean covers(Placement place) {
        return place.piece().letter() == letter && place.cells().equals(cells());
    }

    /** Returns this move under rules whose shapes are those of SRS. */
    Placement placement(Rules rules) {
        Piece piece = rules.piece(letter);
        int turn = turns % piece.shapes().size();
        Cell first = cells().get(0);
        Cell offset = piece.shape(turn).cells().get(0);
        return new Placement(piece, turn, first.x() - offset.x(), first.y() - offset.y(), spin);
    }

    List<Cell> cells() {
        Stream<Cell> cells =
                Stream.concat(Stream.of(new Cell(0, 0)), Objects.requireNonNull(AROUND_CENTRE.get(letter)).stream());
        for (int turn = 0; turn < turns; turn++) {
            cells = cells.map(cell -> new Cell(cell.y(), -cell.x()));
        }
        return cells.map(cell -> new Cell(x + cell.x(), y + cell.y()))
                .sorted(READING_ORDER)
                .toList();
    }

    @Override
    public String toString() {
        return letter + " " + ORIENTATIONS.get(turns) + " at " + x + "," + y;
    }
}
