package tetris.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import tetris.core.format.Replay;
import tetris.frontend.options.Commands;
import tetris.frontend.session.Tags;
import tetris.frontend.tetrio.TetrioImport;

/** Reads the replays that a command is given. A file is one of ours, or one of TETR.IO's with all its rounds. */
final class ReplayFiles {
    @Option(
            names = "--round",
            paramLabel = "N",
            description = "Take only this round of a TETR.IO file, counted from 1.")
    private Optional<Integer> round = Optional.empty();

    /**
     * The rounds of one file.
     *
     * @param replays at least one
     * @param complete whether none of those that were asked for is left out
     */
    record Rounds(List<Replay> replays, boolean complete) {}

    /** Returns the chosen round, or else all of them. It warns of each that is left out. */
    Rounds read(Path file, PrintWriter err) {
        return Subcommand.parse(
                file,
                Replay.MAX_LENGTH,
                text -> TetrioImport.looksLikeOne(text) ? choose(TetrioImport.of(text), err) : ours(text));
    }

    private Rounds ours(String text) {
        Replay replay = Replay.parse(text);
        Tags.of(replay); // It refuses tags that cannot be read.
        if (round.isPresent()) {
            throw new IllegalArgumentException("--round: only a TETR.IO file has several rounds");
        }
        return new Rounds(List.of(replay), true);
    }

    private Rounds choose(TetrioImport match, PrintWriter err) {
        int count = match.rounds().size() + match.leftOut().size();
        round.ifPresent(number -> Subcommand.checkCount("--round", number, count));
        List<Replay> chosen = match.rounds().stream()
                .filter(each -> isChosen(each.number()))
                .map(TetrioImport.Round::replay)
                .toList();
        List<String> causes = match.leftOut().stream()
                .filter(each -> isChosen(each.number()))
                .map(TetrioImport.LeftOut::message)
                .toList();
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException(causes.get(0));
        }
        causes.forEach(cause -> Commands.complain(err, cause));
        return new Rounds(chosen, causes.isEmpty());
    }

    private boolean isChosen(int number) {
        return round.orElse(number) == number;
    }
}
