package tetris.frontend.tetrio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Tetris;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/** Imported pieces move when TETR.IO moved them. A frame has 50 ticks, and what its rest does is in the last one. */
class TimingTest {
    private static <E extends Event> List<E> events(Class<E> kind, String file) {
        TetrioImport imported = TetrioImport.of(file);
        assertThat(imported.leftOut()).isEmpty();
        Replay replay = imported.rounds().get(0).replay();
        List<E> events = new ArrayList<>();
        GameState state = Tetris.start(replay.setup());
        for (Input input : replay.inputs()) {
            state = Tetris.step(state, input);
            state.events().stream().filter(kind::isInstance).map(kind::cast).forEach(events::add);
        }
        return events;
    }

    private static List<String> shifts(String handling, String keys) {
        return events(Event.Shifted.class, SmallFiles.solo("'handling':{" + handling + "},", 60, 0, keys)).stream()
                .map(shift -> shift.columns() + " in frame " + shift.tick() / 50)
                .toList();
    }

    @Test
    void aSeedDealsWhatTetrioDeals() {
        assertThat(Lehmer.deal(1, false, 8)).isEqualTo("OJILSTZTOLJSIZ");
        assertThat(Lehmer.deal(1, true, 8)).isEqualTo("JILSTZOTOLJSIZ");
    }

    @Test
    void dasAndArrCountInFractionsOfAFrame() {
        assertThat(shifts("'das':6.5,'arr':2", "10.4+moveLeft"))
                .containsExactly("-1 in frame 10", "-1 in frame 16", "-1 in frame 18", "-1 in frame 20");
        assertThat(shifts("'das':6.5,'arr':0", "10.6+moveLeft")).containsExactly("-1 in frame 10", "-3 in frame 17");
        assertThat(shifts("'das':6.5,'arr':0", "10.6+moveLeft 17.0-moveLeft")).containsExactly("-1 in frame 10");
    }

    @Test
    void releasingOneDirectionPassesToTheOtherWithItsCharge() {
        String keys = "10.0+moveLeft 14.0+moveRight 15.0-moveRight";
        assertThat(shifts("'das':6,'arr':0", keys)).endsWith("-4 in frame 16");
        assertThat(shifts("'das':6,'arr':0,'cancel':true", keys)).endsWith("-4 in frame 20");
    }

    @Test
    void theDasCutDelaysOnlyAKeyThatWasAgainstAWall() {
        String file = SmallFiles.solo("'handling':{'das':6,'arr':0,'dcd':3},", 60, 1, "10.0+moveLeft 30.0+hardDrop");
        assertThat(events(Event.Shifted.class, file))
                .map(shift -> shift.tick() / 50)
                .containsExactly(10L, 15L, 32L);
    }

    @Test
    void gravityIsNoSoftDrop() {
        assertThat(events(Event.Fell.class, SmallFiles.solo("'handling':{'sdf':41},", 120, 0, "110.0+softDrop")))
                .map(fall -> fall.rows() + (fall.soft() ? " soft" : "") + " in frame " + fall.tick() / 50)
                .containsExactly("1 in frame 1", "1 in frame 51", "1 in frame 101", "18 soft in frame 110");
    }

    @Test
    void aPieceLocksByItselfAndHardDropIsThenIgnoredForAMoment() {
        String keys = "0.0+softDrop 1.0-softDrop 33.0+hardDrop 34.0-hardDrop 45.0+hardDrop";
        assertThat(events(Event.Locked.class, SmallFiles.solo("'handling':{'sdf':41},", 50, 2, keys)))
                .map(lock -> lock.tick() / 50)
                .containsExactly(30L, 45L);
    }

    @Test
    void aLockThatTheTotalLeavesOutIsRefusedUnlessTheGameMayHaveStoppedFirst() {
        for (int frames : List.of(20, 21, 80)) {
            assertThat(TetrioImport.of(SmallFiles.solo("", frames, 1, "10.0+hardDrop 20.0+hardDrop"))
                            .leftOut())
                    .singleElement()
                    .matches(round -> round.cause().contains("place more than the 1 pieces"));
        }
        // This piece locks by itself in frame 30.
        String handling = "'handling':{'sdf':41},";
        assertThat(events(Event.Locked.class, SmallFiles.solo(handling, 30, 0, "0.0+softDrop")))
                .isEmpty();
        assertThat(events(Event.Locked.class, SmallFiles.solo(handling, 30, 1, "0.0+softDrop")))
                .hasSize(1);
        assertThat(TetrioImport.of(SmallFiles.solo(handling, 31, 0, "0.0+softDrop"))
                        .leftOut())
                .hasSize(1);
    }

    @Test
    void garbageWaitsFromItsConfirmationAndHasTetriosHole() {
        // It arrives in frame 100 and is confirmed in 110, so the lock in frame 129 is too early.
        assertThat(events(Event.GarbageRose.class, SmallFiles.match()))
                .containsExactly(new Event.GarbageRose(160 * 50 + 25, List.of(0, 0, 0)));
    }

    @Test
    void attacksThatCrossInFlightCancelEachOther() {
        Rules rules = Rules.named("tetrio");
        Position well = Position.of(rules, rules.board("L.........\n" + "LLLLLLLLL.\n".repeat(4)));
        for (int acknowledged = 0; acknowledged <= 1; acknowledged++) {
            Script script = new Script();
            GarbageExchange exchange = new GarbageExchange(rules, 1, script);
            exchange.afterLock(well.place(new Placement(rules.piece('I'), 1, 7, 3)));
            exchange.arrive(new TetrioFile.Arrival(0, 1, acknowledged, 3));
            exchange.arrive(new TetrioFile.Arrival(0, 2, acknowledged, 3));
            assertThat(script.inputs())
                    .isEqualTo(
                            acknowledged == 0
                                    ? List.of(Input.garbage(2))
                                    : List.of(Input.garbage(3), Input.garbage(3)));
        }
    }
}
