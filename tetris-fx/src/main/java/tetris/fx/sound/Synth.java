package tetris.fx.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
            case CLEAR -> arpeggio(45, 200, 0.18, 72, 76, 79);
            // A boom under a major fanfare.
            case BIG_CLEAR ->
                together(List.of(new Note(0, 420, 48, 36, 0.3, 0.5)), arpeggio(50, 460, 0.17, 72, 76, 79, 84, 88));
            // A swoop up to a suspended chord.
            case SPIN_CLEAR ->
                together(
                        List.of(new Note(0, 220, 55, 86, 0.3, 0.9)),
                        later(110, arpeggio(25, 460, 0.16, 74, 79, 81, 86)));
            // A run of two octaves, and then a held chord over a bass note.
            case PERFECT_CLEAR ->
                together(
                        arpeggio(55, 300, 0.2, 72, 76, 79, 84, 88, 91, 96),
                        later(420, arpeggio(12, 950, 0.14, 48, 72, 79, 84, 88)));
            // These come over a clear's own sound, and lie above it.
            case COMBO -> later(90, arpeggio(55, 220, 0.13, 84, 88));
            case LONG_COMBO -> later(90, arpeggio(42, 320, 0.17, 84, 86, 88, 91, 93, 96, 100));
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

    private static List<Note> later(int millis, List<Note> notes) {
        return notes.stream()
                .map(note ->
                        new Note(note.start + millis, note.length, note.from, note.to, note.loudness, note.brightness))
                .toList();
    }

    private static List<Note> together(List<Note> some, List<Note> others) {
        return Stream.concat(some.stream(), others.stream()).toList();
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
