package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.format.FumenPage.Flag;
import tetris.core.testing.Games;

/** The command line's tests compare every page with the reference codec's. */
class FumenTest {
    /** It has a plus, a slash and a question mark. */
    private static final String DATA = "v115@vhCAgWeAl/+ACjuDfEXJYOBlfrHBhJEfE2/kVBlPZO?B1iAAAAAAAAA";

    private static FumenPage page(Board field, Optional<FumenPiece> piece, String comment, Set<Flag> flags) {
        return new FumenPage(field, Board.empty(10), piece, comment, flags);
    }

    @Test
    void aBoardGoesThereAndBack() {
        Board board = Board.parse("""
                XXXX......
                XXX...XXXX
                XXXX.XXXXX
                """);
        assertThat(Fumen.of(board).encode()).isEqualTo("v115@HhD8FeC8CeH8AeE8JeAgH");
        assertThat(Fumen.decode("v115@HhD8FeC8CeH8AeE8JeAgH").board()).isEqualTo(board);
    }

    @Test
    void otherPiecesTurnGrey() {
        assertThat(Fumen.decode(Fumen.of(Board.parse("PPUT......")).encode()).board())
                .hasToString("XXXT......\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://fumen.zui.jp/?%s",
                "<https://harddrop.com/fumen/?%s>",
                "(see %s) for the setup",
                "%s.",
                "Try %s, then mine",
                "%s!?",
                "\"%s\"",
                "`%s`",
                "**%s**",
                "||%s||",
                "[setup](https://x.org/?%s)",
                "「%s」です",
                "https://x.org/#?d=%s&amp;lng=en",
                "%s#top",
                "[fumen]%s[/fumen]",
                "[url=https://x.org/?%s]%s[/url]",
                "[https://x.org/?%s](https://x.org/?%s)",
                "[v115@vhCAg...](https://x.org/?%s)",
                "%s is great",
                "%s\nThanks, don't share $5",
                "%s TSD - by me",
                "%s? what",
                "%s -> mine",
                "看这个%s，很好",
                "%s？",
                "%s这个",
                "%s（开局）",
                "%s👍",
                "\uFEFF %s\r\n"
            })
    void isFoundInWhatSurroundsIt(String around) {
        assertThat(Fumen.decode(around.replace("%s", DATA)).encode()).isEqualTo(DATA);
    }

    @Test
    void survivesEncodingAndWrapping() {
        String encoded =
                DATA.replace("@", "%40").replace("+", "%2B").replace("/", "%2f").replace("?", "%3F");
        assertThat(List.of(
                        encoded,
                        encoded.replace("%", "%25") + "%26next=1",
                        DATA.replace("v115", "M115"),
                        DATA.replace("?", "?\r\n  "),
                        DATA.replace("?", "\n> > "),
                        DATA.replace("?", "%0A%20%E2%80%8B"),
                        DATA.replace("?", "\u00A0\u00AD")))
                .allSatisfy(text -> {
                    assertThat(Fumen.appearsIn(text)).isTrue();
                    assertThat(Fumen.decode(text).encode()).isEqualTo(DATA);
                });
    }

    @Test
    void dataIsNeverTakenForWordsWhereverItIsWrapped() {
        FumenPage page = page(Board.empty(10), Optional.empty(), "", FumenPage.USUAL_FLAGS);
        for (String data : List.of(DATA, new Fumen(Collections.nCopies(130, page)).encode())) {
            for (int at = "v115@".length(); at < data.length(); at++) {
                String wrapped = data.substring(0, at) + "\n" + data.substring(at);
                assertThat(Fumen.decode(wrapped).encode()).as(wrapped).isEqualTo(data);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            vhAAgH                  | there is no v115@ in 'vhAAgH'
            v114@vhAAgH             | 'v114@' is not accepted; expected v115@ or v110@
            v115@                   | page 1, after 0 digits: the data ends inside the page's field
            v115@vhAAg              | page 1, after 3 digits: the data ends inside the page's piece and flags
            v115@vhAAgWIABU4nDFa    | page 1, after 13 digits: the data ends inside the page's comment
            v115@vhAAgHAAvh         | page 2, after 8 digits: the field has a cell of no known kind
            v115@vhABgH             | page 1, after 6 digits: the I at 1,22 is outside the field
            v115@vhA///             | page 1, after 6 digits: the page has a flag that the format lacks
            v115@vhA$AgH            | after 3 digits: '$' is not one of a fumen's digits
            v115@vhAAgH.vhAAgH      | after 6 digits: '.' is not one of a fumen's digits
            v115@vhAAgH%1B[2J       | after 6 digits: '?' is not one of a fumen's digits
            v115@vhAAgH vhAAg       | page 2, after 9 digits: the data ends inside the page's piece and flags
            v115@vhGRQJKJJ          | page 3, after 9 digits: the data ends inside the page's piece and flags
            v115@vhAAgH...          | after 6 digits: the link was shortened; copy all of it
            v115@vhAAgH,v115@vhAVQJ | a second fumen follows; give one at a time
            """)
    void saysWhereTheDataWentWrong(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fumen.decode(text))
                .withMessage("fumen: " + message);
    }

    @Test
    void refusesWhatIsPastItsLimits() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fumen.of(Board.empty(12)))
                .withMessage("a fumen is 10 columns wide, and this board is 12");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fumen.of(Board.parse("X.........\n".repeat(24))))
                .withMessage("a fumen has at most 23 rows, and this board has 24");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        new Fumen(List.of(page(Board.empty(10), Optional.empty(), "é".repeat(1366), Set.of())))::encode)
                .withMessageContaining("page 1: the comment takes 4098");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fumen.decode("v115@" + "vhAAgH".repeat(Fumen.MAX_PAGES + 1)))
                .withMessageContaining("at most 50000 pages");
    }

    @Test
    void aQuizFollowsThePiecesThatLock() {
        FumenComment comment = FumenComment.stored("#Q=[](I)TO;#Q=[S](Z);done");
        List<String> shown = new ArrayList<>();
        for (char letter : "TLIOSZ".toCharArray()) {
            FumenPiece piece = new FumenPiece(letter, FumenPiece.Turn.SPAWN, 4, 0);
            comment = comment.after(page(Board.empty(10), Optional.of(piece), "", Set.of(Flag.LOCK)));
            shown.add(comment.text());
        }
        assertThat(shown)
                .containsExactly(
                        "#Q=[I](O);#Q=[S](Z);done",
                        "#Q=[I](O);#Q=[S](Z);done",
                        "#Q=[](O);#Q=[S](Z);done",
                        "#Q=[S](Z);done",
                        "#Q=[](Z);done",
                        "done");
    }

    @Property(seed = "1", tries = 100)
    void anyPagesGoThereAndBack(@ForAll long seed, @ForAll String comment) {
        Random random = new Random(seed);
        List<FumenPage> pages = new ArrayList<>();
        for (int i = random.nextInt(4); i >= 0; i--) {
            FumenPiece piece = new FumenPiece(
                    FumenPiece.LETTERS.charAt(random.nextInt(7)),
                    FumenLayout.TURNS.get(random.nextInt(4)),
                    2 + random.nextInt(6),
                    2 + random.nextInt(20));
            Set<Flag> flags = Stream.of(Flag.LOCK, Flag.RISE, Flag.MIRROR, Flag.COLORIZE)
                    .filter(flag -> random.nextBoolean())
                    .collect(Collectors.toSet());
            FumenPage page = new FumenPage(
                    board(random, random.nextInt(24)),
                    board(random, 1),
                    Optional.of(piece).filter(any -> random.nextBoolean()),
                    random.nextBoolean() ? comment : "%41 " + i,
                    flags);
            pages.addAll(Collections.nCopies(random.nextInt(10) == 0 ? 70 : 1, page));
        }
        assertThat(Fumen.decode(new Fumen(pages).encode()).pages()).isEqualTo(pages);
    }

    private static Board board(Random random, int rows) {
        StringBuilder text = new StringBuilder();
        for (int i = 1; i <= 10 * rows; i++) {
            text.append(FumenField.KINDS.charAt(random.nextInt(9))).append(i % 10 == 0 ? "\n" : "");
        }
        return Fumen.parseBoard(text.toString());
    }

    @Test
    void aGameHasAPageForEachLock() {
        String keys = "left left left hard right hard right right right right hard cw hard";
        Setup setup = Games.setup("guideline", "IIOS", "");
        Recording game = Recording.start(setup)
                .play(InputWords.parse(keys, setup.rules().timing().rate()));
        List<FumenPage> pages =
                Fumen.decode(Fumen.of(game.replay(Map.of())).encode()).pages();
        assertThat(pages).hasSize(5);
        assertThat(pages.get(4).field()).isEqualTo(game.state().board());
        assertThat(pages.get(2).field()).hasToString("IIIIIIII..\n");
        assertThat(pages.get(3).field()).hasToString("........OO\n");
        assertThat(pages.get(3).piece()).contains(new FumenPiece('S', FumenPiece.Turn.RIGHT, 4, 1));
    }
}
