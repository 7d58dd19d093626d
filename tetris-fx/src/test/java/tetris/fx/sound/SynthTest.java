package tetris.fx.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tetris.frontend.view.Sound;

class SynthTest {
    @ParameterizedTest
    @EnumSource
    void noSoundClipsOrClicks(Sound sound) {
        float[] samples = Synth.samples(sound);
        double peak = IntStream.range(0, samples.length)
                .mapToDouble(i -> Math.abs(samples[i]))
                .max()
                .orElseThrow();
        assertThat(peak).isBetween(0.05, 0.9);
        assertThat(Math.abs(samples[0]) + Math.abs(samples[samples.length - 1])).isLessThan(0.001f);
    }

    @ParameterizedTest
    @EnumSource(names = {"BIG_CLEAR", "SPIN_CLEAR", "LONG_COMBO", "PERFECT_CLEAR"})
    void aBigClearIsLongerAndHasMoreEnergyThanASingle(Sound sound) {
        float[] single = Synth.samples(Sound.CLEAR);
        assertThat(Synth.samples(sound).length).isGreaterThan(2 * single.length);
        assertThat(energy(Synth.samples(sound))).isGreaterThan(2 * energy(single));
    }

    private static double energy(float[] samples) {
        return IntStream.range(0, samples.length)
                .mapToDouble(i -> samples[i] * samples[i])
                .sum();
    }
}
