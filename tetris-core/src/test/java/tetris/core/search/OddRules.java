package tetris.core.search;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import tetris.core.rules.Rules;
import tetris.core.testing.Games;

/** Rules that random mixing does not make, and that a search could get wrong. */
public final class OddRules {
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

    private static final List<String> LOPSIDED =
            List.of(".#./#o#", "o##/.#.", "#./#o/#.", ".#/##/.o", ".o./###", "o./##/#.", "###/.o.", ".../.#./###");

    private OddRules() {}

    public static Stream<Rules> missingButtons() {
        return Stream.of("left cw", "right ccw", "cw", "left right", "left right 180", "left right ccw", "hard")
                .map(buttons -> Games.rules("srs-plus").with("buttons", buttons));
    }

    /** One spinning piece with lopsided shapes and kicks of its own for each turn, in a small field with a low ceiling. */
    public static Rules wildKicks(Random random) {
        StringBuilder piece = new StringBuilder("field.height = 12\nentry.row = 0\npieces = T\nshapes.T =");
        for (int turn = 0; turn < 4; turn++) {
            piece.append(' ').append(LOPSIDED.get(random.nextInt(LOPSIDED.size())));
        }
        for (String turn : "0R R0 R2 2R 2L L2 L0 0L".split(" ", -1)) {
            piece.append("\nkicks.T.").append(turn).append(" =");
            for (int kick = random.nextInt(4); kick >= 0; kick--) {
                piece.append(' ').append(random.nextInt(-2, 3)).append(',').append(random.nextInt(-4, 4));
            }
        }
        return Rules.parse("wild", withPieces(piece.toString()))
                .with("field.width", "" + random.nextInt(6, 24))
                .with("field.hidden", "" + random.nextInt(3, 6))
                .with("entry.row", "" + random.nextInt(-5, 1));
    }

    private static String withPieces(String lines) {
        return Games.rules("guideline").text().replaceAll("(?m)^(pieces|shapes|kicks|field.height|entry.row).*", "")
                + lines;
    }

    public static Stream<Rules> extremes() {
        String file = withPieces(EXTREMES);
        return Stream.of("16", "21", "32", "64")
                .map(width -> Rules.parse("extremes", file.replace("field.width = 10", "field.width = " + width))
                        .with("turn.push-from-wall", width.equals("21") ? "yes" : "no"));
    }
}
