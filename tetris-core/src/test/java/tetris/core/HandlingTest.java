package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.events;
import static tetris.core.testing.Games.picture;
import static tetris.core.testing.Games.piece;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.setup;
import static tetris.core.testing.Games.start;
import static tetris.core.testing.Games.ticks;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.search.Placement;

class HandlingTest {
    private static final Handling HANDLING = Handling.DEFAULT.withDas(100).withArr(20);

    @Test
    void aHeldDirectionShiftsAtOnceThenAfterDasThenAtEachArr() {
        assertThat(shifts(HANDLING, "press:left wait:900ms")).isEqualTo("0:-1 100:-1 120:-1 140:-1");
    }

    @Test
    void aReleaseStopsTheRepeatAndDropsTheCharge() {
        assertThat(shifts(HANDLING, "press:left wait:99ms release:left wait:50ms press:left wait:100ms"))
                .isEqualTo("0:-1 149:-1 249:-1");
    }

    @Test
    void atArrZeroAChargedPieceSlidesToTheWall() {
        assertThat(shifts(HANDLING.withArr(0), "press:right wait:200ms hard")).isEqualTo("0:1 100:3 200:4");
    }

    @Test
    void theChargeGrowsBetweenPieces() {
        assertThat(shifts(HANDLING.withEntryDelay(200), "hard press:left wait:220ms"))
                .isEqualTo("200:-1 220:-1");
    }

    @Test
    void theNewerDirectionWinsAndTheOlderKeepsItsCharge() {
        String keys = "press:left wait:110ms press:right wait:110ms release:right wait:100ms";
        assertThat(shifts(HANDLING, keys)).startsWith("0:-1 100:-1 110:1 210:1 240:-1 260:-1");
        assertThat(shifts(HANDLING.withSwitchCancelsDas(true), keys)).isEqualTo("0:-1 100:-1 110:1 210:1 320:-1");
    }

    @Test
    void lettingGoOfTheOlderDirectionChangesNothing() {
        assertThat(shifts(HANDLING, "press:left wait:10ms press:right wait:50ms release:left wait:50ms"))
                .isEqualTo("0:-1 10:1 110:1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"left", "press:left release:left"})
    void aTapAwayFromTheWallComesBackWithoutANewPress(String tap) {
        assertThat(shifts(HANDLING, "press:right wait:500ms " + tap + " wait:400ms"))
                .endsWith("140:1 500:-1 520:1");
    }

    @Test
    void aTurnDoesNotInterruptASlide() {
        String keys = "press:left wait:110ms press:cw wait:5ms release:cw wait:500ms";
        assertThat(shifts(HANDLING, keys)).isEqualTo("0:-1 100:-1 120:-1 140:-1");
        assertThat(events(Event.Turned.class, start("guideline", "T"), keys)).hasSize(1);
    }

    @Test
    void dasCutPausesTheRepeatAfterATurnAndAfterASpawn() {
        Handling cut = HANDLING.withDasCut(50);
        assertThat(shifts(cut, "press:left wait:110ms cw wait:70ms")).isEqualTo("0:-1 100:-1 160:-1 180:-1");
        assertThat(shifts(cut, "press:left wait:110ms hard wait:70ms")).isEqualTo("0:-1 100:-1 160:-1 180:-1");
    }

    @Test
    void sdfMultipliesGravity() {
        assertThat(ticks(Event.Fell.class, game(HANDLING.withSdf(5), "I"), "press:soft wait:400ms"))
                .containsExactly(600L, 1200L);
    }

    @Test
    void instantSoftDropReachesTheFloorWithoutLocking() {
        assertThat(picture(play(game(HANDLING.withSdf(Handling.INSTANT), "I"), "press:soft")))
                .isEqualTo("...iiii...\n");
    }

    @Test
    void softDropWorksWithoutGravity() {
        GameState still = Tetris.start(setup("guideline", "I", "").withGravity(false));
        assertThat(still.nextDeadline()).isEmpty();
        assertThat(picture(play(still, "press:soft wait:1s"))).isEqualTo("...iiii...\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cw", "hard", "hold"})
    void repeatsOfAHeldKeyActOnce(String key) {
        GameState state = start("guideline", "T");
        String repeats = ("press:" + key + " wait:30ms ").repeat(31);
        assertThat(play(state, repeats + "release:" + key)).isEqualTo(play(state, key + " wait:930ms"));
    }

    @ParameterizedTest
    @CsvSource({
        "HELD,    press:cw hard,           T, 1",
        "HELD,    hard ccw,                T, 3",
        "HELD,    hard ccw cw,             T, 1",
        "HELD,    hard hold,               J, 0",
        "HELD,    hard cw hold,            J, 1",
        "HELD,    hard press:hold press:cw, J, 1",
        "PRESSED, press:cw hard,           T, 0",
        "PRESSED, hard press:cw,           T, 1",
        "OFF,     hard press:cw hold,      T, 0"
    })
    void initialActionsMeetThePieceAsItAppears(Handling.Initial when, String keys, char letter, int turn) {
        Placement piece =
                piece(play(game(HANDLING.withInitial(when).withEntryDelay(100), "OTJ"), keys + " wait:100ms"));
        assertThat(piece.piece().letter()).isEqualTo(letter);
        assertThat(piece.turn()).isEqualTo(turn);
    }

    @ParameterizedTest
    @ValueSource(strings = {"press:hold press:cw", "press:cw press:hold", "hold cw"})
    void holdAndATurnTogetherTurnTheIncomingPieceOnce(String keys) {
        for (String rate : List.of("none", "60")) {
            Setup setup =
                    Setup.of(rules("guideline").with("frame-rate", rate), 1).withQueue("JT");
            Placement piece = piece(play(setup, keys + " wait:5f"));
            assertThat(piece.piece() + " " + piece.turn()).isEqualTo("T 1");
        }
    }

    @Test
    void whereButtonsAreReadOnceAFrameTapsWaitTheirTurn() {
        GameState state = start("nes", "T");
        assertThat(ticks(Event.Shifted.class, state, "left cw left left wait:9f"))
                .containsExactly(1L, 3L, 4L);
        assertThat(play(state, "press:left release:left wait:1f")).isEqualTo(play(state, "left wait:1f"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nes", "tgm"})
    void fixedTimingIgnoresThePlayersHandling(String game) {
        Setup setup = setup(game, "TT", "");
        Handling odd = new Handling(1, 0, Handling.INSTANT, 500, true, Handling.Initial.OFF, 300);
        String keys = "press:left press:cw wait:40f release:left press:soft wait:200f";
        assertThat(events(Tetris.start(setup.withHandling(odd)), keys)).isEqualTo(events(Tetris.start(setup), keys));
    }

    @ParameterizedTest
    @ValueSource(strings = {"repeat", "pulse"})
    void aSoftDropThatNeverLocksNeitherStallsNorWakesAGroundedPiece(String kind) {
        Setup setup = Setup.of(rules("curses").with("soft-drop", kind), 1);
        assertThat(play(setup, "press:soft wait:1500ms").pieces()).isEqualTo(1);
        assertThat(play(setup.withGravity(false), "press:soft wait:2s").nextDeadline())
                .isEmpty();
    }

    @Test
    void pushDownPointsCountStepsWhereThereAreNoFramesToo() {
        Setup setup = Setup.of(rules("nes").withoutCorrections().with("frame-rate", "none"), 1)
                .withQueue("I");
        assertThat(play(setup, "press:soft wait:41f").score()).isEqualTo(19);
    }

    @Test
    void whereTheRulesHaveNoGravitySoftDropMultipliesARowASecond() {
        Setup setup = Setup.of(rules("guideline").with("gravity", "0G"), 1).withHandling(HANDLING.withSdf(10));
        assertThat(ticks(Event.Fell.class, Tetris.start(setup), "wait:1s press:soft wait:200ms"))
                .containsExactly(3300L, 3600L);
    }

    @Test
    void aSoftDropSlowerThanGravityLeavesGravityAsItIs() {
        Setup setup = Setup.of(rules("tgm").with("soft-drop.speed", "1/4G"), 1).withLevel(251);
        assertThat(ticks(Event.Fell.class, Tetris.start(setup), "wait:2f press:soft wait:2f"))
                .containsExactly(1L, 2L, 3L, 4L);
    }

    private static GameState game(Handling handling, String queue) {
        return Tetris.start(setup("guideline", queue, "").withHandling(handling));
    }

    /** Lists the shifts of O pieces as milliseconds and columns. */
    private static String shifts(Handling handling, String keys) {
        return events(Event.Shifted.class, game(handling, "OO"), keys).stream()
                .map(shift -> shift.tick() / 3 + ":" + shift.columns())
                .collect(Collectors.joining(" "));
    }
}
