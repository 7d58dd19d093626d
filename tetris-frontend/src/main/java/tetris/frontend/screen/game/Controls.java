package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tetris.core.Match.Side;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadStyle;
import tetris.frontend.look.Look;
import tetris.frontend.pad.Gamepad;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Page;
import tetris.frontend.screen.Screen;
import tetris.frontend.seat.HumanSeat;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Profile;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Hint;

/** Which key does what in one round: the moves of each person who plays, and the commands such as pause and restart. */
final class Controls {
    /** A move that a key makes for somebody. */
    record Move(HumanSeat seat, Action action) {}

    private record Player(Lineup.Person person, KeyBindings keys) {
        Optional<Move> move(Key key) {
            return keys.keymap()
                    .action(key)
                    .filter(action -> action.button().isPresent())
                    .map(action -> new Move(person.seat(), action));
        }
    }

    private final List<Player> players = new ArrayList<>();
    private final Context context;
    private final KeyBindings commands;
    private final Texts texts;
    private final boolean paced;

    /** A round over a network cannot be paused or restarted. */
    private final boolean online;

    private final List<Action> moves;

    Controls(Context context, Look look, Plan plan, Lineup lineup) {
        this.context = context;
        texts = context.texts(look);
        paced = lineup.pace().isPresent();
        online = plan.participants().stream().anyMatch(Participant.Remote.class::isInstance);
        moves = Action.moves(plan.setup());
        commands = lineup.people.size() == 1
                ? KeyBindings.solo(context, look, plan)
                : KeyBindings.of(context, Profile.SOLO, look, Action.available(List.of(), false));
        for (Lineup.Person person : lineup.people) {
            KeyBindings keys =
                    lineup.people.size() == 1 ? commands : KeyBindings.of(context, person.keys(), look, moves);
            players.add(new Player(person, keys));
        }
        if (isForTwo() && players.get(0).person.device().isEmpty()) {
            reportSharedKeys();
        }
    }

    /** Returns the bindings of the commands. With one person playing, they hold that person's moves too. */
    KeyBindings commands() {
        return commands;
    }

    /** Returns the move that a key makes. If two people have bound it, it is the left one's. */
    Optional<Move> move(Key key, InputDevice device) {
        for (Player player : players) {
            Optional<Move> move = player.move(key);
            if (move.isPresent() && uses(player, key, device)) {
                return move;
            }
        }
        return Optional.empty();
    }

    boolean hardDrops(Key key, InputDevice device) {
        return move(key, device).filter(move -> move.action() == Action.HARD).isPresent();
    }

    /** Returns the command that a key gives during play. */
    Optional<Action> command(Key key) {
        if (!isForTwo()) {
            return commands.keymap()
                    .action(key)
                    .filter(action -> action.button().isEmpty());
        }
        // One person's slip must not end the other's game, so restarting and leaving wait for the pause menu.
        boolean pauses = key.equals(Key.ESCAPE) || commands.does(key, Action.PAUSE);
        return Optional.of(Action.PAUSE).filter(pause -> pauses && !isMove(key));
    }

    boolean isBound(Key key) {
        return isMove(key) || command(key).isPresent();
    }

    boolean isMove(Key key) {
        for (Player player : players) {
            if (player.move(key).isPresent()) {
                return true;
            }
        }
        return false;
    }

    void release(Key key, InputDevice device) {
        for (Player player : players) {
            if (uses(player, key, device)) {
                player.person.seat().release(key);
            }
        }
    }

    /** Returns the hints to show during play. Two people's moves are too many for that; see {@link #legend}. */
    List<Hint> hints() {
        if (isForTwo()) {
            String pause = texts.get("action", Action.PAUSE);
            return context.pads.inHand().isPresent()
                    ? commands.hint(Action.PAUSE, pause)
                    : List.of(new Hint(Key.ESCAPE, pause));
        }
        if (online) {
            List<Hint> hints = new ArrayList<>(commands.hints());
            Stream.of(Action.PAUSE, Action.RESTART)
                    .forEach(action -> hints.removeAll(commands.hint(action, texts.get("action", action))));
            // Pausing offers to leave too, and is all that a gamepad has for it.
            if (commands.shownKeys(Action.QUIT).isEmpty()) {
                hints.addAll(commands.hint(Action.PAUSE, texts.get("action", Action.QUIT)));
            }
            return hints;
        } else if (!players.isEmpty() || !paced) {
            return commands.hints();
        }
        List<Key> steps = context.pads
                .inHand()
                .map(style -> List.of(PadButton.UP.key(style), PadButton.DOWN.key(style)))
                .orElse(List.of(MenuAction.UP.key(), MenuAction.DOWN.key()));
        return Stream.concat(Stream.of(new Hint(steps, texts.get("watch.pace"))), commands.hints().stream())
                .toList();
    }

    /** Returns the keys of each of two people in three short lines, to show beside their field. */
    Map<Side, List<String>> legend() {
        Map<Side, List<String>> legend = new EnumMap<>(Side.class);
        for (Player player : isForTwo() ? players : List.<Player>of()) {
            legend.put(
                    player.person.side(),
                    List.of(
                            line(player, "legend.move", Action.LEFT, Action.SOFT, Action.RIGHT),
                            (line(player, "legend.turn", Action.CW, Action.CCW) + "  "
                                            + line(player, "legend.hold", Action.HOLD))
                                    .strip(),
                            line(player, "legend.drop", Action.HARD)));
        }
        return legend;
    }

    /** Returns a page that lists every key, with a column for each of two people under their names. */
    Page page(Screen opener, List<String> names) {
        if (!isForTwo()) {
            return commands.page(opener, hints());
        }
        List<Item> rows = new ArrayList<>();
        for (Action action : moves) {
            String left = allKeys(players.get(0), action);
            String right = allKeys(players.get(1), action);
            if (!(left + right).isEmpty()) {
                rows.add(Item.text(texts.get("action", action), left, right));
            }
        }
        return new Page(opener, texts.get("keys.title"), List.of(), rows) {
            @Override
            protected List<String> columns() {
                return List.of("", names.get(0), names.get(1));
            }
        };
    }

    private boolean isForTwo() {
        return players.size() == 2;
    }

    /** Each of two people who share the keyboard can also have a gamepad of their own. */
    private boolean uses(Player player, Key key, InputDevice device) {
        boolean onOwnPad = isForTwo() && PadButton.of(key).isPresent();
        return onOwnPad
                ? pad(player).equals(Optional.of(device))
                : player.person.device().orElse(device).equals(device);
    }

    private Optional<InputDevice> pad(Player player) {
        return player.person.device().or(() -> context.pads.of(player.person.keys(), context.settings()));
    }

    private void reportSharedKeys() {
        for (Action action : moves) {
            for (Key key : players.get(1).keys.keymap().keys(action)) {
                players.get(0)
                        .keys
                        .keymap()
                        .action(key)
                        .ifPresent(taken -> context.notices.add(
                                texts.get("keys.conflict", key.label(), texts.get("action", taken))));
            }
        }
    }

    private String line(Player player, String textKey, Action... actions) {
        String labels = Stream.of(actions)
                .flatMap(action -> shownKeys(player, action).stream().limit(1))
                .map(Key::label)
                .collect(Collectors.joining(" "));
        return labels.isEmpty() ? "" : texts.get(textKey, labels);
    }

    private List<Key> shownKeys(Player player, Action action) {
        Optional<PadStyle> style = pad(player).flatMap(context.pads::find).map(Gamepad::style);
        return player.keys.keymap().shownKeys(action, style);
    }

    private String allKeys(Player player, Action action) {
        return new Hint(shownKeys(player, action), "").label();
    }
}
