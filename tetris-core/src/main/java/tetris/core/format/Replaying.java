package tetris.core.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.Event;
import tetris.core.Input;
import tetris.core.Origin;
import tetris.core.rules.Button;

/** The two ways to play a replay again: by its inputs, and by its landings. */
final class Replaying {
    private static final String OPPONENT = "opponent: ";

    private record Attack(long tick, Input garbage) {
        /** The sender decides only how many rows there are. */
        Attack withoutHoles() {
            return garbage instanceof Input.Garbage given ? new Attack(tick, Input.garbage(given.rows())) : this;
        }
    }

    private Replaying() {}

    /** A game that was played again, and the attacks that it sent. */
    private record Rerun(Recording game, List<Attack> sent) {
        static Rerun of(Replay replay, String side) {
            Recording game = Recording.start(replay.setup());
            List<Attack> sent = new ArrayList<>();
            for (Input input : replay.inputs()) {
                try {
                    game = game.step(input);
                } catch (IllegalArgumentException unreachable) {
                    throw new Replay.Mismatch(side + unreachable.getMessage());
                }
                // Stop at the first unrecorded piece: a game that has drifted could run far longer than the real one.
                if (game.state().pieces() > replay.landings().size()) {
                    compareLandings(replay, game.landings(), side);
                }
                for (Event event : game.state().events()) {
                    if (event instanceof Event.Attacked attack && attack.sent() > 0) {
                        sent.add(new Attack(attack.tick(), new Input.Garbage(attack.sent())));
                    }
                }
            }
            return new Rerun(game, sent);
        }
    }

    /** Returns the recording of the replay's own game, and then that of its opponent if it has one. */
    static List<Recording> verify(Replay replay) {
        Rerun own = Rerun.of(replay, "");
        Replay played = own.game.replay();
        if (replay.opponent().isEmpty()) {
            compare(replay, played, "");
            return List.of(own.game);
        }
        Replay opponent = replay.opponent().get();
        Rerun other = Rerun.of(opponent, OPPONENT);
        Replay opponentPlayed = other.game.replay();
        compare(opponent, opponentPlayed, OPPONENT);
        compare(replay, played.against(opponentPlayed), "");
        if (replay.setup().origin() == Origin.LOCAL) {
            if (own.game.state().tick() != other.game.state().tick()) {
                throw new Replay.Mismatch("the two sides do not stop at the same time");
            }
            compareGarbage(replay, other, "");
            compareGarbage(opponent, own, OPPONENT);
        }
        return List.of(own.game, other.game);
    }

    private static void compare(Replay recorded, Replay played, String side) {
        Map<String, String> fields = ReplayWriter.fields(played.summary().result());
        ReplayWriter.fields(recorded.summary().result()).forEach((field, value) -> {
            if (!value.equals(fields.get(field))) {
                throw new Replay.Mismatch(
                        side + field + " is recorded as " + value + ", but plays as " + fields.get(field));
            }
        });
        compareLandings(recorded, played.landings(), side);
    }

    private static void compareLandings(Replay recorded, List<Replay.Landing> played, String side) {
        int same = commonPrefix(recorded.landings(), played);
        if (same < Math.max(recorded.landings().size(), played.size())) {
            throw new Replay.Mismatch(side + "piece " + (same + 1) + " does not lock as recorded");
        }
    }

    private static void compareGarbage(Replay target, Rerun sender, String side) {
        List<Attack> received =
                attacks(target).stream().map(Attack::withoutHoles).toList();
        int same = commonPrefix(received, sender.sent);
        // An attack in the tick that ends a match may not have been delivered.
        boolean lost = same < sender.sent.size()
                && sender.sent.get(same).tick < sender.game.state().tick();
        if (same < received.size() || lost) {
            throw new Replay.Mismatch(side + "incoming attack " + (same + 1) + " is not what the other side sent");
        }
    }

    /** Returns the length of the common prefix of two lists. */
    private static <T> int commonPrefix(List<T> one, List<T> other) {
        int same = 0;
        while (same < Math.min(one.size(), other.size()) && one.get(same).equals(other.get(same))) {
            same++;
        }
        return same;
    }

    static Replay fromLandings(Replay replay) {
        Deque<Attack> attacks = attacks(replay);
        // Under revision 1 a placement leaves the garbage wait running, so garbage rises when it did in the real game.
        Recording game = Recording.start(replay.setup().withGravity(false).withRevision(1));
        for (Replay.Landing landing : replay.landings()) {
            List<Attack> due = new ArrayList<>();
            while (!attacks.isEmpty() && attacks.element().tick < landing.tick()) {
                due.add(attacks.remove());
            }
            Optional<Recording> landed = land(game, due, landing);
            // Some places can be reached only with an initial rotation (IRS).
            for (Button rotation : List.of(Button.CW, Button.CCW, Button.HALF_TURN)) {
                landed = landed.isPresent() ? landed : land(game.step(Input.tap(rotation)), due, landing);
            }
            if (landed.isEmpty()) {
                break;
            }
            game = landed.get();
        }
        return game.waitUntil(replay.summary().result().ticks())
                .replay(replay.summary().tags());
    }

    private static Optional<Recording> land(Recording before, List<Attack> attacks, Replay.Landing landing) {
        Recording game = before;
        for (Attack attack : attacks) {
            game = idleUntil(game, attack.tick).step(attack.garbage);
        }
        game = idleUntil(game, landing.tick());
        if (game.state().active().isEmpty()) {
            game = game.waitUntil(game.state().nextDeadline().orElse(0));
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
            } else if (input instanceof Input.Garbage || input instanceof Input.LateGarbage) {
                attacks.add(new Attack(tick, input));
            }
        }
        return attacks;
    }

    /** Waits for a tick, but not so long that a piece which spawned on the stack locks by itself. */
    private static Recording idleUntil(Recording before, long tick) {
        Recording game = before;
        if (game.state().active().isEmpty()) {
            game = game.waitUntil(Math.min(tick, game.state().nextDeadline().orElse(tick)));
        }
        return game.waitUntil(Math.min(tick, game.state().nextDeadline().orElse(Long.MAX_VALUE) - 1));
    }
}
