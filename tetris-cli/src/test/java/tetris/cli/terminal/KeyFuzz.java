package tetris.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/** Jazzer's target for a terminal's input: every key heard can be saved by name, and Ctrl-C still gets through. */
class KeyFuzz implements KeyDecoder.Listener {
    /** Stands for a pause in the input. */
    private static final char PAUSE = '\1';

    private char lastControl;

    static Stream<byte[]> keys() {
        return Stream.of(
                        "^[A^OB^[1;2D^[24~^[Oz\u044F\uD834\uDD1E^\1[",
                        "^[200~z ^[Ax^[201~c",
                        "^[?15u^[1103::122u^[122;65:3u^[57441;2u^[99;5u",
                        "^[90;44;1103;1;0;1_^[90;44;;;;1_^[0;0;27;1_^[0;0;91;1_^[0;0;79;1_")
                .map(seed -> seed.replace('^', '\033').getBytes(UTF_8));
    }

    @MethodSource
    @FuzzTest(maxDuration = "3m")
    void keys(byte[] data) {
        KeyDecoder decoder = new KeyDecoder(this);
        long now = 0;
        for (char next : new String(data, UTF_8).toCharArray()) {
            now += next == PAUSE ? TimeUnit.MILLISECONDS.toNanos(100) : 0;
            decoder.accept(next, now);
        }
        now += TimeUnit.SECONDS.toNanos(1);
        decoder.expire(now);
        assertThat(decoder.deadline()).isEmpty();
        lastControl = 0;
        decoder.accept('\3', now);
        assertThat(lastControl).isEqualTo('C');
    }

    @Override
    public void gesture(Gesture gesture) {
        if (gesture instanceof Gesture.Tap tap) {
            assertThat(Key.named(tap.key().name())).contains(tap.key());
        } else if (gesture instanceof Gesture.Press press) {
            assertThat(Key.named(press.key().name())).contains(press.key());
        }
    }

    @Override
    public void control(char letter) {
        lastControl = letter;
    }

    @Override
    public boolean isBound(Key key) {
        return false;
    }
}
