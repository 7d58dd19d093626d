package tetris.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.cli.draw.TextWidth;
import tetris.core.text.Names;
import tetris.frontend.Home;
import tetris.frontend.drill.Drill;
import tetris.frontend.drill.DrillCatalog;
import tetris.frontend.drill.DrillFamily;
import tetris.frontend.drill.DrillRecord;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.store.DrillFolder;
import tetris.frontend.store.DrillResultsFile;
import tetris.frontend.text.Texts;

@Command(name = "drills", description = "List the drills with your success rates, or print one as a drill file.")
final class DrillsCommand extends Subcommand {
    @Parameters(paramLabel = "NAME", arity = "0..1", description = "A drill, or a drill file to check.")
    private Optional<String> name = Optional.empty();

    @Option(names = "--json", description = "Print the list as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        Home home = Home.of(System.getenv());
        DrillFolder folder = new DrillFolder(home);
        if (name.isPresent()) {
            print(folder.find(name.get()));
            return 0;
        }
        Texts texts = texts();
        DrillCatalog catalog = new DrillCatalog(folder.all(this::warn), texts);
        DrillResults results = new DrillResultsFile(home).load(this::warn);
        if (json) {
            out().println(PrintableJson.of(json(catalog.families(), results, texts)));
        } else {
            list(catalog.drills(), results, texts);
        }
        return 0;
    }

    private void print(Drill drill) {
        if (json) {
            throw new IllegalArgumentException("json: only the list can be printed as JSON; leave out the name");
        }
        drill.asFile()
                .orElseThrow(() -> new IllegalArgumentException(drill.name() + " is generated, and has no file"))
                .text()
                .lines()
                .forEach(out()::println);
    }

    private void list(List<Drill> drills, DrillResults results, Texts texts) {
        int names = TextWidth.widest(drills.stream().map(Drill::name).toList()) + 2;
        int titles = TextWidth.widest(
                        drills.stream().map(drill -> drill.title(texts)).toList())
                + 2;
        for (Drill drill : drills) {
            String line = TextWidth.padded(drill.name(), names)
                    + TextWidth.padded(drill.title(texts), titles)
                    + results.of(drill.name()).rate(texts);
            out().println(line.strip());
        }
    }

    private static JsonObject json(List<DrillFamily> families, DrillResults results, Texts texts) {
        JsonArray drills = new JsonArray();
        for (DrillFamily family : families) {
            for (DrillFamily.Variant variant : family.variants()) {
                Drill drill = variant.drill();
                DrillRecord record = results.of(drill.name());
                JsonObject one = new JsonObject();
                one.addProperty("name", drill.name());
                one.addProperty("group", Names.of(family.group()));
                one.addProperty("title", drill.title(texts));
                one.addProperty("about", drill.about(texts));
                one.addProperty("tries", record.tries());
                one.addProperty("successes", record.successes());
                one.addProperty("streak", record.streak());
                one.addProperty("bestStreak", record.bestStreak());
                drills.add(one);
            }
        }
        JsonObject all = new JsonObject();
        all.add("drills", drills);
        return all;
    }
}
