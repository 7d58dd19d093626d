package tetris.cli.solve;

import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Help.Ansi;
import tetris.cli.terminal.ColourDepth;
import tetris.core.board.Block;
import tetris.core.solver.Arrangement;
import tetris.core.solver.Solution;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Ink;
import tetris.frontend.look.Look;

/** Prints solutions, each with its fumen. They are board text, which a terminal shows on the pieces' colours. */
final class SolutionPainter {
    private static final Colour LETTER = Colour.parse("black");

    private final PrintWriter out;
    private final ColourDepth depth;

    SolutionPainter(PrintWriter out) {
        this(out, ColourDepth.of(System.getenv(), colours()));
    }

    SolutionPainter(PrintWriter out, ColourDepth depth) {
        this.out = out;
        this.depth = depth;
    }

    private static int colours() {
        if (!Ansi.AUTO.enabled()) {
            return 0;
        }
        return System.getenv().getOrDefault("TERM", "").contains("256") ? 256 : 16;
    }

    void paint(Solution solution) {
        Arrangement arrangement = solution.arrangement();
        out.println(arrangement.letters() + "  " + Rates.withCount(solution.coverage()));
        List<String> rows = arrangement.picture().textRows();
        rows.forEach(row -> out.println(depth == ColourDepth.NONE ? row : coloured(row)));
        arrangement.fumen().ifPresent(fumen -> out.println(fumen.encode()));
        out.println();
    }

    /** Gives each cell two columns, which makes it square. The letters stay, for those who cannot tell the colours. */
    private String coloured(String row) {
        StringBuilder text = new StringBuilder();
        for (int x = 0; x < row.length(); x++) {
            char letter = row.charAt(x);
            Block block = new Block(letter, 0);
            Colour colour = Colours.MODERN.cells().colour(block, 0, false);
            text.append(depth.code(new Ink(LETTER, colour, Ink.Weight.NORMAL)));
            text.append(block.equals(Block.GARBAGE) ? ' ' : letter).append(' ');
        }
        return text + depth.code(Ink.PLAIN);
    }

    /** Read only when something is drawn in colour. */
    private static final class Colours {
        static final Look MODERN = Look.named("modern");
    }
}
