package tetris.frontend.options;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.rules.Rules;
import tetris.core.text.Messages;
import tetris.frontend.Home;
import tetris.frontend.Participant;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.store.SettingsFile;
import tetris.frontend.tbp.BotProgram;
import tetris.frontend.tbp.TbpPlayer;

/** Reads the names of outside bots on the command line: {@code tbp:COMMAND}, and {@code bot:NAME} from the settings. */
public final class BotNames {
    /** Finds the name in {@code bot:NAME} or {@code bot:NAME@PACE}. */
    private static final Pattern NAMED =
            Pattern.compile(Participant.Guest.PREFIX + "([^@]*)", Pattern.CASE_INSENSITIVE);

    private BotNames() {}

    /**
     * Returns the outside bot that a word names, if it has either form.
     *
     * @throws IllegalArgumentException if it has no command, or cannot play by the rules
     */
    public static Optional<Participant.External> external(String typed, Rules rules) {
        Matcher named = NAMED.matcher(typed.strip());
        if (named.lookingAt()
                && Settings.bot(Settings.BOT_PREFIX + named.group(1)).isEmpty()) {
            throw new IllegalArgumentException(Messages.refusal("bot's name", named.group(1), Settings.BOT_NAMES));
        }
        Optional<Participant.External> bot = BotProgram.commandIn(typed)
                .map(command -> new Participant.External("tbp", Optional.of(command)))
                .or(() -> Participant.named(typed.strip())
                        .filter(Participant.External.class::isInstance)
                        .map(Participant.External.class::cast));
        bot.ifPresent(found -> {
            BotProgram.parse(command(found));
            TbpPlayer.checkRules(rules);
        });
        return bot;
    }

    /** Returns a bot's own command, or else the one that the player's settings have for its name. */
    public static String command(Participant.External bot) {
        Home home = Home.of(System.getenv());
        return bot.command().orElseGet(() -> {
            Map<String, String> bots = new SettingsFile(home.settings(), Setting.all(), problem -> {})
                    .load()
                    .bots();
            return Optional.ofNullable(bots.get(bot.name()))
                    .orElseThrow(() -> new IllegalArgumentException(
                            home.settings() + " has no line 'bot." + bot.name() + " = COMMAND'"));
        });
    }
}
