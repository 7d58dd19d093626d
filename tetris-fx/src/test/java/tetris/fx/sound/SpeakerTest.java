package tetris.fx.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tetris.frontend.view.Sound;

@Timeout(60)
class SpeakerTest {
    @Test
    void everySoundIsItsOwnAndNeitherClipsNorClicks() {
        List<float[]> all = Arrays.stream(Sound.values()).map(Synth::samples).toList();
        assertThat(all).extracting(Arrays::hashCode).doesNotHaveDuplicates();
        assertThat(all).allSatisfy(samples -> {
            assertThat(IntStream.range(0, samples.length)
                            .mapToDouble(i -> Math.abs(samples[i]))
                            .max()
                            .orElseThrow())
                    .isBetween(0.05, 1.0);
            assertThat(Math.abs(samples[0]) + Math.abs(samples[samples.length - 1]))
                    .isLessThan(0.001f);
        });
    }

    @Test
    void theVolumeSetsTheLoudness() {
        assertThat(peak(100)).isGreaterThan(3 * peak(50));
        assertThat(peak(50)).isPositive();
    }

    @Test
    void aDeviceThatHangsOrIsMissingNeverHoldsUpTheGame() throws InterruptedException {
        CountDownLatch asked = new CountDownLatch(1);
        CountDownLatch played = new CountDownLatch(1);
        AtomicInteger tries = new AtomicInteger();
        Speaker speaker = Speaker.on(() -> {
            tries.incrementAndGet();
            asked.countDown();
            played.await();
            throw new LineUnavailableException();
        });
        speaker.play(Sound.LOCK, 60);
        asked.await();
        for (int i = 0; i < 1000; i++) {
            speaker.play(Sound.SHIFT, 60);
        }
        played.countDown();
        assertThat(tries).hasValue(1);
    }

    /** Returns the loudest sample that a device is given before it is closed again. */
    private static int peak(int volume) {
        AtomicInteger peak = new AtomicInteger();
        CompletableFuture<Integer> closed = new CompletableFuture<>();
        SourceDataLine line = (SourceDataLine) Proxy.newProxyInstance(
                SpeakerTest.class.getClassLoader(), new Class<?>[] {SourceDataLine.class}, (proxy, method, args) -> {
                    if (method.getName().equals("write")) {
                        ByteBuffer bytes = ByteBuffer.wrap((byte[]) args[0]).order(ByteOrder.LITTLE_ENDIAN);
                        while (bytes.hasRemaining()) {
                            peak.accumulateAndGet(Math.abs(bytes.getShort()), Math::max);
                        }
                    } else if (method.getName().equals("close")) {
                        closed.complete(peak.get());
                    }
                    return 0;
                });
        Speaker.on(() -> line).play(Sound.CLEAR, volume);
        return closed.join();
    }
}
