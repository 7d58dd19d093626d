package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;

/** The expected lines and counts are those of solution-finder 1.43. */
class SolveCommandTest {
    private static final String OPENER = "v115@9gC8EeE8DeF8CeG8DeC8JeAgH";
    private static final String OPENER_ROWS = "XXX_____XX\nXXX____XXX\nXXX___XXXX\nXXX____XXX\n";
    private static final String SETUP = "v115@vhFRQJUGJKJJvMJTNJGBJ";
    private static final String OTHER_SETUP = "v115@vhFRQJPGJKJJGMJTNJ0BJ";

    @TempDir
    Path folder = Path.of("");

    /** Takes arguments that spaces separate, and then any that may have spaces in them. */
    private static Outcome solve(String words, Object... more) {
        return Outcome.of(Stream.concat(
                        Stream.of(("solve " + words).split(" ")),
                        Stream.of(more).map(Object::toString))
                .toArray(String[]::new));
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void anUnknownOptionAfterTheSetupsIsNotTakenForOne() {
        assertThat(Outcome.of("solve", "cover", "-p", "*p7", "-t", "v115@vhERQJUGJKJJvMJTNJ", "-m", "yes")
                        .refusal())
                .contains("Unknown option: '-m'");
    }

    @Test
    void percentPrintsTheLinesThatScriptsRead() {
        assertThat(solve("percent -p I,*p4 -td 2 -fc 2 -t", OPENER).text())
                .startsWith("success = 84.64% (711/840)\n")
                .contains("∟ I -> 84.64 %\n", "  ∟ IT -> 98.33 %\n")
                .endsWith("Fail pattern (max. 2)\n[I, I, O, S, T]\n[I, I, O, S, Z]\n");
        JsonObject json =
                solve("percent -p I,*p4 -fc -1 --json --board", OPENER).json();
        assertThat(json.keySet()).containsExactly("successes", "total", "seconds", "failures");
        assertThat(json.getAsJsonArray("failures")).hasSize(840 - 711);
    }

    @Test
    void theBoardAndThePatternMayComeFromFilesOrFromTheComment() throws IOException {
        Path patterns = Files.write(
                folder.resolve("patterns.txt"), "# I is held\r\nI,*p4\r\n".getBytes(StandardCharsets.UTF_16));
        for (String field : List.of("# opener\n4\n" + OPENER_ROWS, OPENER_ROWS, "https://fumen.zui.jp/?" + OPENER)) {
            assertThat(solve("percent -fp", file("field.txt", field), "-pp", patterns)
                            .text())
                    .contains("(711/840)");
        }
        assertThat(solve("percent -p *p7 -fp", file("field.txt", "2\n")).text()).contains("(0/5040)");
        assertThat(solve("percent -t", commented("2 -p *,*,*,*,* -H avoid")).text())
                .contains("(256/16807)");
        assertThat(solve("percent -c 2 -t", commented("#Q=[O](O)OOO")).text()).contains("(1/1)");
        assertThat(solve("percent -p *p7 -t", commented("2 nice setups")).refusal())
                .contains("takes 10");
    }

    private static String commented(String comment) {
        Board empty = Board.empty(10);
        FumenPage page = new FumenPage(empty, empty, Optional.empty(), comment, FumenPage.USUAL_FLAGS);
        return new Fumen(List.of(page)).encode();
    }

    @Test
    void theDropChoosesTheMoves() {
        assertThat(solve("percent -p *p5 -d harddrop -t", OPENER).text()).contains("(790/2520)");
        assertThat(solve("percent -p *p5 -d t-softdrop -t", OPENER).text()).contains("(958/2520)");
        assertThat(solve("percent -p T,*p4 -d tsm -t", "v115@9gF8DeF8DeF8DeF8NeAgH")
                        .text())
                .contains("(76/840)");
        assertThat(solve("percent -p *p5 -d 180 -t", OPENER).refusal()).contains("no half turn");
    }

    @Test
    void halfTurnsComeFromTheRulesUnlessTheDropLeavesThemOut() {
        String plus = "percent -p I,*p4 --rules srs-plus -t " + OPENER;
        assertThat(solve(plus + " -d softdrop").text()).contains("(711/840)");
        assertThat(solve(plus + " -d 180").text()).isEqualTo(solve(plus).text()).doesNotContain("(711/840)");
    }

    @Test
    void pathDrawsSolutionsWhoseFumensAreSetups() {
        List<String> lines = solve("path -p I,*p4 --show smallest --count 1 -t", OPENER)
                .text()
                .lines()
                .toList();
        assertThat(lines.get(0)).endsWith("(96/840)");
        assertThat(lines.subList(1, 5)).allMatch(row -> row.matches("XXX[IOTLJSZX]{5}XX"));
        assertThat(solve("cover -p I,*p4 -t", lines.get(5)).text()).contains("[96/840]");
        assertThat(lines)
                .contains("Found path [unique] = 63", "Found path [minimal] = 33", "Found path [smallest] = 24");
        JsonObject json = solve("path -p I,*p4 --json -t", OPENER).json();
        assertThat(json.get("unique").getAsInt()).isEqualTo(63);
        assertThat(json.getAsJsonArray("solutions"))
                .hasSize(63)
                .filteredOn(one -> one.getAsJsonObject().get("minimal").getAsBoolean())
                .hasSize(json.get("minimal").getAsInt());
    }

    @Test
    void theCsvHasARowForEachQueueAndReplacesOnlyAnExport() throws IOException {
        Path csv = folder.resolve("new/path.csv");
        for (Path name : List.of(csv, folder.resolve("new/path"), folder.resolve("new"))) {
            assertThat(solve("path -p I,*p4 -f csv -k pattern -t", OPENER, "-o", name)
                            .text())
                    .contains("Found path = 63", "Wrote " + csv);
        }
        List<String> rows = Files.readAllLines(csv);
        assertThat(rows).hasSize(841).startsWith("ツモ,対応地形数,使用ミノ,未使用ミノ,テト譜").contains("IZOSI,0,,,");
        assertThat(rows).anyMatch(row -> row.matches("ILSOI,2,ILSO,I,v115@[^;,]+;v115@[^;,]+"));
        assertThat(solve("path -p I,*p4 -o - -t", OPENER).text().lines()).isEqualTo(rows);

        Path notes = file("notes.csv", "sequence,my own\n");
        assertThat(solve("path -p I,*p4 -t", OPENER, "-o", notes).refusal()).contains("not a solver's export");
        assertThat(notes).hasContent("sequence,my own");
    }

    @Test
    void coverReportsEachSetupThenAnyAndAll() throws IOException {
        assertThat(solve("cover -p *p7 -t", SETUP, OTHER_SETUP).text())
                .contains("33.33 % [1680/5040]: http://fumen.zui.jp/?" + SETUP)
                .endsWith("OR  = 61.67 % [3108/5040]\nAND = 16.11 % [812/5040]\n");
        Path fumens = file("fumens.txt", "# two\n" + SETUP + "\n\nhttps://fumen.zui.jp/?" + OTHER_SETUP + "\n");
        JsonObject json = solve("cover -p *p7 -P yes --json -fp", fumens).json();
        assertThat(json.get("covered").getAsInt()).isEqualTo(3108);
        assertThat(json.getAsJsonArray("setups").get(1).toString()).contains("" + (3108 - 1680));
        assertThat(solve("cover -p *p7 -t", SETUP + "#1:5").text()).contains("[960/5040]");
    }

    @Test
    void nothingAroundAFumenReachesTheCsv() {
        assertThat(solve("cover -p TILJSZO -o - -t", "=cmd|" + SETUP, "@SUM(" + OTHER_SETUP + ")")
                        .text())
                .isEqualTo("sequence," + SETUP + "," + OTHER_SETUP + "\nTILJSZO,X,O\n");
    }

    @Test
    void badInputGetsOneLine() throws IOException {
        assertThat(solve("percent -p I,*p9").refusal()).contains("column 5");
        assertThat(solve("percent -pp", file("p.txt", "*p4\n[ST\n")).refusal()).contains("p.txt", "line 2, column 4");
        assertThat(solve("percent").refusal()).contains("-p");
        assertThat(solve("percent -p *p7 -c 8").refusal()).contains("1 to 6");
        assertThat(solve("percent -p *p7 -H maybe").refusal()).contains("use or avoid");
        assertThat(solve("percent -p *p7 -P 2 -t", OPENER).refusal()).contains("1 to 1");
        assertThat(solve("percent -p *p7 --threads 0 -t", OPENER).refusal()).contains("threads");
        assertThat(solve("path -p *p7 -f html -t", OPENER).refusal()).contains("expected csv");
        assertThat(solve("path -p *p7,*p4").refusal()).contains("at most 250000 queues");
        assertThat(solve("cover -p *p7 -t", OPENER).refusal()).contains("no piece");
        assertThat(solve("cover -p *p7 -t", SETUP + "#4:9").refusal()).contains("#1:6");
    }
}
