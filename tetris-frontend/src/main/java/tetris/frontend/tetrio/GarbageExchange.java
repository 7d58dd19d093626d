package tetris.frontend.tetrio;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import tetris.core.Input;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;
import tetris.core.search.Position;
import tetris.core.text.Messages;

/**
 * The attacks of an online game, as one side sees them. It works out what the engine cannot know: which attacks crossed
 * in flight, when the server confirmed the rest, and where TETR.IO put their holes. That goes into the script's garbage
 * inputs.
 */
final class GarbageExchange {

    /** An attack that has arrived. */
    private static final class Incoming {
        final int rows;
        final long arrival;

        /** Where its input is in the script. */
        int scriptIndex;

        int rowsLeft;

        /** The ticks from its arrival to the start of its wait. It is empty until the attack is confirmed. */
        OptionalInt lag = OptionalInt.empty();

        OptionalInt hole = OptionalInt.empty();

        Incoming(int rows, long arrival) {
            this.rows = rows;
            this.arrival = arrival;
            rowsLeft = rows;
        }
    }

    /** An attack of ours that the opponent may not have seen yet. */
    private record Outgoing(int id, int rows) {}

    private final Rules rules;
    private final Script script;
    private final Lehmer random;
    private final List<Incoming> arrived = new ArrayList<>();
    private final Map<Integer, Incoming> byId = new HashMap<>();
    private final Deque<Incoming> waiting = new ArrayDeque<>();
    private final Deque<Outgoing> inFlight = new ArrayDeque<>();
    private long waitingRows;
    private long sentRows;
    private int sentAttacks;

    /** The column of the next row's hole. It is empty until the first is drawn. */
    private OptionalInt hole = OptionalInt.empty();

    GarbageExchange(Rules rules, int seed, Script script) {
        this.rules = rules;
        this.script = script;
        random = new Lehmer(seed);
    }

    /** Queues what is left of an attack, once it and those of ours that it crossed have cancelled each other. */
    void arrive(TetrioFile.Arrival arrival) {
        Messages.checkLimit("an attack", arrival.rows(), Input.Garbage.MAX_HOLES, "rows");
        while (!inFlight.isEmpty() && inFlight.element().id <= arrival.acknowledged()) {
            inFlight.remove();
        }
        int rows = arrival.rows();
        while (rows > 0 && !inFlight.isEmpty()) {
            Outgoing crossed = inFlight.remove();
            if (crossed.rows > rows) {
                inFlight.addFirst(new Outgoing(crossed.id, crossed.rows - rows));
            }
            rows -= crossed.rows;
        }
        if (rows > 0) {
            Incoming attack = new Incoming(rows, script.now());
            attack.scriptIndex = script.add(Input.garbage(rows));
            arrived.add(attack);
            byId.put(arrival.id(), attack);
            waiting.add(attack);
            waitingRows += rows;
        }
    }

    /** Starts an attack's wait, from the beginning of the frame. An attack that is already cancelled is ignored. */
    void confirm(TetrioFile.Confirmation confirmation) {
        Incoming attack = byId.get(confirmation.id());
        if (attack != null) {
            long tick = (long) confirmation.frame() * rules.timing().rate().frame();
            attack.lag = OptionalInt.of((int) Math.max(0, tick - attack.arrival));
        }
    }

    /** Cancels and sends, or raises what is ready. Returns the position after that, or nothing if it tops out. */
    Optional<Position> afterLock(Lock lock) {
        Position position = lock.after();
        for (int attack : lock.attackParts().inOrder()) {
            send(attack, position.tally().pieces());
        }
        for (int row = 0; lock.clear().rows() == 0 && row < rules.garbage().cap() && isReady(); row++) {
            if (position.board().height() == rules.field().ceiling()) {
                return Optional.empty();
            }
            // TETR.IO draws a number for every row, and uses it only for the game's first hole.
            hole = OptionalInt.of(hole.orElse(drawColumn()));
            waiting.element().hole = hole;
            position = position.withGarbage(hole.getAsInt());
            takeRow();
        }
        return Optional.of(position);
    }

    /** Gives each of the script's garbage inputs its lag and its hole. One that was never confirmed lags to the end. */
    void finish() {
        for (Incoming attack : arrived) {
            int lag = attack.lag.orElse((int) (script.now() - attack.arrival));
            List<Integer> holes =
                    attack.hole.isEmpty() ? List.of() : Collections.nCopies(attack.rows, attack.hole.getAsInt());
            script.replace(attack.scriptIndex, new Input.LateGarbage(new Input.Garbage(attack.rows, holes), lag));
        }
    }

    private void send(int attack, long piece) {
        int cancelled = rules.garbage().cancelled(attack, waitingRows, piece, sentRows);
        for (int row = 0; row < cancelled; row++) {
            takeRow();
        }
        if (attack > cancelled) {
            inFlight.add(new Outgoing(++sentAttacks, attack - cancelled));
            sentRows += attack - cancelled;
        }
    }

    private boolean isReady() {
        Incoming oldest = waiting.peek();
        return oldest != null
                && oldest.lag.isPresent()
                && oldest.arrival + oldest.lag.getAsInt() + rules.garbage().delay() <= script.now();
    }

    private void takeRow() {
        waitingRows--;
        if (--waiting.element().rowsLeft == 0) {
            waiting.remove();
            // The first draw decides whether the hole changes, which under these rules it always does.
            drawColumn();
            hole = OptionalInt.of(drawColumn());
        }
    }

    private int drawColumn() {
        return random.next(rules.field().width());
    }
}
