package tetris.frontend.screen.menu;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.rules.Rules;
import tetris.core.text.Messages;
import tetris.core.text.SafeText;
import tetris.frontend.Launch;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.net.Addresses;
import tetris.frontend.net.Code;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.Screen;
import tetris.frontend.screen.TextField;
import tetris.frontend.screen.settings.PlayersMenu;
import tetris.frontend.settings.Profile;
import tetris.frontend.store.GameChoices;

/** Hosts a match over a network, or joins one. It remembers everything but the code. */
final class NetworkMenu extends Menu {
    /** An address, and perhaps its code, as in the command that the host's screen shows. */
    private static final Pattern INVITATION =
            Pattern.compile("(?i)(?:\\S+\\s+join\\s+)?(\\S+)(?:\\s+(?:--code[\\s=]+)?(\\S+)(?:\\s+--.*)?)?");

    private static final int MAX_ADDRESS = 400;

    private final GameChooser chooser;

    /** The games that have attacks, by their names or files. */
    private final Map<String, Rules> games;

    private String code = "";

    NetworkMenu(Context context, GameChooser chooser) {
        super(context);
        this.chooser = chooser;
        games = chooser.games();
        games.values().removeIf(rules -> !Mode.VERSUS.goesWith(rules));
    }

    @Override
    protected String title() {
        return text("network.title");
    }

    @Override
    protected List<Item> items() {
        String bind = choices().bind();
        return List.of(
                Item.heading(text("network.host")),
                Item.action(text("network.start-hosting"), this::host).withHelp(text("help.network.host")),
                Item.value(
                        text("play.rules"),
                        GameTitle.ofRules(context.texts(), rules(source()).name()),
                        this::stepGame),
                Item.value(text("play.first-to"), Integer.toString(choices().firstTo()), this::stepRounds)
                        .withHelp(text("help.play.first-to")),
                field(
                        "network.bind",
                        bind,
                        text("network.all-addresses"),
                        typed -> chooser.change(choices().withBind(checked(typed)))),
                field("network.port", Integer.toString(choices().port()), "", this::takePort),
                Item.heading(text("network.join")),
                field("network.address", choices().hostAddress(), "", this::takeInvitation),
                field("network.code", code, "", typed -> code = typed.isBlank() ? "" : new Code(typed).text()),
                Item.action(text("network.start-joining"), this::join).withHelp(text("help.network.join")),
                Item.heading(text("panel.you")),
                PlayersMenu.nameItem(context, Profile.PLAYER_1));
    }

    private Item field(String label, String value, String ifEmpty, Consumer<String> taker) {
        return Item.action(
                        List.of(text(label), value.isEmpty() ? ifEmpty : SafeText.printable(value)),
                        () -> context.open(new TextField(context, label, value, taker)))
                .withHelp(text("help." + label));
    }

    private void stepGame(int step) {
        String source = PlayMenu.next(List.copyOf(games.keySet()), source(), step);
        chooser.chooseGame(source, rules(source));
    }

    private void stepRounds(int step) {
        chooser.change(choices()
                .withFirstTo(PlayMenu.next(PlayMenu.MATCH_LENGTHS, choices().firstTo(), step)));
    }

    private void takePort(String typed) {
        String digits = checked(typed);
        if (!digits.matches("\\d{0,5}")) {
            throw new IllegalArgumentException(Messages.refusal("port", typed, "a number"));
        }
        chooser.change(choices()
                .withPort(digits.isEmpty() ? Addresses.DEFAULT_PORT : Addresses.port(Integer.parseInt(digits))));
    }

    private void takeInvitation(String typed) {
        String text = checked(typed);
        Matcher parts = INVITATION.matcher(text);
        boolean isInvitation = parts.matches();
        String address = Addresses.text(Addresses.parse(isInvitation ? parts.group(1) : text));
        code = isInvitation && parts.group(2) != null ? new Code(parts.group(2)).text() : code;
        chooser.change(choices().withHostAddress(address));
    }

    private void host() {
        Rules rules = rules(source());
        Plan plan = choices().withSource(source()).plan(rules, Mode.VERSUS, Participant.HUMAN);
        open(() -> HostingMenu.listening(
                context, new Launch.Host(plan, choices().bind(), choices().port(), Optional.empty(), "")));
    }

    private void join() {
        if (choices().hostAddress().isEmpty() || code.isEmpty()) {
            context.notices.addNews(text("network.incomplete"));
        } else {
            open(() -> JoiningMenu.calling(context, new Launch.Join(choices().hostAddress(), code, "")));
        }
    }

    private void open(Supplier<Screen> connecting) {
        try {
            context.open(connecting.get());
        } catch (IllegalStateException | IllegalArgumentException refused) {
            context.notices.addNews(String.valueOf(refused.getMessage()));
        }
    }

    /** Returns the chosen game if it has attacks, and otherwise the first that has. */
    private String source() {
        return games.containsKey(choices().source())
                ? choices().source()
                : games.keySet().iterator().next();
    }

    private Rules rules(String source) {
        return Objects.requireNonNull(games.get(source));
    }

    private GameChoices choices() {
        return chooser.choices();
    }

    private static String checked(String typed) {
        Messages.checkLimit("an address", typed.length(), MAX_ADDRESS, "characters");
        return SafeText.oneLine(typed.strip());
    }
}
