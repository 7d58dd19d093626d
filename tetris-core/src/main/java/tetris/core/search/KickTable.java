package tetris.core.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;

/** Works out the {@link Kick}s that land in a strip, when a search first needs them. */
final class KickTable {
    private final Rules rules;
    private final Bands bands;
    private final Layer[] layers;

    KickTable(Rules rules, Bands bands, Layer[] layers) {
        this.rules = rules;
        this.bands = bands;
        this.layers = layers;
    }

    Kick[] into(Layer target, Strip strip) {
        if (strip.arrivals.isEmpty()) {
            strip.arrivals = Optional.of(kicks(target, strip.row));
        }
        return strip.arrivals.get();
    }

    private Kick[] kicks(Layer target, int row) {
        List<Kick> kicks = new ArrayList<>();
        for (Button button : rules.controls().buttons()) {
            for (Layer source : layers) {
                if (button.quarterTurns() != 0 && target.piece.turnAfter(source.turn, button) == target.turn) {
                    addTests(kicks, source, button, target, row);
                }
            }
        }
        return kicks.toArray(Kick[]::new);
    }

    private void addTests(List<Kick> kicks, Layer source, Button button, Layer target, int row) {
        Shape from = source.shape;
        Shape to = target.shape;
        List<Cell> tests = new ArrayList<>(List.of(new Cell(0, 0)));
        tests.addAll(source.piece.kicks().of(source.turn, target.turn));
        // A push from the wall differs by column, so each run of columns that it moves alike has tests of its own.
        for (int first = 0, last = 0; last <= bands.width - from.width(); last++) {
            int push = push(from, to, first);
            if (last < bands.width - from.width() && push == push(from, to, last + 1)) {
                continue;
            }
            for (int test = 0; test < tests.size(); test++) {
                Cell by = tests.get(test);
                List<Probe> earlier = new ArrayList<>();
                for (Cell other : tests.subList(0, test)) {
                    earlier.add(new Probe(bands, target, row, other.x() - by.x(), other.y() - by.y(), -1));
                }
                int dx = push + by.x() + to.left() - from.left();
                int dy = by.y() + to.bottom() - from.bottom();
                Probe origin = new Probe(bands, source, row, -dx, -dy, bands.columns(first + dx, last + dx));
                kicks.add(new Kick(source.turn, button, by, origin, earlier));
            }
            first = last + 1;
        }
    }

    private int push(Shape from, Shape to, int left) {
        int x = left - from.left();
        return Turning.pushed(rules, to, x) - x;
    }
}
