package tetris.cli;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.core.text.Messages;
import tetris.core.text.Names;
import tetris.frontend.Home;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.files.TextFiles;
import tetris.frontend.mistakes.Deck;
import tetris.frontend.options.Commands;
import tetris.frontend.replay.MatchReview;
import tetris.frontend.replay.Sides;
import tetris.frontend.session.Tags;
import tetris.frontend.store.DeckFolder;

@Command(name = "review", description = "Print the bot's verdict on a game, or on all the rounds of a match.")
final class ReviewCommand extends Subcommand {
    /** Bounds the memory, since each verdict keeps its board in case it is drawn among the worst. */
    private static final int MAX_PIECES = 25_000;

    @Option(
            names = "--side",
            paramLabel = "SIDE",
            description = "Whom to review in a match: left or 1, right or 2, or a player's name.")
    private Optional<String> side = Optional.empty();

    @Option(names = "--json", description = "Print the verdicts as JSON.")
    private boolean json;

    @Mixin
    private ReplayFiles reader = new ReplayFiles();

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A replay, the rounds of a match, or a TETR.IO file. A - reads standard input.")
    private List<Path> files = new ArrayList<>();

    @Override
    public Integer call() {
        List<Replay> rounds = new ArrayList<>();
        long pieces = 0;
        for (Path file : files) {
            for (Replay stored : reader.read(file, err()).replays()) {
                pieces += Math.max(
                        stored.landings().size(),
                        stored.opponent().map(other -> other.landings().size()).orElse(0));
                Messages.checkLimit("a game to review", pieces, MAX_PIECES, "pieces");
                rounds.add(stored.viewable());
            }
        }
        Replay first = rounds.get(0);
        Side chosen = side.map(word -> side(Tags.of(first), word)).orElseGet(() -> Sides.first(first));
        MatchReview review;
        try (ProgressBar bar = ProgressBar.on(err())) {
            review = MatchReview.of(rounds, chosen, done -> {
                bar.show(done);
                return true;
            });
        }
        String player = first.opponent().isPresent() ? name(Tags.of(first), chosen) : "";
        out().println(
                        json
                                ? PrintableJson.of(ReviewJson.of(review, player))
                                : new ReviewText(review, player, texts()).text());
        if (Deck.takes(first, chosen) && !review.worst().isEmpty()) {
            collect(review, Tags.of(first).mode());
        }
        return 0;
    }

    /** Puts the worst moments into the player's deck. The review is of use without that, so a failure only warns. */
    private void collect(MatchReview review, Mode mode) {
        try {
            new DeckFolder(Home.of(System.getenv()), this::warn).add(review.worst(), mode, Instant.now());
            if (!json) {
                out().println("\n" + texts().get("mistakes.command"));
            }
        } catch (IllegalStateException noHome) {
            Commands.complain(err(), TextFiles.cause(noHome));
        }
    }

    /** A position comes before a name, so that either side can be chosen whatever the players are called. */
    private static Side side(Tags tags, String word) {
        List<String> choices = new ArrayList<>();
        for (Side each : tags.sides()) {
            if (word.equalsIgnoreCase(Names.of(each)) || word.equals(each == Side.LEFT ? "1" : "2")) {
                return each;
            }
            choices.addAll(List.of(Names.of(each), name(tags, each)));
        }
        return tags.sides().stream()
                .filter(each -> word.equalsIgnoreCase(name(tags, each)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(Messages.refusal(
                        "--side",
                        word,
                        "one of: "
                                + String.join(", ", choices.stream().distinct().toList()))));
    }

    /** Returns a person's name or a bot's level. A person without a name is called by their side. */
    private static String name(Tags tags, Side side) {
        if (tags.participant(side) instanceof Participant.Person person) {
            return person.name().isEmpty() ? Names.of(side) : person.name();
        }
        return tags.participant(side).word();
    }
}
