package tetris.cli.terminal;

import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.store.TextFiles;

/** Splits a terminal's input into keys, control sequences and pasted text, however it is cut into reads. */
final class KeyDecoder {
    /** Hears what the input means. */
    interface Listener {
        void gesture(Gesture gesture);

        /** Ctrl was struck with a capital letter. Returns whether that means something. */
        boolean control(char letter);
    }

    private static final char ESCAPE = '\033';
    private static final String PASTE_START = "200~";
    private static final String PASTE_END = "\033[201~";
    private static final int LONGEST_SEQUENCE = 100;

    /** How long an Esc waits to be the start of a sequence: long enough for a slow link, too short to be felt. */
    private static final long ESCAPE_WAIT = TimeUnit.MILLISECONDS.toNanos(75);

    private static final long SEQUENCE_WAIT = TimeUnit.SECONDS.toNanos(1);

    private enum State {
        TEXT,
        ESCAPE,
        CSI,
        SS3,
        PASTE
    }

    private final Listener listener;
    private final KeySequences sequences;
    private final Win32Keys win32;
    private final StringBuilder pending = new StringBuilder();
    private State state = State.TEXT;
    private long lastInput;

    KeyDecoder(Listener listener) {
        this.listener = listener;
        sequences = new KeySequences(listener);
        win32 = new Win32Keys(listener);
    }

    void accept(char next, long time) {
        expire(time);
        lastInput = time;
        switch (state) {
            case TEXT -> text(next);
            case ESCAPE -> afterEscape(next);
            case CSI, SS3 -> sequence(next);
            case PASTE -> paste(next);
        }
    }

    /** Returns when {@link #expire} has something to do. */
    OptionalLong deadline() {
        return state == State.TEXT
                ? win32.deadline()
                : OptionalLong.of(lastInput + (state == State.ESCAPE ? ESCAPE_WAIT : SEQUENCE_WAIT));
    }

    /** Gives up waiting for the rest of a sequence, if it is overdue. */
    void expire(long now) {
        win32.expire(now);
        if (state != State.TEXT && now - deadline().orElseThrow() >= 0) {
            if (state == State.ESCAPE) {
                listener.gesture(new Gesture.Tap(Key.ESCAPE));
            }
            enter(State.TEXT);
        }
    }

    /** Returns whether the next character belongs to a sequence or a paste. */
    boolean isBusy() {
        return state != State.TEXT;
    }

    private void text(char next) {
        if (next == ESCAPE) {
            enter(State.ESCAPE);
        } else if (Character.isHighSurrogate(next)) {
            pending.setLength(0);
            pending.append(next);
        } else {
            int character = pending.append(next).codePointBefore(pending.length());
            pending.setLength(0);
            KeySequences.typed(character).ifPresentOrElse(key -> listener.gesture(new Gesture.Tap(key)), () -> {
                if (character < ' ') {
                    listener.control((char) (character + '@'));
                }
            });
        }
    }

    private void afterEscape(char next) {
        if (next == '[' || next == 'O') {
            enter(next == '[' ? State.CSI : State.SS3);
        } else {
            listener.gesture(new Gesture.Tap(Key.ESCAPE));
            enter(State.TEXT);
            text(next);
        }
    }

    private void sequence(char next) {
        if (next < ' ') {
            // A control code is never part of a sequence, so Ctrl-C always gets through.
            enter(State.TEXT);
            text(next);
            return;
        }
        // The Linux console's function keys have a second bracket.
        boolean ends = next >= '@' && !(next == '[' && pending.isEmpty());
        if (!ends) {
            pending.append(pending.length() < LONGEST_SEQUENCE ? String.valueOf(next) : "");
            return;
        }
        String parameters = pending.toString();
        boolean single = state == State.SS3;
        enter((parameters + next).equals(PASTE_START) ? State.PASTE : State.TEXT);
        if (next == '_') {
            win32.accept(parameters, lastInput);
        } else if (state == State.TEXT && parameters.length() < LONGEST_SEQUENCE) {
            sequences.accept(parameters, next, single);
        }
    }

    private void paste(char next) {
        pending.append(next);
        int end = pending.length() - PASTE_END.length();
        if (end >= 0 && pending.indexOf(PASTE_END, end) == end) {
            listener.gesture(new Gesture.Paste(pending.substring(0, end)));
            enter(State.TEXT);
        } else if (end > TextFiles.MAX_CONFIG_BYTES + 1) {
            // Already too long for any field to take; only its end matters now.
            pending.deleteCharAt(end);
        }
    }

    private void enter(State next) {
        state = next;
        pending.setLength(0);
    }
}
