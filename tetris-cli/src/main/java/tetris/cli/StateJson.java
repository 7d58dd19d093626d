package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Match;
import tetris.core.board.Cell;
import tetris.core.rules.Ending;
import tetris.core.search.Placement;
import tetris.core.text.Names;

/** A state as {@code --json} prints it. */
final class StateJson {
    private StateJson() {}

    static JsonObject of(GameState state) {
        return of(state, state.isOver(), state.ending());
    }

    /** Returns the left side of a match, with the right side inside it. The match is over when either game is. */
    static JsonObject ofMatch(GameState left, GameState right, Optional<Match.Side> winner) {
        boolean won = winner.equals(Optional.of(Match.Side.LEFT));
        JsonObject json = of(left, left.isOver() || right.isOver(), won ? Optional.of(Ending.WON) : left.ending());
        json.add("opponent", of(right));
        return json;
    }

    private static JsonObject of(GameState state, boolean over, Optional<Ending> ending) {
        JsonObject json = new JsonObject();
        json.addProperty("width", state.rules().field().width());
        json.addProperty("height", state.rules().field().height());
        json.add("board", strings(state.board().textRows()));
        json.add("active", state.active().map(StateJson::piece).orElse(null));
        json.addProperty(
                "hold", state.hold().map(held -> held.piece().toString()).orElse(null));
        json.add(
                "next",
                strings(state.next().stream()
                        .map(next -> next.piece().toString())
                        .toList()));
        json.addProperty("score", state.score());
        json.addProperty("lines", state.lines());
        json.addProperty("level", state.level());
        json.addProperty("pieces", state.pieces());
        json.addProperty("over", over);
        json.addProperty("ending", ending.map(Names::of).orElse(null));
        json.addProperty("grade", state.grade().orElse(null));
        json.addProperty("attack", state.position().tally().attack());
        json.addProperty("millis", state.time().toMillis());
        json.addProperty("seed", state.setup().seed());
        json.addProperty("canHold", state.canHold());
        json.addProperty("combo", state.position().tally().streak());
        json.addProperty("backToBack", state.position().tally().backToBack());
        json.addProperty("incoming", state.incomingGarbage());
        return json;
    }

    static JsonObject piece(Placement piece) {
        JsonObject json = new JsonObject();
        json.addProperty("piece", piece.piece().toString());
        json.add("cells", cells(piece.cells()));
        return json;
    }

    /** Returns cells as {@code [x, y]} pairs, from the bottom left. */
    static JsonArray cells(List<Cell> cells) {
        JsonArray all = new JsonArray();
        cells.stream().sorted().forEach(cell -> {
            JsonArray pair = new JsonArray();
            pair.add(cell.x());
            pair.add(cell.y());
            all.add(pair);
        });
        return all;
    }

    static JsonArray strings(List<String> values) {
        JsonArray array = new JsonArray();
        values.forEach(array::add);
        return array;
    }
}
