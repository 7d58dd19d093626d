package tetris.cli;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.core.Setup;
import tetris.core.bot.OnePiecePlayer;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.options.Commands;
import tetris.frontend.options.GameOptions;

@Command(name = "bot", description = "Let a bot play without a terminal, and print its means.")
final class BotCommand extends Subcommand {
    private static final long MAX_PIECES = 1_000_000_000_000L;
    private static final long DEFAULT_SEARCH_PIECES = 250;
    private static final long DEFAULT_OTHER_PIECES = 1_000_000;

    @Mixin
    private GameOptions game = new GameOptions();

    @Option(
            names = "--player",
            paramLabel = "PLAYER",
            completionCandidates = Entrant.BuiltInNames.class,
            description =
                    "search (default, the strongest), search:NODES, bcts, dellacherie, a difficulty, tbp:COMMAND or bot:NAME.")
    private String playerName = "search";

    @Option(names = "--games", paramLabel = "N", description = "How many games, on consecutive seeds (default: 4).")
    private int games = 4;

    @Option(
            names = "--pieces",
            paramLabel = "N",
            description =
                    "The most pieces in a game (default: 1000000 for a one-piece player and 250 for the others, plus"
                            + " plenty for a goal in rows).")
    private Optional<Long> pieces = Optional.empty();

    @Mixin
    private BotRunOptions options = new BotRunOptions();

    @Option(names = "--json", description = "Print totals, means and standard errors as JSON.")
    private boolean json;

    @Override
    public Integer call() throws InterruptedException {
        Plan plan = game.plan();
        Setup setup = plan.setup();
        Entrant player = Entrant.named(playerName, plan, options.thinkTime());
        checkCount("games", games, BotRunOptions.MAX_GAMES);
        int threads = options.threads();
        pieces.ifPresent(given -> checkCount("pieces", given, MAX_PIECES));
        BotGames run = new BotGames(setup, player, games, pieces.orElse(defaultPieces(setup, player)));

        long start = System.nanoTime();
        List<BotGames.Outcome> outcomes;
        try (ProgressBar bar = ProgressBar.on(err())) {
            outcomes = run.play(threads, bar);
        }
        for (int number = 0; number < games; number++) {
            String prefix = "game " + (number + 1) + ": " + playerName + " forfeits: ";
            outcomes.get(number).forfeit().ifPresent(reason -> Commands.complain(err(), prefix + reason));
        }
        BotReport report = new BotReport(run, outcomes, (System.nanoTime() - start) / 1e9);
        out().println(json ? report.json() : report.text());
        return 0;
    }

    /** Good players never top out, so games need a limit. One piece for each cell of a goal is plenty to reach it. */
    private static long defaultPieces(Setup setup, Entrant player) {
        long goalCells = (long) Mode.lines(setup.goal()) * setup.rules().field().width();
        boolean quick = player instanceof Entrant.BuiltIn ours && ours.player() instanceof OnePiecePlayer;
        return goalCells + (quick ? DEFAULT_OTHER_PIECES : DEFAULT_SEARCH_PIECES);
    }
}
