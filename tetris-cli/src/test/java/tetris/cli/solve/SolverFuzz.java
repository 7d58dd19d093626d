package tetris.cli.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.cli.Fuzzing.TIME;
import static tetris.cli.Fuzzing.assertPrintable;
import static tetris.cli.Fuzzing.attempt;
import static tetris.cli.Fuzzing.bytes;
import static tetris.cli.Fuzzing.checkRecording;
import static tetris.cli.Fuzzing.read;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.Fumen;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.solver.QueuePattern;
import tetris.core.solver.Solver;

/** The fuzz targets for what the solver reads: any text gives a value that can be used, or one line of refusal. */
class SolverFuzz {
    private static final Rules MODERN = Rules.named("guideline");

    static Stream<byte[]> pattern() {
        return bytes(Stream.of(
                "T,[^T]p3,*p7", "[ILO]!,*p2 # A comment\n[SZ]p2,TIO", "*!", "t, i; [jl]p2", "'*p4'", "[^TI]，*"));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void pattern(byte[] data) {
        read(data, text -> QueuePattern.parse(text, MODERN)).ifPresent(pattern -> {
            assertThat(QueuePattern.parse(pattern.text(), MODERN)).isEqualTo(pattern);
            assertThat(QueuePattern.parse(pattern.toString(), MODERN)).isEqualTo(pattern);
            Setup dealt = pattern.deal(Setup.of(MODERN, data.length));
            assertThat(dealt.queue()).hasSize(pattern.length());
            assertThat(pattern.queues(3))
                    .doesNotHaveDuplicates()
                    .contains(dealt.queue().substring(0, Math.min(3, pattern.length())));
            checkRecording(dealt, List.of(Input.tap(Button.HARD_DROP)));
        });
    }

    static Stream<byte[]> setups() {
        String pages = "v115@vhGRQJKJJTNJvMJUGJGBJAgH";
        String coloured = Fumen.of(MODERN.board("...JJJ....\nL..ZZJS...\nLTTTZZSSOO\nLLTIIIISOO"))
                .encode();
        return bytes(Stream.of(pages, coloured, pages + "#2:4", "# A comment\n" + coloured + ";" + pages + "#:3"));
    }

    /** A setup's name is printed, and must give the same setup again. */
    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void setups(byte[] data) {
        for (SetupFumen setup :
                read(data, text -> SetupFumen.readFile(text, MODERN)).orElse(List.of())) {
            assertPrintable(setup.name());
            assertThat(SetupFumen.readAll(setup.name(), MODERN)).containsExactly(setup);
            attempt(setup.arrangements().get(0), Solver.of(MODERN)::moves);
        }
    }
}
