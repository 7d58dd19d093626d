package tetris.frontend.present;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;
import tetris.core.search.Move;
import tetris.core.search.PathFinder;
import tetris.core.search.Placement;
import tetris.frontend.look.Look;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Tile;

/**
 * A place to put the piece in play, and a few words about it.
 *
 * @param lines a heading, and then the moves
 */
public record Advice(Placement placement, List<String> lines) {
    /** Every advice has this many lines, so that the panels under it stay still while the piece moves. */
    private static final int LINES = 5;

    private static final int LINE_LENGTH = 18;

    /** A Chinese character is twice as wide as a letter, so the length alone does not keep a line short enough. */
    private static final int MOVES_ON_A_LINE = 2;

    /**
     * Returns advice that names the moves of a path, as in "hold, DAS left, turn right, drop".
     *
     * @param holds whether the path is that of the piece that hold brings in
     */
    public static Advice of(
            String heading, Placement placement, boolean holds, List<Move> path, Controls controls, Texts texts) {
        List<String> moves = new ArrayList<>(holds ? List.of(texts.get("move.hold")) : List.of());
        int start = 0;
        for (int end = 1; end <= path.size(); end++) {
            if (end == path.size() || path.get(end) != path.get(start)) {
                String name = name(path.get(start), controls, texts);
                moves.add(texts.get("move.then", end - start == 1 ? name : texts.get("move.times", name, end - start)));
                start = end;
            }
        }
        moves.add(texts.get("move.drop"));
        return saying(heading, placement, wrapped(moves));
    }

    /** Returns the moves to a target from where the piece is now, with a hold if the target is the other piece. */
    public static Advice toReach(String heading, Placement target, GameState state, Texts texts) {
        Optional<Placement> active =
                state.active().filter(piece -> piece.piece().equals(target.piece()));
        return active.or(state::activeAfterHold)
                .filter(piece -> piece.piece().equals(target.piece()))
                .flatMap(piece -> PathFinder.presses(state.position(), piece, target))
                .map(path -> of(
                        heading, target, active.isEmpty(), path, state.rules().controls(), texts))
                .orElseGet(() -> saying(heading, target, List.of(texts.get("advice.missed"))));
    }

    /** Returns advice in the given words. Lines past the last are left out, and show as the piece gets nearer. */
    public static Advice saying(String heading, Placement placement, List<String> words) {
        List<String> lines = new ArrayList<>(List.of(heading));
        lines.addAll(words);
        return new Advice(placement, List.copyOf(padded(lines).subList(0, LINES)));
    }

    /** Returns some lines, with empty ones added up to the height of advice. */
    static List<String> padded(List<String> lines) {
        List<String> all = new ArrayList<>(lines);
        while (all.size() < LINES) {
            all.add("");
        }
        return all;
    }

    /** Returns its marks, to draw over some tiles. */
    List<Tile> tiles(Look look, GameState state, List<Tile> under) {
        List<Tile> marks = new ArrayList<>(Tiles.piece(look, state, placement, Tile.Kind.ADVICE));
        List<Cell> cells = placement.cells();
        for (Tile tile : under) {
            if ((tile.kind() == Tile.Kind.GHOST || tile.kind() == Tile.Kind.PLAYED)
                    && cells.contains(new Cell(tile.x(), tile.y()))) {
                marks.add(new Tile(tile.x(), tile.y(), Tile.Kind.OVERLAP, tile.piece(), tile.colour()));
            }
        }
        return marks;
    }

    /** Where no key drops the piece a row, gravity must. A game's only rotation may go either way. */
    private static String name(Move move, Controls controls, Texts texts) {
        if (!controls.has(move.button())) {
            return texts.get("move.wait");
        }
        return move == Move.CW && !controls.has(Button.CCW) ? texts.get("move.turn") : texts.get("move", move);
    }

    private static List<String> wrapped(List<String> moves) {
        List<String> lines = new ArrayList<>();
        for (int first = 0; first < moves.size(); ) {
            int end = Math.min(moves.size(), first + MOVES_ON_A_LINE);
            if (String.join(" ", moves.subList(first, end)).length() > LINE_LENGTH) {
                end = first + 1;
            }
            lines.add(String.join(" ", moves.subList(first, end)));
            first = end;
        }
        return lines;
    }
}
