package tetris.bench;

import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.rules.Rules;

/** A fumen of a thousand pages, each with a new field. */
public class FumenBench extends Bench {
    private static final int PAGES = 1000;

    private final String data;

    /** Writes the fumen. */
    public FumenBench() {
        List<Board> stacks = Stacks.of(Rules.named("guideline"), 10);
        List<FumenPage> pages = new ArrayList<>();
        for (int i = 0; i < PAGES; i++) {
            pages.addAll(Fumen.of(stacks.get(i % stacks.size())).pages());
        }
        data = new Fumen(pages).encode();
    }

    /** Decoding one page and encoding it again. */
    @Benchmark
    @OperationsPerInvocation(PAGES)
    public String thereAndBack() {
        return Fumen.decode(data).encode();
    }
}
