package tetris.cli;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.core.Setup;
import tetris.core.bot.OnePiecePlayer;
import tetris.core.bot.Player;
import tetris.core.bot.SearchPlayer;
import tetris.core.text.Messages;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.options.GameOptions;

@Command(name = "bot", description = "Let a bot play without a terminal, and print its means.")
final class BotCommand extends Subcommand {
    private static final int MAX_GAMES = 1_000_000;
    private static final long MAX_PIECES = 1_000_000_000_000L;
    private static final long DEFAULT_SEARCH_PIECES = 250;
    private static final long DEFAULT_OTHER_PIECES = 1_000_000;
    private static final Pattern SEARCH_WITH_NODES = Pattern.compile("search:([1-9]\\d{0,8})");

    private static final Map<String, Player> PLAYERS = Map.of(
            "search", SearchPlayer.STRONGEST, "bcts", OnePiecePlayer.BCTS, "dellacherie", OnePiecePlayer.DELLACHERIE);

    static final class PlayerNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return PLAYERS.keySet().stream().sorted().iterator();
        }
    }

    @Mixin
    private GameOptions game = new GameOptions();

    @Option(
            names = "--player",
            paramLabel = "PLAYER",
            completionCandidates = PlayerNames.class,
            description = "search (default, the strongest), search:NODES, bcts or dellacherie.")
    private String playerName = "search";

    @Option(names = "--games", paramLabel = "N", description = "How many games, on consecutive seeds (default: 4).")
    private int games = 4;

    @Option(
            names = "--pieces",
            paramLabel = "N",
            description = "The most pieces in a game (default: 250 for search and 1000000 for the others, plus"
                    + " plenty for a goal in rows).")
    private Optional<Long> pieces = Optional.empty();

    @Option(names = "--threads", paramLabel = "N", description = "How many games at once (default: all cores).")
    private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--json", description = "Print totals, means and standard errors as JSON.")
    private boolean json;

    @Override
    public Integer call() throws InterruptedException {
        Plan plan = game.plan();
        Setup setup = plan.setup();
        Player named = player();
        Player player = named instanceof SearchPlayer search ? plan.mode().suit(search) : named;
        checkCount("games", games, MAX_GAMES);
        checkCount("threads", threads, MAX_THREADS);
        pieces.ifPresent(given -> checkCount("pieces", given, MAX_PIECES));
        BotGames run = new BotGames(setup, player, games, pieces.orElse(defaultPieces(setup, player)));

        long start = System.nanoTime();
        List<BotGames.Outcome> outcomes;
        try (ProgressBar bar = ProgressBar.on(err())) {
            outcomes = run.play(threads, bar);
        }
        BotReport report = new BotReport(run, outcomes, (System.nanoTime() - start) / 1e9);
        out().println(json ? report.json() : report.text());
        return 0;
    }

    private Player player() {
        String name = playerName.strip().toLowerCase(Locale.ROOT);
        Matcher search = SEARCH_WITH_NODES.matcher(name);
        if (search.matches()) {
            return SearchPlayer.withNodes(Integer.parseInt(search.group(1)));
        }
        return Optional.ofNullable(PLAYERS.get(name))
                .orElseThrow(() -> new IllegalArgumentException(Messages.refusal(
                        "player", playerName, "one of: " + String.join(" ", new PlayerNames()) + " search:NODES")));
    }

    /** Good players never top out, so games need a limit. One piece for each cell of a goal is plenty to reach it. */
    private static long defaultPieces(Setup setup, Player player) {
        long goalCells = (long) Mode.lines(setup.goal()) * setup.rules().field().width();
        return goalCells + (player instanceof SearchPlayer ? DEFAULT_SEARCH_PIECES : DEFAULT_OTHER_PIECES);
    }
}
