package tetris.bench.training;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import tetris.core.bot.network.Inputs;
import tetris.core.bot.network.Network;

/** A {@link Network} in floating point, which learns by stochastic gradient descent on its squared error. */
final class Learner {
    private static final int UNITS = Network.UNITS;
    private static final double FIRST_SPREAD = 0.02;

    /** An input that has seldom been on learns faster, as if it had been on this many times at the start. */
    private static final int FIRST_COUNT = 400;

    /** A larger error teaches no more than this one, so that one top-out cannot wreck the weights. */
    private static final double MAX_ERROR = 24;

    private final float[] weights = new float[Inputs.COUNT * UNITS];
    private final float[] timesOn = new float[Inputs.COUNT];
    private final float[] sums = new float[UNITS];

    /** Starts from small random weights. */
    Learner(Random random) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) (random.nextGaussian() * FIRST_SPREAD);
        }
    }

    /** Starts from a network's file. */
    Learner(byte[] file) {
        short[] saved = Network.weightsOf(file);
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) saved[i] / Network.SCALE;
        }
    }

    double predict(int[] inputs) {
        Arrays.fill(sums, 0);
        for (int input : inputs) {
            for (int unit = 0; unit < UNITS; unit++) {
                sums[unit] += weights[input * UNITS + unit];
            }
        }
        double output = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            output += sign(unit) * Math.max(0, sums[unit]);
        }
        return output;
    }

    /** Moves the prediction for some inputs toward a target. */
    void learn(int[] inputs, double target, double rate) {
        double error = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, target - predict(inputs)));
        float[] gradient = sums;
        for (int unit = 0; unit < UNITS; unit++) {
            gradient[unit] = sums[unit] > 0 ? (float) error * sign(unit) : 0;
        }
        for (int input : inputs) {
            timesOn[input] = Math.min(timesOn[input] + 1, 1 << 20);
            float step = (float) (rate / Math.sqrt(FIRST_COUNT + timesOn[input]));
            for (int unit = 0; unit < UNITS; unit++) {
                weights[input * UNITS + unit] += step * gradient[unit];
            }
        }
    }

    private static int sign(int unit) {
        return unit < UNITS / 2 ? 1 : -1;
    }

    /** Returns the weights, rounded, as a network's file. */
    byte[] file() {
        ByteBuffer file = ByteBuffer.allocate(weights.length * Short.BYTES);
        for (float weight : weights) {
            file.putShort((short) Math.round(weight * Network.SCALE));
        }
        return file.array();
    }
}
