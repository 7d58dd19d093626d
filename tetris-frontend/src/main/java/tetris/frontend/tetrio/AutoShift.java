package tetris.frontend.tetrio;

/** TETR.IO's DAS and ARR. Unlike ours, they count in fractions of a frame, and each direction has its own charge. */
final class AutoShift {
    private static final class Key {
        final int direction;
        boolean down;

        /** The frames towards DAS. */
        double charge;

        /** The frames towards the next repeat. */
        double timer;

        Key(int direction) {
            this.direction = direction;
        }
    }

    private final KeyHandling handling;
    private final Key left = new Key(-1);
    private final Key right = new Key(1);

    /** The key that was pressed last, or that took over when the other was released. */
    private Key acting = left;

    AutoShift(KeyHandling handling) {
        this.handling = handling;
    }

    /** Returns the direction of the {@link #repeats}: -1 or 1. */
    int direction() {
        return acting.direction;
    }

    void press(int direction, boolean hoisted) {
        acting = key(direction);
        acting.down = true;
        acting.charge = hoisted ? handling.das() - handling.dcd() : 0;
        acting.timer = handling.arr();
    }

    void release(int direction) {
        key(direction).down = false;
        Key other = key(-direction);
        if (other.down) {
            acting = other;
        }
        if (handling.cancel()) {
            other.charge = 0;
            other.timer = handling.arr();
        }
    }

    /** Applies the DAS cut delay. */
    void cut() {
        if (handling.dcd() > 0) {
            cut(left);
            cut(right);
        }
    }

    /** Lets some of a frame pass, and returns how many shifts are due, up to a limit. */
    int repeats(double frames, int limit) {
        if (!acting.down) {
            return 0;
        }
        double pastDas = Math.max(0, frames - Math.max(0, handling.das() - acting.charge));
        acting.charge = Math.min(acting.charge + frames, handling.das());
        if (acting.charge < handling.das()) {
            return 0;
        } else if (handling.arr() == 0) {
            return limit;
        }
        acting.timer += pastDas;
        double repeats = Math.floor(acting.timer / handling.arr());
        acting.timer -= handling.arr() * repeats;
        return (int) Math.min(repeats, limit);
    }

    private void cut(Key key) {
        key.charge = Math.min(key.charge, handling.das() - handling.dcd());
        key.timer = handling.arr();
    }

    private Key key(int direction) {
        return direction < 0 ? left : right;
    }
}
