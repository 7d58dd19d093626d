package tetris.cli;

import java.time.Duration;
import picocli.CommandLine.Option;
import tetris.core.text.Messages;
import tetris.frontend.tbp.TbpPlayer;

/** The options of the commands in which bots play many games. */
final class BotRunOptions {
    static final int MAX_GAMES = 1_000_000;
    private static final int MAX_THINK_MILLIS = 60_000;

    @Option(names = "--threads", paramLabel = "N", description = "How many games at once (default: all cores).")
    private int threads = Math.min(Subcommand.MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--think",
            paramLabel = "MS",
            description = "The wait before an outside bot is asked for each move (default: 100).")
    private long thinkMillis = TbpPlayer.DEFAULT_THINK_TIME.toMillis();

    int threads() {
        Subcommand.checkCount("threads", threads, Subcommand.MAX_THREADS);
        return threads;
    }

    Duration thinkTime() {
        if (thinkMillis < 0 || thinkMillis > MAX_THINK_MILLIS) {
            throw new IllegalArgumentException(Messages.refusal("think", thinkMillis, "0 to " + MAX_THINK_MILLIS));
        }
        return Duration.ofMillis(thinkMillis);
    }
}
