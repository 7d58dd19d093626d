package tetris.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.bot.Contender;
import tetris.core.bot.Duel;
import tetris.core.bot.Pilot;
import tetris.core.bot.Player;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.files.TextFiles;
import tetris.frontend.options.Commands;
import tetris.frontend.options.GameOptions;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Tags;

@Command(name = "duel", description = "Let two bots play each other, and print which is stronger.")
final class DuelCommand extends Subcommand {
    private static final int MAX_SECONDS = 86_400;
    private static final int MAX_ELO = 1000;

    @Parameters(
            index = "0..1",
            arity = "2",
            paramLabel = "PLAYER",
            completionCandidates = Entrant.BuiltInNames.class,
            description = "A difficulty, search, search:NODES, bcts, dellacherie, tbp:COMMAND or bot:NAME.")
    private List<String> names = new ArrayList<>();

    @Mixin
    private GameOptions game = new GameOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games; each seed is played from both sides (default: 20, or 10000 with --sprt).")
    private Optional<Integer> games = Optional.empty();

    @Option(
            names = "--pace",
            paramLabel = "PPS",
            description = "Both players' pieces a second (default: a difficulty's own, and 2 for the others).")
    private Optional<Double> pace = Optional.empty();

    @Option(names = "--limit", paramLabel = "SECONDS", description = "The game time that makes a draw (default: 600).")
    private int limit = 600;

    @Option(names = "--sprt", description = "Stop once it is clear whether the first leads by --elo0 or by --elo1.")
    private boolean sprt;

    @Option(names = "--elo0", paramLabel = "N", description = "The lower Elo difference; implies --sprt (default: 0).")
    private Optional<Integer> elo0 = Optional.empty();

    @Option(
            names = "--elo1",
            paramLabel = "N",
            description = "The higher Elo difference; implies --sprt (default: 50).")
    private Optional<Integer> elo1 = Optional.empty();

    @Option(names = "--replays", paramLabel = "FOLDER", description = "Keep each game's replay there.")
    private Optional<Path> folder = Optional.empty();

    @Mixin
    private BotRunOptions run = new BotRunOptions();

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() throws InterruptedException {
        Plan plan = game.plan(Mode.VERSUS);
        if (plan.mode() != Mode.VERSUS) {
            throw new IllegalArgumentException("mode: a duel is always versus; 'tetris bot' plays the other modes");
        }
        List<Entrant> players = names.stream()
                .map(name -> Entrant.named(name, plan, run.thinkTime()))
                .map(player -> pace.map(player::withPace).orElse(player))
                .toList();
        Optional<DuelReport.Sprt> test = test();
        int count = games.orElse(test.isPresent() ? 10_000 : 20);
        int threads = run.threads();
        checkCount("games", count, BotRunOptions.MAX_GAMES);
        checkCount("limit", limit, MAX_SECONDS);
        folder.ifPresent(path -> prepare(path, plan, count));

        DuelReport report = new DuelReport(names, players, plan.setup(), test);
        long start = System.nanoTime();
        StopSignals signals = StopSignals.catching();
        try (signals;
                ProgressBar bar = ProgressBar.on(err())) {
            GamePool.play(
                    count,
                    threads,
                    number -> play(setup(plan, number), sides(players, number)),
                    played -> {
                        checkNotStopped(signals);
                        Duel duel = played.duel();
                        int number = report.games();
                        tellForfeits(duel, number, bar);
                        folder.ifPresent(path -> keep(duel, plan, sides(players, number), file(path, plan, number)));
                        report.add(played);
                        return !report.isDecided();
                    },
                    () -> {
                        checkNotStopped(signals);
                        bar.show((double) report.games() / count, report.standing());
                    });
        } catch (CancellationException stopped) {
            report.markInterrupted();
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (report.games() == 0) {
            Commands.complain(err(), "interrupted before the first game had ended");
        } else {
            out().println(json ? report.json(seconds) : report.text(seconds));
        }
        out().flush();
        return signals.status().orElse(0);
    }

    private static void checkNotStopped(StopSignals signals) {
        if (signals.status().isPresent()) {
            throw new CancellationException();
        }
    }

    private Optional<DuelReport.Sprt> test() {
        DuelReport.Sprt test = new DuelReport.Sprt(elo0.orElse(0), elo1.orElse(50));
        if (test.elo0() < -MAX_ELO || test.elo0() >= test.elo1() || test.elo1() > MAX_ELO) {
            throw new IllegalArgumentException("sprt: expected --elo0 below --elo1, both from -1000 to 1000");
        }
        return Optional.of(test).filter(any -> sprt || elo0.isPresent() || elo1.isPresent());
    }

    private static Setup setup(Plan plan, int number) {
        Setup setup = plan.setup().withSeed(plan.setup().seed() + number / 2);
        return plan.pattern().map(pattern -> pattern.deal(setup)).orElse(setup);
    }

    /** Returns a game's players, from the left. */
    private static List<Entrant> sides(List<Entrant> players, int number) {
        return Stream.of(Side.values())
                .map(side -> players.get(DuelReport.player(number, side)))
                .toList();
    }

    private DuelReport.Game play(Setup setup, List<Entrant> sides) {
        Entrant left = sides.get(0);
        Entrant right = sides.get(1);
        return left.play(one -> right.play(other -> {
            TimedPlayer leftPlayer = new TimedPlayer(one);
            TimedPlayer rightPlayer = new TimedPlayer(other);
            Duel duel = Duel.play(
                    setup, contender(leftPlayer, left), contender(rightPlayer, right), Duration.ofSeconds(limit));
            return new DuelReport.Game(duel, Map.of(Side.LEFT, leftPlayer.total(), Side.RIGHT, rightPlayer.total()));
        }));
    }

    private static Contender contender(Player player, Entrant entrant) {
        return Contender.of(
                GamePool.stoppable(player), new Pilot(entrant.participant().pace()));
    }

    private void tellForfeits(Duel duel, int number, ProgressBar bar) {
        for (Side side : Side.values()) {
            if (duel.forfeits().containsKey(side)) {
                bar.close();
                String name = names.get(DuelReport.player(number, side));
                Commands.complain(
                        err(),
                        "game " + (number + 1) + ": " + name + " forfeits: "
                                + duel.forfeits().get(side));
            }
        }
    }

    private static Path file(Path folder, Plan plan, int number) {
        return folder.resolve(
                String.format(Locale.ROOT, "duel-%d-%04d.replay", plan.setup().seed(), number + 1));
    }

    /** Refuses a folder before any game is played, and not after an hour of them. */
    private static void prepare(Path folder, Plan plan, int count) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IllegalArgumentException(folder + ": not a folder");
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new IllegalArgumentException(folder + ": " + TextFiles.cause(e), e);
        }
        for (int number = 0; number < count; number++) {
            if (Files.exists(file(folder, plan, number))) {
                throw new IllegalArgumentException(file(folder, plan, number) + ": already there; name another folder");
            }
        }
    }

    private static void keep(Duel duel, Plan plan, List<Entrant> sides, Path file) {
        Tags tags = new Tags(
                plan.mode(),
                sides.stream().<Participant>map(Entrant::participant).toList(),
                MatchScore.SINGLE_ROUND,
                Instant.now(),
                false,
                Duration.ZERO,
                duel.forfeits());
        try {
            TextFiles.write(file, duel.recording().replay(tags.asMap()).text());
        } catch (IOException e) {
            throw new IllegalStateException(file + ": " + TextFiles.cause(e), e);
        }
    }
}
