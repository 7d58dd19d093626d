package tetris.frontend.tbp;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tetris.core.Snapshot;
import tetris.core.bot.Forfeit;
import tetris.core.bot.Player;
import tetris.core.bot.Situation;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;

/**
 * An outside bot as the player of one game. Its program starts with the first move. Whatever the bot does wrong ends
 * the program and is thrown as a {@link Forfeit}.
 */
public final class TbpPlayer implements Player, AutoCloseable {
    /** How long a bot thinks about each piece, unless the user says otherwise. */
    public static final Duration DEFAULT_THINK_TIME = Duration.ofMillis(100);

    /** A pilot leaves a third of a piece's time for the plan, of which the messages and the keys need some. */
    private static final double THINKING_SHARE = 0.2;

    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(5);

    /** Starting may take this many times as long as an answer. */
    private static final int START_FACTOR = 3;

    /** A bot that is asked too early may have no move yet, so it is asked again. */
    private static final int MAX_ASKS = 20;

    private static final long RETRY_MILLIS = 50;

    /** Some bots think, and grow, until they are stopped. One that is not asked for this long is told to stop. */
    private static final long IDLE_SECONDS = 3;

    private static final int MAX_MOVES = 1000;

    private final BotProgram program;
    private final Duration thinkTime;
    private final Duration answerLimit;

    /** Guards the process apart from the conversation, so that closing never waits for a move. */
    private final Object lifecycle = new Object();

    private Optional<BotProcess> process = Optional.empty();
    private boolean closed;
    private boolean greeted;

    /** A forfeit from before the game, which the first move throws. */
    private Optional<Forfeit> earlyForfeit = Optional.empty();

    /** The position that the bot is thinking about, if it is. */
    private Optional<Snapshot> known = Optional.empty();

    private long movesAsked;

    public TbpPlayer(BotProgram program, Duration thinkTime) {
        this(program, thinkTime, ANSWER_LIMIT);
    }

    TbpPlayer(BotProgram program, Duration thinkTime, Duration answerLimit) {
        this.program = program;
        this.thinkTime = thinkTime;
        this.answerLimit = answerLimit;
    }

    /** Returns the default time for thinking, or less where that would hold up a live game at this pace. */
    public static Duration liveThinkTime(double piecesPerSecond) {
        long share = Math.round(1000 / piecesPerSecond * THINKING_SHARE);
        return Duration.ofMillis(Math.min(DEFAULT_THINK_TIME.toMillis(), share));
    }

    /** Returns whether the protocol can describe a game. */
    public static boolean canPlay(Rules rules) {
        boolean tetrominoes = rules.rotation().pieces().size() == Message.PIECES.length()
                && rules.rotation().pieces().stream()
                        .allMatch(piece ->
                                TbpMove.of(new Placement(piece, 0, 0, 0)).isPresent());
        return tetrominoes
                && rules.field().width() == TbpPosition.WIDTH
                && rules.controls().has(Button.HOLD);
    }

    /** Refuses rules that the protocol cannot describe. */
    public static void checkRules(Rules rules) {
        if (!canPlay(rules)) {
            throw new IllegalArgumentException("rules: a TBP bot needs 10 columns, the seven tetrominoes and hold");
        }
    }

    /**
     * Starts the program now, and waits until it is ready.
     *
     * @throws IllegalArgumentException if it cannot be run
     */
    public synchronized TbpPlayer started(Rules rules) {
        BotProcess bot = running();
        try {
            awaitInfo(bot);
            agreeOnRules(bot, rules);
        } catch (Forfeit fault) {
            earlyForfeit = Optional.of(fault);
        } catch (InterruptedException e) {
            throw stopped();
        }
        return this;
    }

    @Override
    public synchronized Placement choose(Situation situation) {
        try {
            return converse(situation);
        } catch (Forfeit | IllegalArgumentException fault) {
            close();
            throw new Forfeit(String.valueOf(fault.getMessage()));
        } catch (InterruptedException e) {
            throw stopped();
        }
    }

    /** Ends the program and its children, which may take a moment. Any thread may call it. */
    @Override
    public void close() {
        synchronized (lifecycle) {
            closed = true;
            process.ifPresent(BotProcess::close);
            process = Optional.empty();
        }
    }

    private static CancellationException stopped() {
        Thread.currentThread().interrupt();
        return new CancellationException("the game was stopped");
    }

    private BotProcess running() {
        synchronized (lifecycle) {
            if (closed) {
                throw new Forfeit("its program has ended");
            } else if (process.isEmpty()) {
                process = Optional.of(new BotProcess(program));
            }
            return process.get();
        }
    }

    private Placement converse(Situation situation) throws InterruptedException {
        if (earlyForfeit.isPresent()) {
            throw earlyForfeit.get();
        }
        Rules rules = situation.position().rules();
        BotProcess bot = running();
        if (!greeted) {
            awaitInfo(bot);
            agreeOnRules(bot, rules);
        }
        Snapshot now = situation.snapshot();
        long move = ++movesAsked;
        update(bot, rules, now);
        Thread.sleep(thinkTime.toMillis());
        Suggestion suggestion = ask(bot);
        Optional<Placement> choice = suggestion.firstAmong(situation.placements());
        if (choice.isEmpty()) {
            stop(bot);
            return suggestion.nearestOffered(situation);
        }
        bot.send(Message.ofType("play")
                .with("move", suggestion.nameOf(choice.get()).json()));
        known = Optional.of(TbpPosition.afterPlay(rules, now, choice.get()));
        CompletableFuture.delayedExecutor(IDLE_SECONDS, TimeUnit.SECONDS).execute(() -> stopIfIdle(bot, move));
        return choice.get();
    }

    private void awaitInfo(BotProcess bot) throws InterruptedException {
        bot.await("info", answerLimit.multipliedBy(START_FACTOR));
        bot.noteChildren();
    }

    private void agreeOnRules(BotProcess bot, Rules rules) throws InterruptedException {
        checkRules(rules);
        bot.send(Message.ofType("rules").with("randomizer", TbpPosition.randomizer(rules)));
        bot.await("ready", answerLimit.multipliedBy(START_FACTOR));
        greeted = true;
    }

    /** Sends only the new pieces where that is enough, so that the bot keeps its search. Garbage needs a new start. */
    private void update(BotProcess bot, Rules rules, Snapshot now) {
        Optional<Snapshot> before =
                known.filter(old -> old.board().colourless().equals(now.board().colourless())
                        && old.hold().equals(now.hold())
                        && now.queue().startsWith(old.queue()));
        if (before.isPresent()) {
            now.queue()
                    .chars()
                    .skip(before.get().queue().length())
                    .forEach(letter -> bot.send(Message.ofType("new_piece").with("piece", Character.toString(letter))));
        } else {
            stop(bot);
            bot.send(TbpPosition.start(rules, now));
        }
        known = Optional.of(now);
    }

    private Suggestion ask(BotProcess bot) throws InterruptedException {
        long deadline = System.nanoTime() + answerLimit.toNanos();
        for (int asks = 0; asks < MAX_ASKS && System.nanoTime() - deadline < 0; asks++) {
            bot.send(Message.ofType("suggest"));
            List<TbpMove> moves = bot.await("suggestion", answerLimit).list("moves").stream()
                    .limit(MAX_MOVES)
                    .map(TbpMove::read)
                    .toList();
            if (!moves.isEmpty()) {
                return new Suggestion(moves);
            }
            Thread.sleep(RETRY_MILLIS);
        }
        throw new Forfeit("it has no move");
    }

    private synchronized void stopIfIdle(BotProcess bot, long move) {
        try {
            if (move == movesAsked) {
                stop(bot);
            }
        } catch (Forfeit notReading) {
            // The next move meets the same fault, and reports it.
        }
    }

    private void stop(BotProcess bot) {
        if (known.isPresent()) {
            known = Optional.empty();
            bot.send(Message.ofType("stop"));
        }
    }
}
