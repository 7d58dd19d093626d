package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.cli.Fuzzing.HOME;
import static tetris.cli.Fuzzing.TIME;
import static tetris.cli.Fuzzing.assertPrintable;
import static tetris.cli.Fuzzing.attempt;
import static tetris.cli.Fuzzing.bytes;
import static tetris.cli.Fuzzing.checkRecording;
import static tetris.cli.Fuzzing.files;
import static tetris.cli.Fuzzing.read;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.bot.SearchPlayer;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.InputWords;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.format.ReplayInputs;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.search.MoveGenerator;
import tetris.frontend.files.FileProblem;
import tetris.frontend.net.Failure;
import tetris.frontend.net.Message;
import tetris.frontend.net.MessageReader;
import tetris.frontend.replay.Playback;
import tetris.frontend.session.GameObserver;
import tetris.frontend.session.Tags;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.store.SettingsFile;
import tetris.frontend.tbp.TbpServer;
import tetris.frontend.tetrio.TetrioImport;

/**
 * Jazzer's targets: any text gives a value that can be used and written back, or one printable line of refusal. Each
 * runs only when it is named, as in {@code mvn -pl tetris-cli test -Dfuzz=rules}.
 */
class ParserFuzz {
    private static final List<Button> BUTTONS = List.of(Button.values());
    private static final Rules MODERN = Rules.named("guideline");
    private static final Rules FRAMED = Rules.named("nes");

    @TempDir
    static Path folder;

    static Stream<byte[]> rules() throws IOException {
        // A short file that changes one key is the quickest way into each part of the reader.
        Stream<String> variants = Rules.names().stream()
                .flatMap(name -> Rules.named(name).text().lines().map(line -> "base = " + name + "\n" + line));
        Stream<String> endless = Stream.of("field.width = 4\npieces = I\nshapes.I = ####");
        return Stream.concat(bytes(Stream.concat(variants, endless)), files("../examples"));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void rules(byte[] data) {
        read(data, text -> Rules.parse("fuzzed", text)).ifPresent(rules -> {
            assertThat(Rules.parse(rules.name(), rules.text())).isEqualTo(rules);
            Setup setup = Setup.of(rules, 1);
            MoveGenerator.of(rules)
                    .placements(setup.board(), rules.rotation().pieces().get(0));
            checkRecording(setup, randomInputs(new Random(data.length)));
        });
    }

    static Stream<byte[]> board() {
        return bytes(Stream.of(
                "ZZ........\nXZZ...XXXX\nXXXX.XXXXX\n",
                "\uFEFF#_#_\r\n\r\n iiii ",
                "```\n# A comment\n> 2 |G G . . |\n> 1 |G G G . |\n>   +--------+\n```",
                "| a | b | c | d |\n|---|---|---|---|\n| X | | X | X |",
                "[][] . .\n[][][] .",
                "⬛🟥🟥⬛\n🟥🟥⬛⬜",
                "0123456789\n1100111111"));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void board(byte[] data) {
        read(data, Board::parse).ifPresent(board -> {
            assertThat(Board.parse(board.toString())).isEqualTo(board);
        });
        read(data, text -> Setup.of(MODERN, 1).withBoard(MODERN.board(text)))
                .ifPresent(setup -> checkRecording(setup, List.of(Input.tap(Button.HARD_DROP))));
    }

    static Stream<byte[]> tetrio() throws IOException {
        String match = Files.readString(ImportCommandTest.MATCH);
        String league = "\"gincrease\": 0.5, \"garbageincrease\": 1, \"openerphase\": 14, \"allow180\": true, \"seed\"";
        return bytes(Stream.of(match, match.replace("\"seed\"", league), match.replace("\"sdf\": 6", "\"sdf\": 41")));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void tetrio(byte[] data) {
        read(data, TetrioImport::of).ifPresent(match -> {
            for (TetrioImport.Round round : match.rounds()) {
                round.players().forEach(Fuzzing::assertPrintable);
                assertThat(Replay.parse(round.replay().text())).isEqualTo(round.replay());
                round.replay().verify();
            }
            for (TetrioImport.LeftOut round : match.leftOut()) {
                assertThat(round.cause()).matches("(it|its|the game of) .*").hasSizeLessThan(500);
                assertPrintable(round.cause());
            }
        });
    }

    static Stream<byte[]> fumen() throws IOException {
        return bytes(
                vectors().map(vector -> vector.getAsJsonObject().get("input").getAsString()));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void fumen(byte[] data) {
        read(data, Fumen::decode).ifPresent(fumen -> {
            StringWriter json = new StringWriter();
            FumenJson.write(fumen.pages(), new PrintWriter(json));
            assertPrintable(json.toString().strip());
            assertThat(FumenJsonReader.read(json.toString())).isEqualTo(fumen);
            // A comment that was stored unescaped may be too long to store escaped.
            attempt(fumen, Fumen::encode)
                    .ifPresent(again -> assertThat(Fumen.decode(again)).isEqualTo(fumen));
        });
    }

    static Stream<byte[]> fumenJson() throws IOException {
        return bytes(vectors().map(JsonElement::toString));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void fumenJson(byte[] data) {
        read(data, FumenJsonReader::read)
                .ifPresent(fumen -> attempt(fumen, Fumen::encode)
                        .ifPresent(encoded ->
                                assertThat(stored(Fumen.decode(encoded))).isEqualTo(stored(fumen))));
    }

    /** Returns all of a fumen but its quiz flags, which follow from its comments whatever the JSON says. */
    private static List<FumenPage> stored(Fumen fumen) {
        List<FumenPage> pages = new ArrayList<>();
        for (FumenPage page : fumen.pages()) {
            Set<FumenPage.Flag> flags = new HashSet<>(page.flags());
            flags.remove(FumenPage.Flag.QUIZ);
            pages.add(new FumenPage(page.field(), page.garbage(), page.piece(), page.comment(), flags));
        }
        return pages;
    }

    static Stream<byte[]> replay() throws IOException {
        Replay game = Recording.start(Setup.of(FRAMED, 1))
                .play(randomInputs(new Random(1)))
                .replay();
        return Stream.concat(
                bytes(Stream.of(game.text(), game.against(game).text())),
                files(
                        "../tetris-core/src/test/resources/replays/1",
                        "../tetris-core/src/test/resources/replays/2",
                        HOME + "replays",
                        HOME + "unfinished"));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void replay(byte[] data) {
        read(data, Replay::parse).ifPresent(replay -> {
            assertThat(Replay.parse(replay.text())).isEqualTo(replay);
            attempt(replay, Tags::of);
            Replay viewable = replay.viewable();
            Playback playback = new Playback(viewable, GameObserver.NONE);
            playback.seekFraction(0.5, 0);
            assertThat(playback.last().pieces()).isEqualTo(viewable.landings().size());
        });
    }

    static Stream<byte[]> inputWords() {
        return bytes(Stream.of(
                "left right cw ccw 180 soft hard hold",
                "press:left wait:500ms\nrelease:left wait:3f garbage:4 wait:2.5s"));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void inputWords(byte[] data) {
        Rules rules = data.length % 2 == 0 ? MODERN : FRAMED;
        read(data, text -> InputWords.parse(text, rules.timing().rate()))
                .ifPresent(inputs -> checkRecording(Setup.of(rules, 1), inputs));
    }

    static Stream<byte[]> network() {
        return Stream.of(
                        new Message.Hello(Message.PROTOCOL, "K7M2QX", "Bob"),
                        new Message.Welcome(3, "Ann"),
                        new Message.Refused(Failure.Kind.WRONG_CODE, Message.PROTOCOL),
                        new Message.Start(3_000_000_000L, Setup.of(MODERN, 1)),
                        new Message.Pong(-7),
                        new Message.Inputs("=167,33,20,0,false,held,0 450 +L 600 -L *R C #4 D !"),
                        Message.Signal.PING)
                .map(message -> message.text().getBytes(StandardCharsets.UTF_8));
    }

    /** Each input is tried as the bytes of a connection, and as the text of one message. */
    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void network(byte[] data) {
        checkMessages(data);
        checkMessages(ByteBuffer.allocate(Integer.BYTES + data.length)
                .putInt(data.length)
                .put(data)
                .array());
    }

    private static void checkMessages(byte[] bytes) {
        MessageReader reader = new MessageReader(Channels.newChannel(new ByteArrayInputStream(bytes)), 0);
        attempt(reader, ParserFuzz::allMessages).orElse(List.of()).forEach(message -> {
            assertThat(Message.parse(message.text())).isEqualTo(message);
            if (message instanceof Message.Start start) {
                checkRecording(start.setup(), List.of(Input.tap(Button.HARD_DROP)));
            } else if (message instanceof Message.Inputs inputs) {
                attempt(inputs.tokens(), tokens -> ReplayInputs.parse(tokens, MODERN))
                        .ifPresent(read -> assertThat(ReplayInputs.parse(ReplayInputs.text(read), MODERN))
                                .isEqualTo(read));
            } else if (message instanceof Message.Hello hello) {
                assertPrintable(hello.name());
            } else if (message instanceof Message.Welcome welcome) {
                assertPrintable(welcome.name());
            }
        });
    }

    private static List<Message> allMessages(MessageReader reader) {
        List<Message> messages = new ArrayList<>();
        try {
            while (true) {
                reader.next(MessageReader.MAX_BYTES, 0).ifPresent(messages::add);
            }
        } catch (IOException end) {
            return messages;
        }
    }

    static Stream<byte[]> settings() {
        return bytes(Stream.concat(
                Setting.all().stream().map(setting -> setting.key() + " = " + Settings.DEFAULTS.text(setting) + "\n"),
                Stream.of(
                        "bot.mine = java 'My Bot.java'",
                        "das = 7.5f # fast",
                        "keys.cw = ← Num8 RShift",
                        "sdf = \"inf\"")));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void settings(byte[] data) throws IOException {
        Path path = Files.write(folder.resolve("settings.properties"), data);
        List<FileProblem> problems = new ArrayList<>();
        SettingsFile file = new SettingsFile(path, Setting.all(), problems::add);
        Settings loaded = file.load();
        loaded.handling(Profile.SOLO);
        problems.forEach(problem -> assertPrintable(problem.cause()));
        if (problems.isEmpty()) {
            file.save(loaded, Setting.all());
            Settings again = file.load();
            assertThat(problems).isEmpty();
            assertThat(Setting.all()).allMatch(setting -> again.get(setting).equals(loaded.get(setting)));
        }
    }

    static Stream<byte[]> tbp() {
        return bytes(Stream.of("""
                {"type":"start","hold":null,"queue":["T","I","O"],"combo":1,"back_to_back":true,\
                "randomizer":{"type":"seven_bag","bag_state":["L","S"]},\
                "board":[["G","G","G",null,null,null,"G","G","I","I"]]}
                {"type":"suggest"}
                {"type":"play","move":{"location":{"type":"T","orientation":"north","x":4,"y":0},"spin":"none"}}
                {"type":"new_piece","piece":"L"}
                {"type":"suggest"}
                {"type":"stop"}
                """));
    }

    /** Our bot reads the messages of a host. A host reads a bot's lines and moves with the same code. */
    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void tbp(byte[] data) {
        read(data, ParserFuzz::tbpAnswers)
                .ifPresent(answers -> assertThat(answers.lines())
                        .isNotEmpty()
                        .allSatisfy(line -> assertThat(JsonParser.parseString(line)
                                        .getAsJsonObject()
                                        .get("type")
                                        .getAsString())
                                .isIn("info", "ready", "suggestion")));
    }

    private static String tbpAnswers(String messages) {
        StringWriter answers = new StringWriter();
        try {
            new TbpServer(SearchPlayer.withNodes(50), answers).serve(new StringReader(messages), "fuzzed", "1");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return answers.toString();
    }

    /** Presses buttons, leaves some of them down, and then waits for as long as there is. */
    private static List<Input> randomInputs(Random random) {
        List<Input> inputs = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Button button = BUTTONS.get(random.nextInt(BUTTONS.size()));
            inputs.add(random.nextInt(4) == 0 ? Input.press(button) : Input.tap(button));
            inputs.add(random.nextInt(9) == 0 ? Input.garbage(2) : Input.ticks(random.nextInt(99)));
        }
        inputs.add(Input.ticks(Long.MAX_VALUE));
        return inputs;
    }

    private static Stream<JsonElement> vectors() throws IOException {
        String all = Files.readString(Path.of("src/test/resources/tetris/cli/fumen.json"));
        return JsonParser.parseString(all).getAsJsonObject().getAsJsonArray("vectors").asList().stream();
    }
}
