package tetris.frontend.options;

import java.util.Optional;
import picocli.CommandLine.Option;
import tetris.frontend.Launch;
import tetris.frontend.look.Look;
import tetris.frontend.text.Language;

/** The options that override the look and language settings for one run. */
public final class DisplayOptions {
    @Option(
            names = "--look",
            paramLabel = "LOOK",
            completionCandidates = Choices.Looks.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    private Optional<String> look = Optional.empty();

    @Option(
            names = "--lang",
            paramLabel = "LANG",
            completionCandidates = Choices.Languages.class,
            description = "One of: ${COMPLETION-CANDIDATES} (default: the system's).")
    private Optional<String> language = Optional.empty();

    /** Makes the options at their defaults. */
    public DisplayOptions() {}

    /** Returns a launch with these options. */
    public Launch launch(Launch.Target target) {
        return new Launch(target, look.map(Look::checkName), language.map(DisplayOptions::language));
    }

    private static Language language(String tag) {
        return Language.of(tag).orElseThrow(() -> Choices.refusal("lang", tag, new Choices.Languages()));
    }
}
