package tetris.frontend.tbp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A bot that follows a script: one step for each {@code suggest}. A step is a way to misbehave, or moves such as
 * {@code T:north:4:0:none} joined by {@code +}. It logs its process id, any child's, and all that it is sent.
 */
public final class MockBot {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private MockBot() {}

    /** Returns the command that runs a script. */
    public static String command(Path log, String... steps) {
        return words(log, steps).stream().map(word -> '"' + word + '"').collect(Collectors.joining(" "));
    }

    /** Returns those of the bot and its children that still run. */
    public static List<ProcessHandle> stillRunning(Path log) throws IOException {
        return Files.readAllLines(log).stream()
                .filter(line -> line.matches("\\d+"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                // A process that has ended has no command, even before it is reaped.
                .filter(process -> process.info().command().isPresent())
                .toList();
    }

    private static List<String> words(Path log, String... steps) {
        String classes;
        try {
            classes = Path.of(MockBot.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
        List<String> words = new ArrayList<>(
                List.of(JAVA, "-XX:TieredStopAtLevel=1", "-cp", classes, MockBot.class.getName(), log.toString()));
        words.addAll(List.of(steps));
        return words;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path log = Path.of(args[0]);
        List<String> steps = new ArrayList<>(List.of(args).subList(1, args.length));
        note(log, ProcessHandle.current().pid());
        if (steps.remove("child")) {
            note(log, new ProcessBuilder(words(log, "mute")).start().pid());
        }
        if (steps.remove("heir")) {
            note(log, new ProcessBuilder(words(log, "mute")).inheritIO().start().pid());
        }
        if (steps.contains("mute")) {
            Thread.sleep(60_000);
        }
        System.out.println("{\"type\":\"info\"}");
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            note(log, line);
            if (line.contains("\"rules\"")) {
                System.out.println(
                        steps.contains("refuse")
                                ? "{\"type\":\"error\",\"reason\":\"unsupported_rules\"}"
                                : "{\"type\":\"ready\"}");
            } else if (line.contains("\"suggest\"")) {
                answer(steps.size() > 1 ? steps.remove(0) : steps.get(0));
            }
        }
    }

    private static void answer(String step) throws InterruptedException {
        switch (step) {
            case "exit" -> {
                System.err.println("starting\nout of ideas\n\tat a frame\nnote: run it again\n");
                System.exit(3);
            }
            case "hang" -> Thread.sleep(60_000);
            case "flood" -> System.out.print("{\"type\":\"chat\"}\n".repeat(100_000));
            case "long" -> System.out.print("x".repeat(3_000_000));
            case "junk" -> System.out.println("thinking hard");
            case "typo" -> System.out.println("{\"type\":\"suggestions\"}");
            case "bare" -> System.out.println("{\"type\":\"suggestion\"}");
            case "empty" -> System.out.println("{\"type\":\"suggestion\",\"moves\":[]}");
            case "noisy" -> {
                System.err.print("debug\n".repeat(50_000));
                System.out.print("\r\n{\"type\":\"chat\"}\r\n");
                answer("T:north:4:0:none");
            }
            default ->
                System.out.println(Stream.of(step.split("\\+"))
                        .map(move ->
                                "{\"location\":{\"type\":\"%s\",\"orientation\":\"%s\",\"x\":%s,\"y\":%s},\"spin\":\"%s\"}"
                                        .formatted((Object[]) move.split(":")))
                        .collect(Collectors.joining(",", "{\"type\":\"suggestion\",\"extra\":1,\"moves\":[", "]}")));
        }
    }

    private static void note(Path log, Object line) throws IOException {
        Files.writeString(log, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
