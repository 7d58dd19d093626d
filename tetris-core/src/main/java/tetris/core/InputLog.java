package tetris.core;

import java.util.List;
import tetris.core.collect.AppendList;

/**
 * An immutable list of inputs in its shortest form: consecutive waits are merged into one, and waits of no ticks are
 * left out. Adding an input takes constant time.
 */
public final class InputLog {
    /** The log with no inputs. */
    public static final InputLog EMPTY = new InputLog(AppendList.empty());

    private final AppendList<Input> inputs;

    private InputLog(AppendList<Input> inputs) {
        this.inputs = inputs;
    }

    /** Returns this log with an input at its end. */
    public InputLog plus(Input input) {
        if (input instanceof Input.Ticks wait) {
            if (wait.count() == 0) {
                return this;
            } else if (inputs.last().orElse(null) instanceof Input.Ticks earlier) {
                long merged = earlier.count() + Math.min(wait.count(), Long.MAX_VALUE - earlier.count());
                return new InputLog(inputs.withLast(Input.ticks(merged)));
            }
        }
        return new InputLog(inputs.plus(input));
    }

    /** Returns the number of inputs, counting merged waits as one. */
    public int size() {
        return inputs.size();
    }

    /** Returns the inputs, in order. */
    public List<Input> toList() {
        return inputs.toList();
    }
}
