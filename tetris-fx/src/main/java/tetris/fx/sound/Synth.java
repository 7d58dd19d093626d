package tetris.fx.sound;

import java.util.ArrayList;
import java.util.List;
import tetris.frontend.view.Sound;

/** Makes each sound from a few notes. */
final class Synth {
    /** Samples a second. */
    static final int RATE = 44_100;

    /** A note that began at full strength would click. */
    private static final double ATTACK_SECONDS = 0.002;

    private static final int A4 = 69;
    private static final double A4_HERTZ = 440;

    /**
     * A plucked note that glides between two pitches, given as MIDI numbers.
     *
     * @param start in milliseconds
     * @param length in milliseconds
     * @param brightness the strength of its overtones, from 0 to 1
     */
    private record Note(int start, int length, double from, double to, double loudness, double brightness) {}

    private Synth() {}

    /** Returns samples between -1 and 1. */
    static float[] samples(Sound sound) {
        List<Note> notes = notes(sound);
        int millis =
                notes.stream().mapToInt(note -> note.start + note.length).max().orElseThrow();
        float[] samples = new float[millis * RATE / 1000 + 1];
        notes.forEach(note -> add(note, samples));
        return samples;
    }

    private static List<Note> notes(Sound sound) {
        return switch (sound) {
            case MENU -> List.of(new Note(0, 45, 81, 81, 0.14, 0.2));
            case COUNT -> List.of(new Note(0, 160, 69, 69, 0.3, 0.4));
            case GO -> List.of(new Note(0, 380, 81, 81, 0.3, 0.4));
            case SHIFT -> List.of(new Note(0, 24, 74, 72, 0.1, 0.3));
            case TURN -> List.of(new Note(0, 50, 74, 81, 0.14, 0.4));
            case HOLD -> arpeggio(45, 90, 0.18, 72, 67);
            case HARD_DROP -> List.of(new Note(0, 120, 55, 31, 0.42, 0.6));
            case LOCK -> List.of(new Note(0, 60, 52, 45, 0.24, 0.5));
            case CLEAR -> arpeggio(45, 200, 0.2, 72, 76, 79);
            case BIG_CLEAR -> arpeggio(50, 360, 0.2, 72, 76, 79, 84, 88);
            case SPIN -> List.of(new Note(0, 130, 76, 93, 0.2, 0.5));
            case LEVEL_UP -> arpeggio(85, 280, 0.2, 79, 84, 86, 91);
            case GARBAGE -> List.of(new Note(0, 200, 36, 43, 0.4, 1));
            case LOST -> arpeggio(170, 480, 0.26, 64, 60, 57, 52, 45);
            case WON -> arpeggio(110, 560, 0.2, 67, 72, 76, 79, 84, 88);
        };
    }

    private static List<Note> arpeggio(int every, int length, double loudness, int... pitches) {
        List<Note> notes = new ArrayList<>();
        for (int pitch : pitches) {
            notes.add(new Note(notes.size() * every, length, pitch, pitch, loudness, 0.5));
        }
        return notes;
    }

    private static void add(Note note, float[] samples) {
        int first = note.start * RATE / 1000;
        int count = note.length * RATE / 1000;
        double phase = 0;
        for (int i = 0; i < count; i++) {
            double progress = (double) i / count;
            double pitch = note.from + (note.to - note.from) * progress;
            phase += 2 * Math.PI * A4_HERTZ * Math.pow(2, (pitch - A4) / 12) / RATE;
            double wave = Math.sin(phase) + note.brightness * (Math.sin(2 * phase) / 2 + Math.sin(3 * phase) / 3);
            double envelope = Math.min(1, i / (ATTACK_SECONDS * RATE)) * (1 - progress) * (1 - progress);
            samples[first + i] += (float) (note.loudness * envelope * wave);
        }
    }
}
