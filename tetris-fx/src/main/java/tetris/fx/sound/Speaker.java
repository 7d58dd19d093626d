package tetris.fx.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.SourceDataLine;
import tetris.frontend.view.Sound;

/** Mixes and plays sounds on a thread of its own. It holds the device only while there is something to hear. */
public final class Speaker {
    private static final AudioFormat FORMAT = new AudioFormat(Synth.RATE, Short.SIZE, 1, true, false);

    /** Samples mixed at a time: about 6 ms. The only delay is the device's buffer, which holds a few chunks. */
    private static final int CHUNK = 256;

    private static final int BUFFERED_CHUNKS = 6;

    /** The device stays open through two seconds of silence, since opening it is slow. */
    private static final int QUIET_CHUNKS = 2 * Synth.RATE / CHUNK;

    private static final int MAX_QUEUED_SOUNDS = 16;

    private record Cue(Sound sound, int volume) {}

    private record Voice(FloatBuffer samples, double gain) {}

    private final BlockingQueue<Cue> cues = new ArrayBlockingQueue<>(MAX_QUEUED_SOUNDS);
    private final Map<Sound, float[]> made = new EnumMap<>(Sound.class);
    private final Callable<SourceDataLine> device;

    private Speaker(Callable<SourceDataLine> device) {
        this.device = device;
    }

    /** Returns a speaker on the system's audio device. While there is none, it is silent. */
    public static Speaker system() {
        return on(() -> AudioSystem.getSourceDataLine(FORMAT));
    }

    static Speaker on(Callable<SourceDataLine> device) {
        Speaker speaker = new Speaker(device);
        Thread thread = new Thread(speaker::run, "sound");
        thread.setDaemon(true);
        thread.start();
        return speaker;
    }

    /** Starts a sound at a volume from 0 to 100. It never waits: a device that has fallen behind loses the sound. */
    public void play(Sound sound, int volume) {
        if (volume > 0) {
            cues.offer(new Cue(sound, volume));
        }
    }

    private void run() {
        try {
            while (true) {
                Cue first = cues.take();
                try (SourceDataLine line = device.call()) {
                    line.open(FORMAT, BUFFERED_CHUNKS * CHUNK * Short.BYTES);
                    line.start();
                    playUntilQuiet(line, first);
                } catch (Exception noDevice) {
                    // One may yet be plugged in, but looking for it at every move would be a waste.
                    Thread.sleep(5000);
                    cues.clear();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void playUntilQuiet(SourceDataLine line, Cue first) {
        List<Voice> voices = new ArrayList<>(List.of(voice(first)));
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        int quiet = 0;
        while (quiet < QUIET_CHUNKS) {
            for (Cue cue = cues.poll(); cue != null; cue = cues.poll()) {
                voices.add(voice(cue));
            }
            chunk.clear();
            while (chunk.hasRemaining()) {
                chunk.putShort(mix(voices));
            }
            line.write(chunk.array(), 0, chunk.capacity());
            voices.removeIf(voice -> !voice.samples.hasRemaining());
            quiet = voices.isEmpty() ? quiet + 1 : 0;
        }
    }

    /** The gain is the square of the volume, which makes equal steps of the setting sound about equal. */
    private Voice voice(Cue cue) {
        return new Voice(
                FloatBuffer.wrap(made.computeIfAbsent(cue.sound, Synth::samples)), Math.pow(cue.volume / 100.0, 2));
    }

    /** Sums the next sample of each voice. The tanh limits a loud sum softly, where a cut-off would crackle. */
    private static short mix(List<Voice> voices) {
        double sum = 0;
        for (Voice voice : voices) {
            sum += voice.samples.hasRemaining() ? voice.samples.get() * voice.gain : 0;
        }
        return (short) (Math.tanh(sum) * Short.MAX_VALUE);
    }
}
