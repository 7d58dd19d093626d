package tetris.bench;

import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;
import tetris.core.Tetris;
import tetris.core.rules.Rules;

/** Recorded games of each rule set, with a pause before each piece's keys. One operation is one input. */
public class RulesBench extends Bench {
    private static final int INPUTS = 5000;

    @Param({"guideline", "srs-plus", "nes", "tgm", "vt100", "console", "tiny", "curses", "coursework"})
    public String rules = "";

    private final List<RecordedGame> games = new ArrayList<>();

    @Setup
    public void record() {
        for (int left = INPUTS; left > 0; ) {
            int wanted = left;
            RecordedGame game =
                    new RecordedGame(Rules.named(rules), games.size(), "300ms", played -> played.keys.size() >= wanted);
            game.keys
                    .subList(Math.min(wanted, game.keys.size()), game.keys.size())
                    .clear();
            games.add(game);
            left -= game.keys.size();
        }
    }

    @Benchmark
    @OperationsPerInvocation(INPUTS)
    public void input(Blackhole states) {
        for (RecordedGame game : games) {
            states.consume(Tetris.play(game.start, game.keys));
        }
    }
}
