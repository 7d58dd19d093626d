package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.Input;
import tetris.core.format.Replay;
import tetris.frontend.replay.Playback;
import tetris.frontend.session.GameObserver;

/** A replay near its size limit can be taken over in a small heap only because of what these tests check. */
class LongGameTest {
    @TempDir
    Path home;

    @Test
    void aTakeOverSharesTheReplaysInputsAndCopiesNone() throws IOException {
        Replay match =
                Driver.play(home, "--opponent medium").pass(5000).topOut().onlyReplay();
        Playback playback = new Playback(match, GameObserver.NONE);
        playback.seekPiece(3, 0);

        List<Input> taken = playback.takeOver().replay(Map.of()).inputs();

        // The last wait may have been cut short.
        assertThat(taken).hasSizeGreaterThan(3);
        for (int i = 0; i < taken.size() - 1; i++) {
            assertThat(taken.get(i)).isSameAs(match.inputs().get(i));
        }
    }

    @Test
    void savesDoNotPileUpBehindASlowDisk() {
        Deque<Runnable> waiting = new ArrayDeque<>();
        Driver game = new Driver(home, Driver.launch(""), waiting::add, Runnable::run).countdown();
        int atStart = waiting.size();

        game.tap("Space").pass(20_000);

        assertThat(waiting).hasSize(atStart + 1);
    }
}
