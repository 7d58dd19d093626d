package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.core.Match.Side;
import tetris.core.text.SafeText;
import tetris.frontend.Home;
import tetris.frontend.files.TextFiles;
import tetris.frontend.options.Commands;
import tetris.frontend.store.ImportedFiles;
import tetris.frontend.store.ImportedFiles.Stored;
import tetris.frontend.tetrio.TetrioImport;

@Command(name = "import", description = "Turn each round of a TETR.IO replay into one of ours.")
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A .ttrm or .ttr file. A - reads it from standard input.")
    private Path path = Path.of("");

    @Option(
            names = "--to",
            paramLabel = "FOLDER",
            description = "Where to write them. The default is your own replays.")
    private Optional<Path> folder = Optional.empty();

    @Option(names = "--json", description = "Print what was imported and left out as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        TetrioImport match = parse(path, TetrioImport.MAX_BYTES, TetrioImport::of);
        List<Stored> stored = store(match);
        if (json) {
            out().println(PrintableJson.of(json(stored, match.leftOut())));
        } else {
            stored.forEach(each -> out().println(SafeText.printable(line(each))));
        }
        out().flush();
        match.leftOut().forEach(round -> Commands.complain(err(), round.message()));
        return match.leftOut().isEmpty() ? 0 : stored.isEmpty() ? 2 : 1;
    }

    private List<Stored> store(TetrioImport match) {
        Optional<Home> home = folder.isPresent() ? Optional.empty() : Optional.of(Home.of(System.getenv()));
        Path target = folder.orElseGet(() -> home.orElseThrow().replays());
        try {
            return home.isPresent() ? ImportedFiles.collect(match, home.get()) : ImportedFiles.write(match, target);
        } catch (IOException e) {
            throw new IllegalStateException(target + ": " + TextFiles.cause(e), e);
        }
    }

    private static String line(Stored stored) {
        TetrioImport.Round round = stored.round();
        return "round " + round.number() + "  " + String.join(" : ", round.players()) + "  " + stored.file()
                + (stored.isNew() ? "" : "  (already there)");
    }

    private static JsonObject json(List<Stored> stored, List<TetrioImport.LeftOut> leftOut) {
        JsonArray imported = new JsonArray();
        for (Stored each : stored) {
            TetrioImport.Round round = each.round();
            JsonObject entry = new JsonObject();
            entry.addProperty("round", round.number());
            entry.addProperty("replay", each.file().toString());
            entry.addProperty("new", each.isNew());
            entry.add("players", StateJson.strings(round.players()));
            entry.addProperty(
                    "winner",
                    round.replay()
                            .winner()
                            .map(side -> side == Side.LEFT ? 0 : 1)
                            .orElse(null));
            imported.add(entry);
        }
        JsonArray skipped = new JsonArray();
        for (TetrioImport.LeftOut round : leftOut) {
            JsonObject entry = new JsonObject();
            entry.addProperty("round", round.number());
            entry.addProperty("cause", round.cause());
            skipped.add(entry);
        }
        JsonObject root = new JsonObject();
        root.add("imported", imported);
        root.add("leftOut", skipped);
        return root;
    }
}
