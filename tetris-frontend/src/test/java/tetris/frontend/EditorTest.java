package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.FumenPiece;
import tetris.core.rules.Rules;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Toolbox;

class EditorTest {
    @TempDir
    Path home;

    static List<String> games() {
        return Rules.names();
    }

    @Test
    void aDragPaintsTheCellsThatItSkipsAndIsOneUndo() {
        Driver driver = editor("");
        drag(driver, false, 0, 0, 30, 0);
        drag(driver.tap("3"), false, 0, 1, 2, 1, 2, 2);
        assertThat(driver.stack()).isEqualTo("..T.......\nTTT.......\nXXXXXXXXXX\n");
        drag(driver, true, 4, 0, 6, 0);
        // A stroke that begins on its own colour erases.
        drag(driver, false, 0, 1, 0, 0);
        assertThat(driver.stack()).isEqualTo("..T.......\n.TT.......\n.XXX...XXX\n");
        assertThat(driver.tap("U U U").stack()).isEqualTo("XXXXXXXXXX\n");
        assertThat(driver.tap("Y").stack()).isEqualTo("..T.......\nTTT.......\nXXXXXXXXXX\n");
        drag(driver, false, -1, 5, 5, 5);
        assertThat(driver.stack().lines()).hasSize(3);
    }

    @Test
    void theKeysPaintAndChangeRows() {
        Driver driver = editor("").tap("Right F Up 4 Enter Right Right Up Enter Right");
        assertThat(driver.stack()).isEqualTo("...L......\n.LLL......\nX.XXXXXXXX\n");
        assertThat(driver.tap("Down I").stack()).isEqualTo("...L......\n.LLL......\n..........\nX.XXXXXXXX\n");
        assertThat(driver.tap("D Left Delete Down Space").stack()).isEqualTo("...L......\n.LL.......\nX.XLXXXXXX\n");
        driver.tap("X").press("Space").tap("Right Right").release("Space").tap("Right");
        assertThat(driver.stack()).isEqualTo("...LLL....\n");
    }

    @Test
    void theMouseDoesNotDragThePen() {
        Driver driver = editor("").tap("Enter").send(new Gesture.Paint(20, 9, false, true));
        assertThat(driver.tap("Right").stack()).isEqualTo("XX........\n");
    }

    @Test
    void aSavedQueueFromPlayKeepsItsBagsWhole() {
        answer(editor("--queue SZTIOL --bag SZJ"), "S", "a").choose("Save");
        Driver driver = editor("").tap("L").choose("a").tap("E");
        for (int i = 0; i < 5; i++) {
            assertThat(pieces(driver.tap("R"))).isEqualTo("SZTIOL");
            assertThat(pieces(driver.tap("Space Space Space"))).matches("IOL[SZJ]{3}");
        }
    }

    @Test
    void aStrokeInAPiecesShapeCanTakeItsColour() {
        Driver driver = editor("").tap("A");
        drag(driver, false, 0, 0, 1, 0, 1, 1, 2, 1);
        drag(driver, false, 4, 0, 8, 0);
        assertThat(driver.stack()).isEqualTo(".SS.......\nSS..XXXXX.\n");
    }

    @Test
    void mirroringSwapsThePiecesOnTheBoardInHoldAndInThePattern() {
        Driver driver = paste(editor(""), "L......ZZ.\nLTTTX...ZZ");
        answer(driver, "N", "[J] [SL]p2,*p7");
        assertThat(values(driver)).endsWith("J", "[SL]p2,*p7");
        assertThat(driver.tap("M").stack()).isEqualTo(".SS......J\nSS...XTTTJ\n");
        assertThat(values(driver)).endsWith("L", "[JZ]!,*!");
    }

    @Test
    void eachTryDealsThePatternAfreshFromTheEditedPosition() {
        Driver driver = answer(editor("").tap("F"), "N", "[ILO]p3,*p7").tap("E");
        Set<String> dealt = new HashSet<>();
        for (int i = 0; i < 12; i++) {
            assertThat(driver.stack()).isEqualTo(".XXXXXXXXX\n");
            dealt.add(pieces(driver).substring(0, 3));
            driver.tap("Space R");
        }
        assertThat(dealt).hasSizeGreaterThan(2).allMatch(three -> three.matches("[ILO]{3}"));
        assertThat(values(driver.tap("E"))).endsWith("[ILO]p3,*p7");
    }

    @Test
    void theEditorOpensOnThePositionAsItStandsAndUndoLeadsBackToTheStart() {
        Driver driver = editor("--queue OIOTTTTTTSZ").tap("E Space C E");
        assertThat(driver.stack()).isEqualTo("....OO....\n....OO....\n");
        assertThat(values(driver)).endsWith("I", "OTTTTTTSZ");
        // With nothing changed the game goes on, and a restart comes back to here.
        assertThat(driver.tap("E U").stack()).isEmpty();
        assertThat(driver.tap("R").stack()).isEqualTo("....OO....\n....OO....\n");
        assertThat(values(driver.tap("E U"))).endsWith("None", "OIOTTTTTTSZ");
    }

    @Test
    void goingBackAndForthLeavesOneUnfinishedGameAndLosesNone() throws IOException {
        Driver.open(home, "--mode practice").tap("Space").close();
        Driver driver = Driver.title(home).tap("Enter");
        for (int i = 0; i < 4; i++) {
            driver.tap("Space").pass(61_000).tap("E X E");
        }
        driver.tap("Space E Q").close();
        assertThat(Driver.files(home.resolve("unfinished")))
                .filteredOn(file -> file.toString().endsWith(".replay"))
                .hasSize(2);
        assertThat(driver.replayFiles()).isEmpty();
    }

    @Test
    void practiceHasNoCountdown() {
        Driver driver = Driver.open(home, "--mode practice").tap("Space");
        assertThat(driver.tiles(Tile.Kind.LOCKED)).hasSize(4);
        assertThat(driver.tap("P P Space").tiles(Tile.Kind.LOCKED)).hasSize(8);
    }

    @Test
    void aQuizIsPagedThroughPlayedAndCopiedWithItsQueue() {
        FumenPiece square = new FumenPiece('O', FumenPiece.Turn.SPAWN, 0, 0);
        Board none = Board.empty(10);
        String quiz = new Fumen(List.of(new FumenPage(
                        Board.parse("....XXXXXX"), none, Optional.of(square), "#Q=[T](O)SZ;go", FumenPage.USUAL_FLAGS)))
                .encode();
        Driver driver = paste(Driver.open(home, "--mode practice"), "https://fumen.zui.jp/?" + quiz);
        assertThat(toolbox(driver).page()).isEqualTo("Page 1 / 2");
        assertThat(toolbox(driver).note()).isEqualTo("go");
        assertThat(values(driver)).endsWith("T", "OSZ");
        assertThat(driver.tiles(Tile.Kind.GHOST)).hasSize(4);
        assertThat(driver.tap("]").stack()).isEqualTo("OO........\nOO..XXXXXX\n");
        assertThat(pieces(driver.tap("E"))).startsWith("SZ");

        // What is played follows the fumen's page, and does not replace it.
        assertThat(toolbox(driver.tap("Space E")).page()).isEqualTo("Page 3 / 3");
        Fumen copied = Fumen.decode(driver.tap("C").scene().clipboard().orElseThrow());
        assertThat(copied.pages())
                .hasSize(3)
                .first()
                .isEqualTo(Fumen.decode(quiz).pages().get(0));
        assertThat(copied.pages().get(1).snapshot().queue()).isEqualTo("SZ");
    }

    @Test
    void aBadPasteSaysWhyAndChangesNothing() {
        Driver driver = paste(editor(""), "XX..XXXXXX/XXX.XXXXXX T IO hold:S combo:2");
        assertThat(values(driver)).endsWith("S", "TIO");
        for (String bad : List.of("v115@!!", "XXX", "XX..XXXXXX Q", "X.........\n".repeat(60))) {
            int before = driver.notices().size();
            assertThat(paste(driver.pass(7000), bad).notices()).hasSize(before + 1);
            assertThat(driver.stack()).isEqualTo("XX..XXXXXX\nXXX.XXXXXX\n");
        }
    }

    @Test
    void aStackThatBlocksTheSpawnIsNotPlayed() {
        Driver driver = paste(editor(""), ".XXXXXXXXX\n".repeat(23)).tap("E");
        assertThat(driver.game().toolbox()).isPresent();
        assertThat(driver.notices()).singleElement().asString().contains("no room");
    }

    @Test
    void aSetupIsSavedAsADrillLoadedAgainAndReplacedOnlyWhenAsked() throws IOException {
        Driver driver = answer(paste(editor(""), "XXX..XXXXX"), "N", "[T]*p7");
        answer(driver, "S", "../my well").select("Success").tap("Right").choose("Save");
        Path file = home.resolve("drills/my-well.drill");
        assertThat(Files.readString(file)).contains("hold = T", "queue = *p7", "success = perfect clear", "XXX..XXXXX");

        Driver other = editor("").tap("L").choose("../my well");
        assertThat(other.stack()).isEqualTo("XXX..XXXXX\n");
        assertThat(values(other)).endsWith("T", "*p7");
        other.tap("M S Enter");
        assertThat(Files.readString(file)).contains("XXX..XXXXX");
        other.choose("Replace the setup with this name");
        assertThat(Files.readString(file)).contains("XXXXX..XXX", "success = perfect clear");
    }

    @Test
    void colouredPiecesAreSavedAsATargetAndComeBackWhenLoaded() throws IOException {
        String picture = "OO........\nOOIIII..XX\n";
        answer(paste(editor(""), picture), "S", "a")
                .select("Success")
                .tap("Right")
                .choose("Save");
        assertThat(Files.readString(home.resolve("drills/a.drill"))).contains("[target]\n" + picture);
        assertThat(editor("").tap("L").choose("a").stack()).isEqualTo(picture);
    }

    @Test
    void theLastEditedPositionIsThereAfterLeaving() {
        answer(editor("").tap("F"), "N", "*p4").close();
        Driver driver = Driver.title(home).choose("Choose a game").choose("Editor");
        assertThat(driver.stack()).isEqualTo(".XXXXXXXXX\n");
        assertThat(values(driver)).endsWith("*p4");
        assertThat(driver.tap("E").stack()).isEqualTo(".XXXXXXXXX\n");
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyGameCanBeEditedCopiedPastedAndPlayed(String game) {
        Driver driver = Driver.open(home, "--mode practice --rules " + game).tap("E");
        // Some looks first show a menu, or wait for a key.
        for (int i = 0; i < 3 && !isEditing(driver); i++) {
            driver.tap(i == 0 ? "E" : "1 E");
        }
        String stack = driver.tap("X F Up 1 Space M H").stack();
        assertThat(stack.lines()).hasSize(2);
        String copied = driver.tap("C").scene().clipboard().orElseThrow();
        assertThat(paste(driver.tap("Esc X"), copied).stack()).isEqualTo(stack);
        assertThat(driver.tap("E").game().toolbox()).isEmpty();
        assertThat(driver.stack()).isEqualTo(stack);
    }

    @Test
    void theLargestFieldCanBeEdited() throws IOException {
        Path rules = Files.writeString(
                home.resolve("huge.properties"), "base = guideline\nfield.width = 64\nfield.height = 128\n");
        Driver driver = editor("--rules " + rules);
        drag(driver, false, 0, 0, 63, 127);
        String stack = driver.stack();
        assertThat(stack.lines()).hasSize(128);
        String copied = driver.tap("C").scene().clipboard().orElseThrow();
        assertThat(paste(driver.tap("Esc X"), copied).stack()).isEqualTo(stack);
    }

    private Driver editor(String options) {
        return Driver.open(home, "--mode practice " + options).tap("E");
    }

    private static boolean isEditing(Driver driver) {
        return driver.scene().view() instanceof GameView game && game.toolbox().isPresent();
    }

    /** Presses at the first x and y, and drags to the others. */
    private static void drag(Driver driver, boolean erases, int... places) {
        for (int i = 0; i < places.length; i += 2) {
            driver.send(new Gesture.Paint(places[i], places[i + 1], erases, i > 0));
        }
    }

    private static Driver paste(Driver driver, String text) {
        return driver.send(new Gesture.Paste(text));
    }

    private static Driver answer(Driver driver, String key, String text) {
        return paste(driver.tap(key), text).tap("Enter");
    }

    private static Toolbox toolbox(Driver driver) {
        return driver.game().toolbox().orElseThrow();
    }

    private static List<String> values(Driver driver) {
        return toolbox(driver).values().stream().map(Toolbox.Value::text).toList();
    }

    /** Returns the piece in play and the previews. */
    private static String pieces(Driver driver) {
        Panel.Pieces next = (Panel.Pieces) driver.well().right().get(0);
        return driver.tiles(Tile.Kind.ACTIVE).get(0).piece()
                + next.pictures().stream()
                        .map(picture -> String.valueOf(picture.tiles().get(0).piece()))
                        .collect(Collectors.joining());
    }
}
