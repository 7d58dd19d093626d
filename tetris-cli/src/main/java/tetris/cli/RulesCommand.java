package tetris.cli;

import java.util.Collection;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tetris.cli.draw.TextWidth;
import tetris.core.rules.Rules;
import tetris.core.text.SafeText;
import tetris.frontend.Home;
import tetris.frontend.options.Choices;
import tetris.frontend.store.RuleFiles;
import tetris.frontend.text.Texts;

@Command(name = "rules", description = "List the games, or print one as a rule file.")
final class RulesCommand extends Subcommand {
    @Parameters(
            paramLabel = "NAME",
            arity = "0..1",
            completionCandidates = Choices.Games.class,
            description = "A game, or a rule file to check.")
    private Optional<String> name = Optional.empty();

    @Override
    public Integer call() {
        RuleFiles files = new RuleFiles(Home.of(System.getenv()));
        if (name.isPresent()) {
            // A user's comments may hold control codes.
            files.source(name.get(), this::warn)
                    .replace("\uFEFF", "")
                    .lines()
                    .forEach(line -> out().println(SafeText.printable(line.replace('\t', ' '))));
            return 0;
        }
        Texts texts = texts();
        Collection<Rules> all = files.all(this::warn).values();
        int width = all.stream()
                .mapToInt(rules -> TextWidth.width(rules.name()))
                .max()
                .orElseThrow();
        all.forEach(rules -> out().println((TextWidth.padded(rules.name(), width + 2) + texts.about(rules)).strip()));
        return 0;
    }
}
