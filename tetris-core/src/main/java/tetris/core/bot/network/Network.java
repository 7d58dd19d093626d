package tetris.core.bot.network;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A neural network with one hidden layer, in integers. Each {@linkplain Inputs input} that is on adds its weights to the
 * hidden units. Units below zero then count as zero (ReLU), and the output is the first half of them minus the second.
 */
public final class Network {
    /** How many hidden units there are. */
    public static final int UNITS = 16;

    /** The output that stands for one row of attack, or for one piece saved in a dig. */
    public static final int SCALE = 512;

    /** For each input, its weights as {@link Sums}. */
    final Sums[] weights = new Sums[Inputs.COUNT];

    /** The weights of a row, by its cells. An empty row and a full one have none. */
    final Sums[] byRow = new Sums[Inputs.FULL_ROW + 1];

    /** Makes a network from its weights: those of the first input for each unit, then the second's, and so on. */
    public Network(short[] byInput) {
        if (byInput.length != Inputs.COUNT * UNITS) {
            throw new IllegalArgumentException("weights: expected " + Inputs.COUNT * UNITS + ", not " + byInput.length);
        }
        Arrays.setAll(weights, input -> Sums.of(byInput, input * UNITS));
        Arrays.setAll(byRow, cells -> cells == 0 || cells == Inputs.FULL_ROW ? new Sums() : weights[Inputs.row(cells)]);
    }

    /** Reads the weights of a network's file, which are big-endian shorts. */
    public static short[] weightsOf(byte[] file) {
        short[] weights = new short[file.length / Short.BYTES];
        ByteBuffer.wrap(file).asShortBuffer().get(weights);
        return weights;
    }
}
