package tetris.frontend.tbp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.bot.Autoplay;
import tetris.core.bot.Forfeit;
import tetris.core.bot.Pilot;
import tetris.core.bot.Situation;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;

@Timeout(120)
class TbpPlayerTest {
    private static final Rules RULES = Rules.named("guideline");
    private static final Setup SETUP = Setup.of(RULES, 1).withQueue("TIOLJSZTIOLJSZ");

    @TempDir
    Path folder = Path.of("");

    private Path log() {
        return folder.resolve("a log");
    }

    private TbpPlayer bot(String... steps) {
        return new TbpPlayer(BotProgram.parse(MockBot.command(log(), steps)), Duration.ZERO, Duration.ofSeconds(30));
    }

    private List<Message> sent() throws IOException {
        List<Message> messages = new ArrayList<>();
        for (String line : Files.readAllLines(log())) {
            if (line.startsWith("{")) {
                messages.add(Message.read(new StringReader(line)).orElseThrow());
            }
        }
        return messages;
    }

    private void awaitNoProcess() throws IOException, InterruptedException {
        while (!MockBot.stillRunning(log()).isEmpty()) {
            Thread.sleep(20);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            exit                | it exited with status 3: out of ideas
            flood               | it floods its output
            long                | message: longer than
            junk                | 'thinking hard'
            empty               | it has no move
            refuse              | it refused to play: 'unsupported_rules'
            T:north:4:7:none    | it made an illegal move: T north at 4,7, with T in play, hold empty and I next
            Z:north:4:0:none    | it made an illegal move: Z north at 4,0
            bare                | moves: missing or null; expected a list
            T:up:4:0:none       | orientation: 'up'
            """)
    void aBotThatMisbehavesForfeitsAndIsEnded(String step, String reason) throws Exception {
        assertThatThrownBy(() -> Autoplay.play(SETUP, bot(step), 1))
                .isInstanceOf(Forfeit.class)
                .hasMessageContaining(reason);
        awaitNoProcess();
    }

    @ParameterizedTest
    @CsvSource({"hang", "mute"})
    void everyWaitHasALimit(String step) {
        TbpPlayer bot =
                new TbpPlayer(BotProgram.parse(MockBot.command(log(), step)), Duration.ZERO, Duration.ofMillis(400));
        assertThatThrownBy(() -> Autoplay.play(SETUP, bot, 1)).hasMessageMatching("it sent no '\\w+' within \\d+ ms");
    }

    @ParameterizedTest
    @CsvSource({"exit", "junk"})
    @Timeout(45) // The child would end by itself after a minute.
    void itsChildrenEndWithIt(String step) throws Exception {
        assertThatThrownBy(() -> Autoplay.play(SETUP, bot("child", step), 1)).isInstanceOf(Forfeit.class);
        awaitNoProcess();
    }

    @Test
    void anExitIsSeenWhileAChildHoldsTheOutput() throws Exception {
        assertThatThrownBy(() -> Autoplay.play(SETUP, bot("heir", "exit"), 1))
                .hasMessageStartingWith("it exited with status 3");
        awaitNoProcess();
    }

    @Test
    void aTimeoutNamesTheTypeThatWasIgnored() throws InterruptedException {
        try (BotProcess bot = new BotProcess(BotProgram.parse(MockBot.command(log(), "typo")))) {
            bot.await("info", Duration.ofSeconds(30));
            bot.send(Message.ofType("suggest"));
            String reason = "";
            while (!reason.contains(";")) {
                reason = catchThrowableOfType(Forfeit.class, () -> bot.await("suggestion", Duration.ofMillis(50)))
                        .reason();
            }
            assertThat(reason).endsWith("50 ms; its last message had the unknown type 'suggestions'");
        }
    }

    @Test
    void anIllegalMoveNamesThePieceInHold() {
        assertThatThrownBy(() -> Autoplay.play(SETUP.withHold("L"), bot("Z:north:4:0:none"), 1))
                .hasMessageEndingWith("with T in play, L in hold");
    }

    @Test
    void aBotThatIsStartedEarlyForfeitsAtItsFirstMove() {
        TbpPlayer bot = bot("refuse").started(RULES);
        assertThatThrownBy(() -> Autoplay.play(SETUP, bot, 1))
                .isInstanceOf(Forfeit.class)
                .hasMessageContaining("refused");
    }

    /** Hosts a bot that has a child. Both ignore the end of their input. */
    static final class Host {
        private Host() {}

        public static void main(String[] args) throws InterruptedException, IOException {
            BotProcess bot = new BotProcess(BotProgram.parse(MockBot.command(Path.of(args[0]), "child", "hang")));
            bot.await("info", Duration.ofSeconds(30));
            bot.noteChildren();
            bot.send(Message.ofType("suggest"));
            while (!Files.readString(Path.of(args[0])).contains("suggest")) {
                Thread.sleep(20);
            }
            System.out.println("hosting");
            Thread.sleep(60_000);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(45) // The bot would end by itself after a minute.
    void aBotAndItsChildEndWhenTheHostIsKilled() throws Exception {
        String classes =
                System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
        Process host = new ProcessBuilder(MockBot.JAVA, "-cp", classes, Host.class.getName(), log().toString()).start();
        try {
            assertThat(host.inputReader(UTF_8).readLine()).isEqualTo("hosting");
            assertThat(MockBot.stillRunning(log())).hasSizeGreaterThan(1);
        } finally {
            host.destroyForcibly();
        }
        awaitNoProcess();
    }

    @ParameterizedTest
    @CsvSource({
        "noisy",
        "empty empty T:north:4:0:none",
        "T:north:4:0:full",
        "Z:north:4:0:none+T:north:4:0:none",
        "T:north:1:0:full+T:north:4:0:none"
    })
    void quirksAreForgiven(String script) {
        try (TbpPlayer bot = bot(script.split(" "))) {
            assertThat(Autoplay.play(SETUP, bot, 1).board()).isEqualTo(RULES.board("....T.....\n...TTT...."));
        }
    }

    @Test
    void theSpinThatTheBotNamesIsPlayed() {
        Setup slot = SETUP.withBoard(RULES.board("XX........\nX...XXXXXX\nXX.XXXXXXX"));
        try (TbpPlayer bot = bot("T:south:2:1:full+T:south:2:1:none")) {
            assertThat(bot.choose(Situation.of(Tetris.start(slot))).spin()).isEqualTo(Spin.FULL);
        }
    }

    @Test
    void aFirstHoldBringsTwoNewPiecesAndAChangedBoardANewStart() throws IOException {
        try (TbpPlayer bot = bot("I:south:2:0:none", "O:north:8:0:none", "T:north:4:1:none")) {
            assertThat(Autoplay.play(SETUP, bot, 2).board()).isEqualTo(RULES.board("........OO\nIIII....OO"));
            Autoplay.play(SETUP.withBoard(RULES.board("XXXXXXXXX.")).withCombo(2), bot, 1);
        }
        List<Message> sent = sent();
        assertThat(sent.stream().map(Message::type))
                .startsWith("rules start suggest play new_piece new_piece suggest play stop start suggest".split(" "));
        assertThat(sent.get(1).get("queue")).hasToString("[\"T\",\"I\",\"O\",\"L\",\"J\",\"S\"]");
        assertThat(sent.get(1).object("randomizer").list("bag_state")).isNotEmpty();
        assertThat(sent.get(3).object("move").object("location").text("orientation"))
                .isEqualTo("south");
        assertThat(sent.get(4).text("piece") + sent.get(5).text("piece")).isEqualTo("ZT");
        assertThat(sent.get(9).number("combo")).isEqualTo(2);
        assertThat(sent.get(9).list("board")).hasSize(40).first().hasToString("[" + "\"G\",".repeat(9) + "null]");
    }

    @Test
    void aLegalMoveThatGravityForbidsIsNoForfeit() {
        GameState fast = Tetris.start(SETUP.withLevel(20).withBoard(RULES.board("..X.......\n".repeat(12))));
        try (TbpPlayer bot = bot("T:east:0:1:none")) {
            assertThat(new Pilot(2).plan(fast, bot).orElseThrow().target().left())
                    .isEqualTo(3);
        }
    }

    @Test
    void aCommandIsSplitAndNeverExpanded() {
        assertThat(BotProgram.parse(" 'my bot' --x=\"a b\" $HOME;* C:\\it's").words())
                .containsExactly("my bot", "--x=a b", "$HOME;*", "C:\\it's");
    }
}
