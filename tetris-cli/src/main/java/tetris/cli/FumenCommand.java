package tetris.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.core.board.Cell;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.FumenPage.Flag;
import tetris.core.format.FumenPiece;
import tetris.core.format.Replay;
import tetris.core.text.Line;
import tetris.core.text.Names;
import tetris.core.text.SafeText;
import tetris.frontend.files.TextFiles;
import tetris.frontend.options.Commands;

@Command(
        name = "fumen",
        description = "Read and write fumen, the text in which players share boards.",
        subcommands = {FumenCommand.Decode.class, FumenCommand.Encode.class})
final class FumenCommand {
    @Command(name = "decode", description = "Draw a fumen's pages, each with its piece in lower case.")
    static final class Decode extends Subcommand {
        @Option(names = "--json", description = "Print the pages as JSON.")
        private boolean json;

        @Parameters(paramLabel = "DATA", description = "A fumen or its link. A - reads it from standard input.")
        private String data = "";

        @Override
        public Integer call() {
            List<FumenPage> pages = Fumen.decode(data.equals("-") ? standardInput(Fumen.MAX_LENGTH) : data)
                    .pages();
            if (json) {
                FumenJson.write(pages, out());
                return 0;
            }
            for (int i = 0; i < pages.size(); i++) {
                if (pages.size() > 1) {
                    out().printf("%spage %s%n", i == 0 ? "" : System.lineSeparator(), i + 1);
                }
                printField(pages.get(i));
                printNotes(pages.get(i));
            }
            return 0;
        }

        private void printField(FumenPage page) {
            List<Cell> piece = page.piece().map(FumenPiece::cells).orElse(List.of());
            char letter = page.piece().map(FumenPiece::letter).orElse('.');
            page.field().textRows(1, piece, Character.toLowerCase(letter)).forEach(out()::println);
        }

        private void printNotes(FumenPage page) {
            page.garbage().textRows().forEach(row -> out().println("garbage: " + row));
            String after = page.has(Flag.LOCK)
                    ? Stream.of(Flag.RISE, Flag.MIRROR)
                            .filter(page::has)
                            .map(Names::of)
                            .collect(Collectors.joining(", "))
                    : "no lock";
            if (!after.isEmpty()) {
                out().println("then: " + after);
            }
            page.comment().lines().forEach(line -> out().println("comment: " + SafeText.printable(line)));
        }
    }

    @Command(name = "encode", description = "Print a board, a replay or decoded pages as a fumen.")
    static final class Encode extends Subcommand {
        /** A line that only {@code decode} prints. */
        private static final Pattern DRAWN = Pattern.compile("page \\d+|(comment|garbage|then):.*");

        /** The lines that a chat puts around JSON. */
        private static final Pattern FENCE = Pattern.compile("(?m)^\uFEFF?```(json)?$");

        private static final Pattern KEY = Pattern.compile("\\w[\\w.-]*\\s*=");

        @Parameters(
                paramLabel = "FILE",
                description = "Board text, a replay, or the JSON of 'decode --json'. A - reads standard input.")
        private String file = "";

        @Override
        public Integer call() {
            out().println(
                            file.equals("-")
                                    ? encode(standardInput(Replay.MAX_LENGTH))
                                    : TextFiles.parse(Path.of(file), Replay.MAX_LENGTH, this::encode));
            return 0;
        }

        private String encode(String text) {
            String first = Line.stream(text)
                    .map(Line::text)
                    .filter(line ->
                            !line.startsWith("//") && !FENCE.matcher(line).matches())
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "there is nothing to encode: expected board text, a replay or JSON"));
            if (first.startsWith("{")) {
                String json = text.contains("```") ? FENCE.matcher(text).replaceAll("") : text;
                return FumenJsonReader.read(json).encode();
            }
            // A replay starts with a key and its value, and board text has an = only in a comment or a border.
            if (KEY.matcher(first).lookingAt()) {
                return encode(Replay.parse(text));
            }
            if (Line.stream(text).anyMatch(line -> DRAWN.matcher(line.text()).matches())) {
                throw new IllegalArgumentException(
                        "drawn pages and notes cannot be encoded; use 'fumen decode --json'");
            }
            return Fumen.of(Fumen.parseBoard(text)).encode();
        }

        private String encode(Replay replay) {
            Fumen fumen = Fumen.of(replay);
            long cropped = fumen.pages().stream()
                    .filter(page -> !page.comment().isEmpty())
                    .count();
            if (cropped > 0) {
                Commands.complain(
                        err(),
                        "a fumen has " + Fumen.HEIGHT + " rows, so the top of the stack is left out on " + cropped
                                + " of " + fumen.pages().size() + " pages; their comments say so");
            }
            return fumen.encode();
        }
    }
}
