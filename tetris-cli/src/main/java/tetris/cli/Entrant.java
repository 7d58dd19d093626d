package tetris.cli;

import java.time.Duration;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tetris.core.bot.Difficulty;
import tetris.core.bot.OnePiecePlayer;
import tetris.core.bot.Player;
import tetris.core.bot.SearchPlayer;
import tetris.core.rules.Rules;
import tetris.core.text.Messages;
import tetris.core.text.Names;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.options.BotNames;
import tetris.frontend.tbp.BotProgram;
import tetris.frontend.tbp.TbpPlayer;

/** A player as the command line names it. */
sealed interface Entrant {
    /** Returns who it is in a replay. */
    Participant.Paced participant();

    /** Returns this player at some pieces a second. */
    Entrant withPace(double pace);

    /** Lends a player to one game. */
    <T> T play(Function<Player, T> game);

    /** Returns the player of a name for a game. The time for thinking applies to outside bots. */
    static Entrant named(String typed, Plan plan, Duration thinkTime) {
        Optional<Participant.External> external =
                BotNames.external(typed, plan.setup().rules());
        if (external.isPresent()) {
            return new Outside(
                    external.get(),
                    BotProgram.parse(BotNames.command(external.get())),
                    plan.setup().rules(),
                    thinkTime);
        }
        BuiltIn builtIn = BuiltIn.named(typed, " tbp:COMMAND bot:NAME");
        return builtIn.player() instanceof SearchPlayer search && !(builtIn.participant() instanceof Participant.Bot)
                ? new BuiltIn(builtIn.participant(), plan.mode().suit(search))
                : builtIn;
    }

    /** One of our players, which serves any number of games at once. */
    record BuiltIn(Participant.Paced participant, Player player) implements Entrant {
        private static final Pattern SEARCH_WITH_NODES = Pattern.compile("search:([1-9]\\d{0,8})");
        private static final Map<String, Player> PLAYERS = Map.of(
                "search",
                SearchPlayer.STRONGEST,
                "bcts",
                OnePiecePlayer.BCTS,
                "dellacherie",
                OnePiecePlayer.DELLACHERIE);

        /** Finds a player by name. A refusal also lists the other forms that the command takes. */
        static BuiltIn named(String typed, String otherForms) {
            String name = typed.strip().toLowerCase(Locale.ROOT);
            if (Participant.named(name).orElse(Participant.HUMAN) instanceof Participant.Bot bot) {
                return new BuiltIn(bot, bot.level().player());
            }
            Matcher search = SEARCH_WITH_NODES.matcher(name);
            Player player = search.matches()
                    ? SearchPlayer.withNodes(Integer.parseInt(search.group(1))).withNetworks()
                    : PLAYERS.get(name);
            if (player == null) {
                String known = String.join(" ", new BuiltInNames()) + " search:NODES" + otherForms;
                throw new IllegalArgumentException(Messages.refusal("player", typed, "one of: " + known));
            }
            return new BuiltIn(new Participant.External(name), player);
        }

        @Override
        public Entrant withPace(double pace) {
            return new BuiltIn(participant.withPace(pace), player);
        }

        @Override
        public <T> T play(Function<Player, T> game) {
            return game.apply(player);
        }
    }

    /** A TBP bot, whose program runs once for each game. */
    record Outside(Participant.Paced participant, BotProgram program, Rules rules, Duration thinkTime)
            implements Entrant {
        @Override
        public Entrant withPace(double pace) {
            return new Outside(participant.withPace(pace), program, rules, thinkTime);
        }

        @Override
        public <T> T play(Function<Player, T> game) {
            try (TbpPlayer player = new TbpPlayer(program, thinkTime)) {
                return game.apply(player.started(rules));
            }
        }
    }

    /** The names of our players, for completion. */
    final class BuiltInNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.concat(
                            BuiltIn.PLAYERS.keySet().stream().sorted(),
                            Stream.of(Difficulty.values()).map(Names::of))
                    .iterator();
        }
    }
}
