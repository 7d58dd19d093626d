package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Keys;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Cell;
import tetris.core.rules.Piece;
import tetris.core.rules.TickRate;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.frontend.options.FieldOptions;

@Command(name = "moves", description = "List every place that keys can lock a piece in, with those keys.")
final class MovesCommand extends Subcommand {
    /** The cells of a placement, and the words for {@code tetris run} that lock the piece there. */
    private record Route(List<Cell> cells, List<String> words) {}

    @Mixin
    private FieldOptions field = new FieldOptions();

    @Option(names = "--json", description = "Print the places as JSON.")
    private boolean json;

    @Parameters(paramLabel = "PIECES", description = "Letters, such as T or IOTLJSZ. Each is tried on the same board.")
    private String letters = "";

    @Override
    public Integer call() {
        Setup setup = field.setup(0);
        Map<Piece, List<Route>> all = new LinkedHashMap<>();
        for (Piece piece : Pieces.parse(letters, setup.rules())) {
            all.computeIfAbsent(piece, first -> routes(setup, first));
        }
        if (json) {
            out().println(json(all));
        } else {
            all.forEach(this::print);
        }
        return 0;
    }

    private static List<Route> routes(Setup setup, Piece piece) {
        GameState state = Tetris.start(setup.withQueue(piece.toString()));
        TickRate rate = state.rules().timing().rate();
        return MoveGenerator.of(setup.rules()).placements(state.board(), piece).stream()
                .sorted(Comparator.comparingInt(Placement::turn)
                        .thenComparingInt(Placement::left)
                        .thenComparingInt(Placement::bottom))
                .flatMap(place -> Keys.toCells(state, place).stream()
                        .map(inputs -> new Route(place.cells(), words(inputs, rate))))
                .toList();
    }

    private static List<String> words(List<Input> inputs, TickRate rate) {
        return inputs.stream()
                .map(input -> input instanceof Input.Ticks wait
                        ? "wait:" + rate.text(wait.count())
                        : ((Input.Tap) input).button().word())
                .toList();
    }

    private void print(Piece piece, List<Route> routes) {
        out().println(piece + ": " + routes.size() + (routes.size() == 1 ? " place" : " places"));
        int width =
                routes.stream().mapToInt(route -> cells(route).length()).max().orElse(1);
        for (Route route : routes) {
            out().printf("  %-" + width + "s  %s%n", cells(route), String.join(" ", route.words()));
        }
    }

    private static String cells(Route route) {
        return route.cells().stream().map(cell -> cell.x() + "," + cell.y()).collect(Collectors.joining(" "));
    }

    private static JsonObject json(Map<Piece, List<Route>> all) {
        JsonObject json = new JsonObject();
        all.forEach((piece, routes) -> {
            JsonArray places = new JsonArray();
            for (Route route : routes) {
                JsonObject place = new JsonObject();
                place.add("cells", StateJson.cells(route.cells()));
                place.add("inputs", StateJson.strings(route.words()));
                places.add(place);
            }
            json.add(piece.toString(), places);
        });
        return json;
    }
}
