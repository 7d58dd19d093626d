package tetris.frontend.tetrio;

import java.util.ArrayList;
import java.util.List;
import tetris.core.Input;
import tetris.core.text.Messages;

/** The inputs that make our engine play a game as TETR.IO did, with the waits between them. */
final class Script {
    /** An hour of fast play has about half as many. */
    private static final int MAX_INPUTS = 400_000;

    private final List<Input> inputs = new ArrayList<>();
    private long written;
    private long now;

    /** Returns the tick of the inputs that are added now. */
    long now() {
        return now;
    }

    /** Moves on to a tick, unless that has passed. */
    void advanceTo(long tick) {
        now = Math.max(now, tick);
    }

    /** Adds an input, and returns its index. */
    int add(Input input) {
        if (now > written) {
            inputs.add(Input.ticks(now - written));
            written = now;
        }
        inputs.add(input);
        Messages.checkLimit("a game", inputs.size(), MAX_INPUTS, "moves");
        return inputs.size() - 1;
    }

    /** Replaces an input, of which more is known now than when it was added. */
    void replace(int index, Input input) {
        inputs.set(index, input);
    }

    List<Input> inputs() {
        return inputs;
    }
}
