package tetris.frontend.tbp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.bot.Autoplay;
import tetris.core.bot.Player;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Situation;
import tetris.core.rules.Randomizer;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;

class TbpServerTest {
    private static final Rules RULES = Rules.named("guideline");
    private static final Player PLAYER = SearchPlayer.withNodes(300);
    private static final String SUGGEST = Message.ofType("suggest").line();

    /** What the player was shown, each time that it chose. */
    private final List<Situation> seen = new ArrayList<>();

    private List<Message> answers(String input) throws IOException {
        return answers(new StringReader(input));
    }

    private List<Message> answers(Reader input) throws IOException {
        Player watched = situation -> {
            seen.add(situation);
            return PLAYER.choose(situation);
        };
        StringWriter out = new StringWriter();
        new TbpServer(watched, out).serve(input, "ours", "1");
        List<Message> answers = new ArrayList<>();
        for (String line : out.toString().lines().toList()) {
            answers.add(Message.read(new StringReader(line)).orElseThrow());
        }
        return answers;
    }

    private static String start(Board board, String queue) {
        return TbpPosition.start(RULES, Snapshot.of(board, queue, "")).line();
    }

    @Test
    void itFollowsAGameAndSuggestsWhatItsPlayerPlays() throws IOException {
        GameState game = Tetris.start(Setup.of(RULES, 3).withBoard(RULES.board("XXXXXXX..X\nXXXXXXX.XX")));
        StringBuilder input =
                new StringBuilder(TbpPosition.start(RULES, game.snapshot()).line());
        List<JsonElement> played = new ArrayList<>();
        List<String> bags = new ArrayList<>();
        while (game.pieces() < 40) {
            bags.add(game.snapshot().bag());
            Placement choice = PLAYER.choose(Situation.of(game));
            played.add(TbpMove.of(choice).orElseThrow().json());
            input.append(SUGGEST
                    + Message.ofType("play")
                            .with("move", played.get(played.size() - 1))
                            .line());
            boolean wasEmpty = game.hold().isEmpty();
            game = Autoplay.place(game, situation -> choice);
            for (char piece : game.snapshot()
                    .queue()
                    .substring(wasEmpty && game.hold().isPresent() ? 4 : 5)
                    .toCharArray()) {
                input.append(Message.ofType("new_piece")
                        .with("piece", String.valueOf(piece))
                        .line());
            }
        }
        assertThat(game.lines()).isPositive();
        assertThat(answers(input.toString()).stream()
                        .skip(1)
                        .map(answer -> answer.list("moves").get(0)))
                .isEqualTo(played);
        assertThat(seen).extracting(situation -> situation.snapshot().bag()).isEqualTo(bags);
    }

    @Test
    void itCountsOnNoBagThatTheHostDoesNotState() throws IOException {
        Message start = TbpPosition.start(RULES, Snapshot.of(Board.empty(10), "TIO", ""));
        answers(start.with("randomizer", Message.ofType("uniform").json()).line() + SUGGEST);
        assertThat(seen.get(0).position().rules().deal().randomizer()).isNotInstanceOf(Randomizer.Bag.class);
    }

    @Test
    void itSearchesWhileTheHostIsSilentAndOnlyOnceForAPosition() throws IOException {
        String play = Message.ofType("play")
                .with("move", new TbpMove('T', 0, 4, 0, Spin.NONE).json())
                .line();
        String newPiece = Message.ofType("new_piece").with("piece", "L").line();
        answers(new StringReader(start(Board.empty(10), "TIO") + SUGGEST + SUGGEST + play + newPiece) {
            @Override
            public boolean ready() {
                return false;
            }
        });
        assertThat(seen).extracting(situation -> situation.snapshot().queue()).containsExactly("TIO", "IOL");
    }

    @Test
    void everyNameOfAPlaceHasItsCells() {
        for (char letter : Message.PIECES.toCharArray()) {
            for (int turns = 0; turns < 4; turns++) {
                TbpMove move = new TbpMove(letter, turns, 4, 5, Spin.NONE);
                assertThat(move.placement(RULES).cells()).isEqualTo(move.cells());
            }
        }
    }

    @Test
    void itIgnoresWhatItCannotUseAndStopsAtQuit() throws IOException {
        String input = "\n{\"type\":\"new\"}\r\n" + SUGGEST + "{\"type\":\"rules\"}\n{\"type\":\"quit\"}\nnot read";
        assertThat(answers(input)).extracting(Message::type).containsExactly("info", "ready");
    }

    @Test
    void itGivesUpWithNoMovesAndPlaysOnlyPiecesThatItWasShown() throws IOException {
        Board full = RULES.board("XXXXXXXXX.\n".repeat(24));
        List<Message> answers = answers(start(full, "TI")
                + SUGGEST
                + start(Board.empty(10), "")
                + SUGGEST
                + start(Board.empty(10), "S")
                + SUGGEST);
        assertThat(answers.get(1).list("moves")).isEmpty();
        assertThat(answers.get(2).list("moves")).isEmpty();
        assertThat(TbpMove.read(answers.get(3).list("moves").get(0)).letter()).isEqualTo('S');
    }

    @Test
    void aBadMessageIsRefusedByItsKey() {
        assertThatThrownBy(() -> answers("{\"type\":\"start\"}"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith("board:");
    }
}
