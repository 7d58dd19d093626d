package tetris.frontend.screen.menu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import tetris.core.rules.Levels;
import tetris.core.rules.Rules;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.present.Thumbnails;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.game.GameLauncher;
import tetris.frontend.store.GameChoices;
import tetris.frontend.tbp.TbpPlayer;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Row;

/** Chooses the rules, the mode and how the game starts. */
final class PlayMenu extends Menu {
    /** A longer range of start levels is stepped through in strides. */
    private static final int FEW_LEVELS = 50;

    static final List<Integer> MATCH_LENGTHS = List.of(1, 2, 3, 5, 7, 10);

    private final GameChooser chooser;
    private final PlayedGames played;
    private final Runnable onStart;
    private final Map<String, Rules> games;
    private final Map<String, Row.Option> gameOptions = new HashMap<>();

    PlayMenu(Context context, GameChooser chooser, PlayedGames played, Runnable onStart) {
        super(context);
        this.chooser = chooser;
        this.played = played;
        this.onStart = onStart;
        games = chooser.games();
    }

    @Override
    protected void advance() {
        played.poll();
    }

    @Override
    protected String title() {
        return text("menu.choose");
    }

    @Override
    protected MenuView.Layout layout() {
        return MenuView.Layout.FORM;
    }

    @Override
    protected List<String> paragraphs() {
        return canStart() ? List.of() : List.of(text("play.no-garbage"));
    }

    @Override
    protected List<Item> items() {
        Mode mode = choices().mode();
        Levels levels = chooser.rules().levels();
        List<Item> items = new ArrayList<>(List.of(gameItem(), modeItem()));
        if (!canStart()) {
            return items;
        }
        if (mode == Mode.VERSUS) {
            items.addAll(new VersusRows(this, chooser).items());
        }
        if (mode.lengths().size() > 1) {
            items.add(numbers(
                    "play.goal",
                    mode.lengths(),
                    choices().lines(mode),
                    chooser::goal,
                    lines -> chooser.change(choices().withLines(mode, lines))));
        }
        if (levels.highestStart() > levels.lowest()) {
            String level = Integer.toString(choices().level(chooser.rules()));
            items.add(Item.value(text("play.level"), level, this::stepLevel).onChoose(this::start));
        }
        if (mode == Mode.PRACTICE) {
            items.addAll(new PracticeRows(this, chooser).items());
        }
        items.add(Item.action(text("play.start"), this::start).with(new Row.Primary()));
        if (!isForTwo()) {
            items.add(Item.action(text("play.watch"), () -> start(new Participant.Autoplayer()))
                    .withHelp(text("help.play.watch")));
            watchOutsideBotItem().ifPresent(item -> items.add(item.withHelp(text("help.opponent.guest"))));
        }
        return items;
    }

    @Override
    protected Optional<String> chooseHint() {
        if (!canStart()) {
            return Optional.empty();
        }
        return items().get(selected()).row().kind() == Row.Kind.VALUE
                ? Optional.of(text("hint.start"))
                : super.chooseHint();
    }

    @Override
    protected void handle(Gesture gesture) {
        // Enter starts from any row, but a click on a value never does.
        if (gesture instanceof Gesture.Click click && click.step() == 0 && select(click.row())) {
            Row row = items().get(selected()).row();
            if (row.kind() == Row.Kind.VALUE) {
                super.handle(
                        row.detail().isEmpty() ? new Gesture.Click(click.row(), 1) : new Gesture.Point(click.row()));
                return;
            }
        }
        super.handle(gesture);
    }

    private Item gameItem() {
        String about = context.texts().about(chooser.rules());
        return options(
                "play.rules",
                List.copyOf(games.keySet()),
                choices().source(),
                source -> gameOptions.computeIfAbsent(source, this::gameOption),
                about.isEmpty()
                        ? GameTitle.ofRules(context.texts(), chooser.rules().name())
                        : about,
                source -> chooser.chooseGame(source, rules(source)));
    }

    private Row.Option gameOption(String source) {
        Rules rules = rules(source);
        return new Row.Option(
                GameTitle.ofRules(context.texts(), rules.name()),
                "",
                context.world.device() == Device.WINDOW
                        ? Optional.of(Thumbnails.of(rules, context.look(rules)))
                        : Optional.empty());
    }

    private Item modeItem() {
        return options(
                "play.mode",
                List.of(Mode.values()),
                choices().mode(),
                mode -> new Row.Option(
                        context.texts().get("mode", mode), chooser.best(mode).orElse(""), Optional.empty()),
                context.texts().get("help.mode", choices().mode()),
                mode -> chooser.change(choices().withMode(mode)));
    }

    /** Several bots share one row, since the page has no room for more. */
    private Optional<Item> watchOutsideBotItem() {
        List<Participant.External> bots = outsideBots().toList();
        if (bots.size() > 1) {
            return Optional.of(Item.action(
                    text("play.watch-other"), () -> context.open(new WatchMenu(context, bots, this::start))));
        }
        return bots.stream()
                .findFirst()
                .map(bot -> Item.action(text("play.watch-guest", bot.name()), () -> start(bot)));
    }

    /** Returns the bots in the settings, if they can play the chosen game. */
    Stream<Participant.External> outsideBots() {
        return context.settings().bots().keySet().stream()
                .filter(name -> TbpPlayer.canPlay(chooser.rules()))
                .map(Participant.External::new);
    }

    /** Offers some numbers in order, and the chosen one among them even if it came from a command line. */
    <T extends Comparable<T>> Item numbers(
            String label, List<T> usual, T chosen, Function<T, String> words, Consumer<T> taker) {
        Set<T> all = new TreeSet<>(usual);
        all.add(chosen);
        return options(label, List.copyOf(all), chosen, number -> new Row.Option(words.apply(number)), "", taker);
    }

    /** Returns a row that shows all its values side by side. Enter on it starts the game. */
    <T> Item options(
            String label, List<T> values, T chosen, Function<T, Row.Option> option, String caption, Consumer<T> taker) {
        List<Row.Option> all = values.stream().map(option).toList();
        int index = values.indexOf(chosen);
        return Item.value(text(label), all.get(index).label(), step -> taker.accept(next(values, chosen, step)))
                .with(new Row.Options(all, index, caption))
                .withHelp(caption)
                .onChoose(this::start);
    }

    private void stepLevel(int step) {
        Levels levels = chooser.rules().levels();
        int stride = levels.highestStart() - levels.lowest() > FEW_LEVELS ? FEW_LEVELS : 1;
        List<Integer> offered = new ArrayList<>();
        for (int level = levels.lowest(); level <= levels.highestStart(); level += stride) {
            offered.add(level);
        }
        chooser.change(choices().withLevel(next(offered, choices().level(chooser.rules()), step)));
    }

    private void start() {
        start(Participant.HUMAN);
    }

    private void start(Participant player) {
        if (canStart()) {
            // Choices that only follow the last game are stored now, before this game takes its place.
            chooser.change(choices());
            onStart.run();
            context.replace(
                    1,
                    GameLauncher.opening(
                            context, choices().plan(chooser.rules(), choices().mode(), player)));
        }
    }

    void edit() {
        onStart.run();
        context.replace(1, GameLauncher.editing(context, chooser.plan(Mode.PRACTICE)));
    }

    private boolean canStart() {
        return choices().mode().goesWith(chooser.rules());
    }

    boolean isForTwo() {
        return choices().mode() == Mode.VERSUS && choices().opponent() instanceof Participant.Human;
    }

    private GameChoices choices() {
        return chooser.choices();
    }

    private Rules rules(String source) {
        return Objects.requireNonNull(games.get(source));
    }

    /** Returns the value some steps on from another, wrapping round. */
    static <T> T next(List<T> values, T current, int step) {
        return values.get(Math.floorMod(values.indexOf(current) + step, values.size()));
    }
}
