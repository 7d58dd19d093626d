package tetris.cli.terminal;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import tetris.frontend.files.TextFiles;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/** Splits a terminal's input into keys, control sequences and pasted text, however it is cut into reads. */
final class KeyDecoder {
    /** Receives the decoded input. */
    interface Listener {
        void gesture(Gesture gesture);

        /** Ctrl was struck with a letter, which is given as a capital. */
        void control(char letter);

        /** A button of the mouse went down or was dragged. */
        default void mouse(MouseReport report) {}

        /** Returns whether a key has an action in a game that is being played. */
        boolean isBound(Key key);
    }

    private static final char ESCAPE = '\033';
    private static final char CTRL_C = 3;
    private static final String PASTE_START = "200~";
    private static final String PASTE_END = "201~";
    private static final int MAX_SEQUENCE_LENGTH = 100;

    /** How long an Esc waits to be the start of a sequence: long enough for a slow link, too short to be felt. */
    private static final long ESCAPE_WAIT = TimeUnit.MILLISECONDS.toNanos(75);

    private static final long SEQUENCE_WAIT = TimeUnit.SECONDS.toNanos(1);

    private enum State {
        TEXT,
        ESCAPE,
        /** After {@code ESC [}. */
        CSI,
        /** After {@code ESC O}. */
        SS3,
        /** After {@code ESC [ M}, which begins a report of the mouse in its oldest form. */
        MOUSE
    }

    private final Listener listener;
    private final KeySequences sequences;
    private final Win32Keys win32;
    private final StringBuilder pending = new StringBuilder();
    private State state = State.TEXT;
    private long lastInput;

    /** Present between the marks of a bracketed paste. Only the end mark or Ctrl-C ends it, however long it stalls. */
    private Optional<StringBuilder> paste = Optional.empty();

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
            case MOUSE -> oldMouseReport(next);
        }
    }

    /** Returns when {@link #expire} has something to do. */
    OptionalLong deadline() {
        return state == State.TEXT || paste.isPresent()
                ? win32.deadline()
                : OptionalLong.of(lastInput + (state == State.ESCAPE ? ESCAPE_WAIT : SEQUENCE_WAIT));
    }

    /** Gives up waiting for the rest of a sequence, if it is overdue. */
    void expire(long now) {
        win32.expire(now);
        if (state != State.TEXT && paste.isEmpty() && now - deadline().orElseThrow() >= 0) {
            if (state == State.ESCAPE) {
                listener.gesture(new Gesture.Tap(Key.ESCAPE));
            }
            enter(State.TEXT);
        }
    }

    /** Returns whether the next character belongs to a sequence or a paste. */
    boolean isBusy() {
        return state != State.TEXT || paste.isPresent();
    }

    private void text(char next) {
        if (next == ESCAPE) {
            enter(State.ESCAPE);
        } else if (paste.isPresent()) {
            pasted(next);
        } else if (Character.isHighSurrogate(next)) {
            pending.setLength(0);
            pending.append(next);
        } else {
            int character = pending.append(next).codePointBefore(pending.length());
            pending.setLength(0);
            Optional<Key> key = KeySequences.typed(character);
            if (key.isPresent()) {
                listener.gesture(new Gesture.Tap(key.get(), KeySequences.text(character)));
            } else if (character < ' ') {
                listener.control((char) (character + '@'));
            }
        }
    }

    private void afterEscape(char next) {
        if (next == '[' || next == 'O') {
            enter(next == '[' ? State.CSI : State.SS3);
        } else {
            if (paste.isEmpty()) {
                listener.gesture(new Gesture.Tap(Key.ESCAPE));
            }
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
            pending.append(pending.length() < MAX_SEQUENCE_LENGTH ? String.valueOf(next) : "");
            return;
        }
        String parameters = pending.toString();
        boolean ss3 = state == State.SS3;
        enter(State.TEXT);
        if (paste.isPresent()) {
            sequenceInPaste(parameters, next);
        } else if ((parameters + next).equals(PASTE_START)) {
            paste = Optional.of(new StringBuilder());
        } else if (parameters.isEmpty() && next == 'M' && !ss3) {
            enter(State.MOUSE);
        } else if (parameters.startsWith("<") && next == 'M') {
            MouseReport.ofSgr(parameters.substring(1)).ifPresent(listener::mouse);
        } else if (next == '_') {
            win32.accept(parameters, lastInput);
        } else if (parameters.length() < MAX_SEQUENCE_LENGTH) {
            sequences.accept(parameters, next, ss3);
        }
    }

    private void oldMouseReport(char next) {
        if (next < ' ') {
            enter(State.TEXT);
            text(next);
        } else if (pending.append(next).length() == MouseReport.OLD_LENGTH) {
            MouseReport.ofOld(pending.toString()).ifPresent(listener::mouse);
            enter(State.TEXT);
        }
    }

    /** No sequence acts as a key here, but the keyboard protocols also wrap Ctrl-C, and Windows may wrap the text. */
    private void sequenceInPaste(String parameters, char last) {
        if ((parameters + last).equals(PASTE_END)) {
            listener.gesture(new Gesture.Paste(paste.orElseThrow().toString()));
            paste = Optional.empty();
        } else if (last == '_') {
            Win32Keys.character(parameters).ifPresent(this::pasted);
        } else if (last == 'u' && KeySequences.isCtrlC(parameters)) {
            pasted(CTRL_C);
        }
    }

    private void pasted(char next) {
        StringBuilder text = paste.orElseThrow();
        if (next == CTRL_C) {
            paste = Optional.empty();
            listener.control('C');
        } else if (text.length() <= TextFiles.MAX_CONFIG_BYTES) {
            // One character past the limit is enough for a text field to refuse it.
            text.append(next);
        }
    }

    private void enter(State next) {
        state = next;
        pending.setLength(0);
    }
}
