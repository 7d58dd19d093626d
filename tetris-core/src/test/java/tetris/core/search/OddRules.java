package tetris.core.search;

import java.util.stream.Stream;
import tetris.core.rules.Rules;
import tetris.core.testing.Games;

/** Rules that random mixing does not make, and that a search could get wrong. */
final class OddRules {
    /** Pieces that fill the largest box, kicks of the greatest length, and a T with a single shape. */
    private static final String EXTREMES = """
            kicks.ABT = 8,-8 -8,8 1,0 0,-3
            field.height = 30
            entry.row = 0
            pieces = ABT
            shapes.A = #......./......../......../......../......../......../......../.......# \
            .......#/......../......../......../......../......../......../#....... ##
            shapes.B = o......./#....... ......../......../......../......../......../......../......../......#o
            shapes.T = .#./###
            """;

    private OddRules() {}

    static Stream<Rules> missingButtons() {
        return Stream.of("left cw", "right ccw", "cw", "left right", "left right 180", "left right ccw", "hard")
                .map(buttons -> Games.rules("srs-plus").with("buttons", buttons));
    }

    static Stream<Rules> extremes() {
        String file =
                Games.rules("guideline").text().replaceAll("(?m)^(pieces|shapes|kicks|field.height|entry.row).*", "")
                        + EXTREMES;
        return Stream.of("16", "21", "32", "64")
                .map(width -> Rules.parse("extremes", file.replace("field.width = 10", "field.width = " + width))
                        .with("turn.push-from-wall", width.equals("21") ? "yes" : "no"));
    }
}
