package tetris.frontend.tbp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tetris.core.bot.Forfeit;
import tetris.core.text.Messages;

/**
 * A running bot. Each of its streams has a thread, so nothing that it does can block the caller past a time limit. It
 * and its children are ended by {@link #close}, when the JVM exits, or by the {@link Watchdog} if the JVM is killed.
 */
final class BotProcess implements AutoCloseable {
    /** The most unknown messages that may come in a row, and the most that may wait to be read by the bot. */
    private static final int MAX_MESSAGES = 1000;

    private static final int MAX_UNASKED = 10;
    private static final int MAX_ERROR_LINE = 200;
    private static final long WATCH_MILLIS = 250;
    private static final long EXIT_MILLIS = 200;

    /** The exit status of a program that Ctrl-C has ended. */
    private static final int INTERRUPTED = 130;

    /** Lines of standard error that name no cause: blank ones, a stack trace's frames, and Rust's note after a panic. */
    private static final Pattern NO_CAUSE = Pattern.compile("$|\\s|note: ");

    private final Process process;
    private final Set<ProcessHandle> children = ConcurrentHashMap.newKeySet();
    private final BlockingQueue<Message> outbox = new LinkedBlockingQueue<>(MAX_MESSAGES);

    /** The bot's answers. If its output fails or ends, the last entry throws the forfeit. */
    private final BlockingQueue<Supplier<Message>> inbox = new LinkedBlockingQueue<>();

    private final Thread killAtExit = new Thread(this::kill, "bot-exit");
    private final Watchdog watchdog = new Watchdog();
    private final Thread watcher;
    private final Thread writer;
    private final Thread errorReader;
    private volatile String lastError = "";

    /** The type of the last message, if it was ignored. A misspelt type looks like silence. */
    private volatile Optional<String> lastIgnored = Optional.empty();

    /** Starts a program, or throws an {@link IllegalArgumentException} that says why it cannot run. */
    BotProcess(BotProgram program) {
        try {
            process = new ProcessBuilder(program.words()).start();
        } catch (IOException e) {
            watchdog.close();
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*error[=:] ?\\d+,? ", "");
            throw new IllegalArgumentException(
                    "cannot run " + Messages.quoted(program.words().get(0)) + ": " + cause, e);
        }
        try {
            Runtime.getRuntime().addShutdownHook(killAtExit);
        } catch (IllegalStateException exiting) {
            kill();
        }
        writer = daemon("bot-input", this::write);
        errorReader = daemon("bot-errors", this::drainErrors);
        Thread reader = daemon("bot-output", this::read);
        daemon("bot-status", () -> awaitExit(reader));
        watcher = daemon("bot-children", this::watchChildren);
    }

    void send(Message message) {
        if (!outbox.offer(message)) {
            throw new Forfeit("it does not read its input");
        }
    }

    /** Waits for a message of one type. */
    Message await(String type, Duration limit) throws InterruptedException {
        Supplier<Message> next = null;
        // Waiting in slices keeps a stop by Ctrl-Z, which stops the bot too, from using up its time.
        for (long left = limit.toMillis(); next == null && left > 0; left -= WATCH_MILLIS) {
            next = inbox.poll(Math.min(left, WATCH_MILLIS), TimeUnit.MILLISECONDS);
        }
        if (next == null) {
            throw new Forfeit("it sent no '" + type + "' within " + limit.toMillis() + " ms"
                    + lastIgnored.map(BotProcess::ignoredNote).orElse(""));
        }
        Message message = next.get();
        if (message.type().equals("error")) {
            throw new Forfeit("it refused to play: " + Messages.quoted(message.text("reason")));
        } else if (!message.type().equals(type)) {
            throw new Forfeit("it sent '" + message.type() + "' in place of '" + type + "'");
        }
        return message;
    }

    /** Remembers the bot's children, which can no longer be found once it has exited. */
    synchronized void noteChildren() {
        children.removeIf(child -> !child.isAlive());
        if (process.isAlive()) {
            process.descendants().forEach(children::add);
        }
        watchdog.guard(
                Stream.concat(Stream.of(process.toHandle()), children.stream()).toList());
    }

    /** Asks the bot to quit, and kills it if it has not done so a moment later. */
    @Override
    public void close() {
        noteChildren();
        try {
            if (outbox.offer(Message.ofType("quit"))) {
                process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS);
            }
            kill();
            process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            kill();
            Thread.currentThread().interrupt();
        }
        writer.interrupt();
        watcher.interrupt();
        try {
            Runtime.getRuntime().removeShutdownHook(killAtExit);
        } catch (IllegalStateException exiting) {
            // The hook will find nothing left to kill.
        }
    }

    private void kill() {
        noteChildren();
        // Unlike the process's own method, its handle's does not wait to close a stream that is blocked.
        process.toHandle().destroyForcibly();
        for (ProcessHandle child : children) {
            List<ProcessHandle> grandchildren = child.descendants().toList();
            child.destroyForcibly();
            grandchildren.forEach(ProcessHandle::destroyForcibly);
        }
        watchdog.close();
    }

    private void watchChildren() throws InterruptedException {
        while (true) {
            noteChildren();
            Thread.sleep(WATCH_MILLIS);
        }
    }

    private void write() throws IOException, InterruptedException {
        try (Writer in = process.outputWriter(UTF_8)) {
            while (process.isAlive()) {
                in.write(outbox.take().line());
                in.flush();
            }
        }
    }

    private void read() throws InterruptedException {
        String reason;
        try (Reader out = process.inputReader(UTF_8)) {
            reason = readMessages(out) ? exitReason() : "it floods its output";
        } catch (IllegalArgumentException unreadable) {
            reason = String.valueOf(unreadable.getMessage());
        } catch (IOException closed) {
            reason = exitReason();
        }
        fail(reason);
    }

    /** The output of a bot that has exited does not end while its children hold it open. */
    private void awaitExit(Thread reader) throws InterruptedException {
        process.waitFor();
        reader.join(EXIT_MILLIS);
        fail(exitReason());
    }

    private void fail(String reason) {
        Forfeit forfeit = new Forfeit(reason);
        inbox.add(() -> {
            throw forfeit;
        });
    }

    /** Returns true at the end of the stream, and false if it is a flood. Messages of unknown types are ignored. */
    private boolean readMessages(Reader out) throws IOException {
        int ignored = 0;
        for (Optional<Message> next = Message.read(out); next.isPresent(); next = Message.read(out)) {
            Message message = next.get();
            boolean known = Set.of("info", "ready", "error", "suggestion").contains(message.type());
            ignored = known ? 0 : ignored + 1;
            lastIgnored = known ? Optional.empty() : Optional.of(message.type());
            if (ignored > MAX_MESSAGES || inbox.size() > MAX_UNASKED) {
                return false;
            } else if (known) {
                inbox.add(() -> message);
            }
        }
        return true;
    }

    private static String ignoredNote(String type) {
        return "; its last message had " + (type.isEmpty() ? "no type" : "the unknown type " + Messages.quoted(type));
    }

    private String exitReason() throws InterruptedException {
        if (!process.waitFor(2, TimeUnit.SECONDS)) {
            return "it closed its output";
        }
        errorReader.join(EXIT_MILLIS);
        if (process.exitValue() == INTERRUPTED) {
            // A terminal's Ctrl-C reaches this program too, which must hear of it before it counts a forfeit.
            Thread.sleep(EXIT_MILLIS);
        }
        return "it exited with status " + process.exitValue() + (lastError.isEmpty() ? "" : ": " + lastError);
    }

    /** A bot stops once this pipe is full. Its last line often says why it exited. */
    private void drainErrors() throws IOException {
        try (Reader errors = process.errorReader(UTF_8)) {
            StringBuilder line = new StringBuilder();
            for (int next = 0; next >= 0; ) {
                next = errors.read();
                if (next < 0 || next == '\n') {
                    lastError = NO_CAUSE.matcher(line).lookingAt()
                            ? lastError
                            : line.toString().strip();
                    line.setLength(0);
                } else if (line.length() < MAX_ERROR_LINE) {
                    line.append((char) next);
                }
            }
        }
    }

    private interface Task {
        void run() throws IOException, InterruptedException;
    }

    private static Thread daemon(String name, Task task) {
        Thread thread = new Thread(
                () -> {
                    try {
                        task.run();
                    } catch (IOException | InterruptedException ended) {
                        // The bot is gone, which the reader of its output reports.
                    }
                },
                name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
