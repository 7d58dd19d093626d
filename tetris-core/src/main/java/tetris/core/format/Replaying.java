package tetris.core.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.rules.Button;

/** The two ways to play a replay again: by its inputs, and by its landings. */
final class Replaying {
    private record Attack(long tick, Input garbage) {}

    private Replaying() {}

    static GameState verify(Replay replay) {
        Recording again;
        try {
            again = Recording.start(replay.setup()).play(replay.inputs());
        } catch (IllegalArgumentException unreachable) {
            throw new Replay.Mismatch(String.valueOf(unreachable.getMessage()));
        }
        Map<String, String> played = ReplayWriter.fields(Replay.Result.of(again.state()));
        ReplayWriter.fields(replay.summary().result()).forEach((field, recorded) -> {
            if (!recorded.equals(played.get(field))) {
                throw new Replay.Mismatch(
                        field + " is recorded as " + recorded + ", but plays as " + played.get(field));
            }
        });
        List<Replay.Landing> landings = again.landings();
        int same = 0;
        while (same < Math.min(landings.size(), replay.landings().size())
                && landings.get(same).equals(replay.landings().get(same))) {
            same++;
        }
        if (same < Math.max(landings.size(), replay.landings().size())) {
            throw new Replay.Mismatch("piece " + (same + 1) + " does not lock as recorded");
        }
        return again.state();
    }

    static Replay fromLandings(Replay replay) {
        Deque<Attack> attacks = attacks(replay);
        Recording game = Recording.start(replay.setup().withGravity(false));
        for (Replay.Landing landing : replay.landings()) {
            List<Attack> due = new ArrayList<>();
            while (!attacks.isEmpty() && attacks.element().tick < landing.tick()) {
                due.add(attacks.remove());
            }
            Optional<Recording> landed = land(game, due, landing);
            // Some places can be reached only by entering turned.
            for (Button turn : List.of(Button.CW, Button.CCW, Button.HALF_TURN)) {
                landed = landed.isPresent() ? landed : land(game.step(Input.tap(turn)), due, landing);
            }
            if (landed.isEmpty()) {
                break;
            }
            game = landed.get();
        }
        return waitUntil(game, replay.summary().result().ticks())
                .replay(replay.summary().tags());
    }

    private static Optional<Recording> land(Recording before, List<Attack> attacks, Replay.Landing landing) {
        Recording game = before;
        for (Attack attack : attacks) {
            game = idleUntil(game, attack.tick).step(attack.garbage);
        }
        game = idleUntil(game, landing.tick());
        if (game.state().active().isEmpty()) {
            game = waitUntil(game, game.state().nextDeadline().orElse(0));
        }
        if (landing.held()) {
            boolean framed = game.state().rules().timing().rate().framed();
            game = game.step(Input.tap(Button.HOLD)).step(Input.ticks(framed ? 1 : 0));
        }
        try {
            return Optional.of(game.step(Input.place(landing.placement())))
                    .filter(after -> after.state().pieces() > before.state().pieces());
        } catch (IllegalArgumentException unreachable) {
            return Optional.empty();
        }
    }

    private static Deque<Attack> attacks(Replay replay) {
        Deque<Attack> attacks = new ArrayDeque<>();
        long tick = 0;
        for (Input input : replay.inputs()) {
            if (input instanceof Input.Ticks ticks) {
                tick += ticks.count();
            } else if (input instanceof Input.Garbage) {
                attacks.add(new Attack(tick, input));
            }
        }
        return attacks;
    }

    /** Waits for a tick, but not so long that a piece which entered on the stack locks by itself. */
    private static Recording idleUntil(Recording before, long tick) {
        Recording game = before;
        if (game.state().active().isEmpty()) {
            game = waitUntil(game, Math.min(tick, game.state().nextDeadline().orElse(tick)));
        }
        return waitUntil(game, Math.min(tick, game.state().nextDeadline().orElse(Long.MAX_VALUE) - 1));
    }

    private static Recording waitUntil(Recording game, long tick) {
        return game.step(Input.ticks(Math.max(0, tick - game.state().tick())));
    }
}
