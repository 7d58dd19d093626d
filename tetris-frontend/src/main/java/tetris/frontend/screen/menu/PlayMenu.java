package tetris.frontend.screen.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import tetris.core.Setup;
import tetris.core.rules.Levels;
import tetris.core.rules.Rules;
import tetris.core.text.Names;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.input.Gesture;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.TextField;
import tetris.frontend.screen.game.GameLauncher;
import tetris.frontend.screen.settings.PlayersMenu;
import tetris.frontend.store.Boards;
import tetris.frontend.store.RuleFiles;
import tetris.frontend.view.Row;

/** Chooses the rules, the mode and how the game starts. */
final class PlayMenu extends Menu {
    /** A longer range of start levels is stepped through in strides. */
    private static final int FEW_LEVELS = 50;

    private static final List<Integer> MATCH_LENGTHS = List.of(1, 2, 3, 5, 7, 10);

    private final Map<String, Rules> games;
    private String source;
    private Mode mode;
    private Setup setup;
    private Participant opponent;
    private int firstTo;

    PlayMenu(Context context, Plan last) {
        super(context);
        games = new RuleFiles(context.store.home()).all(context.store::report);
        games.putIfAbsent(last.source(), last.setup().rules());
        source = last.source();
        mode = last.mode();
        setup = last.setup();
        opponent = last.rightSide().orElse(new Participant.Bot(Plan.USUAL_OPPONENT));
        firstTo = last.firstTo();
    }

    @Override
    protected String title() {
        return text("menu.choose");
    }

    @Override
    protected List<String> paragraphs() {
        return mode.goesWith(setup.rules()) ? List.of() : List.of(text("play.no-garbage"));
    }

    @Override
    protected List<Item> items() {
        Rules rules = setup.rules();
        int lines = Mode.lines(setup.goal());
        List<Item> items = new ArrayList<>();
        items.add(choice("play.rules", rules.name(), this::stepRules)
                .withHelp(context.texts().about(rules)));
        items.add(choice("play.mode", context.texts().get("mode", mode), this::stepMode)
                .withHelp(text("help.mode." + Names.of(mode))));
        if (!mode.goesWith(rules)) {
            return items;
        }
        if (mode == Mode.VERSUS) {
            items.addAll(versusItems());
        }
        if (mode.lengths().size() > 1) {
            items.add(choice(
                    "play.goal",
                    lines == 0 ? text("play.endless") : text("play.lines", lines),
                    step -> setup = setup.withGoal(mode.goal(next(mode.lengths(), lines, step)))));
        }
        if (rules.levels().highestStart() > rules.levels().lowest()) {
            items.add(choice("play.level", Integer.toString(setup.level()), this::stepLevel));
        }
        if (mode == Mode.PRACTICE) {
            items.addAll(practiceItems());
        }
        items.add(Item.action(text("play.start"), () -> start(false)));
        if (!isForTwo()) {
            items.add(Item.action(text("play.watch"), () -> start(true)).withHelp(text("help.play.watch")));
        }
        return items;
    }

    private List<Item> versusItems() {
        List<Item> items = new ArrayList<>();
        items.add(choice(
                        "play.opponent",
                        text("opponent." + opponent.word()),
                        step -> opponent = next(Participant.opponents(), opponent, step))
                .withHelp(text("help.opponent." + opponent.word())));
        items.add(
                choice("play.first-to", Integer.toString(firstTo), step -> firstTo = next(MATCH_LENGTHS, firstTo, step))
                        .withHelp(text("help.play.first-to")));
        if (isForTwo()) {
            items.add(Item.action(text("play.players"), () -> context.open(new PlayersMenu(context))));
        }
        return items;
    }

    private boolean isForTwo() {
        return mode == Mode.VERSUS && opponent instanceof Participant.Human;
    }

    private List<Item> practiceItems() {
        List<Item> items = new ArrayList<>();
        if (!setup.rules().needsGravity()) {
            items.add(choice(
                    "play.gravity",
                    text(setup.gravity() ? "value.on" : "value.off"),
                    step -> setup = setup.withGravity(!setup.gravity())));
        }
        String queue = setup.queue().isEmpty() ? text("play.random") : setup.queue();
        String board = setup.board().isEmpty()
                ? text("play.empty")
                : text("play.rows", setup.board().height());
        items.add(Item.action(
                List.of(text("play.queue"), queue),
                () -> context.open(new TextField(
                        context,
                        "play.queue",
                        setup.queue(),
                        letters -> setup = setup.withQueue(letters.replaceAll("[\\s,]", ""))))));
        items.add(Item.action(
                List.of(text("play.board"), board),
                () -> context.open(new TextField(
                        context,
                        "play.board",
                        "",
                        pasted -> setup = setup.withBoard(Boards.parse(pasted, setup.rules()))))));
        return items;
    }

    @Override
    protected Optional<String> chooseHint() {
        if (!mode.goesWith(setup.rules())) {
            return Optional.empty();
        }
        boolean onValue = items().get(selected()).row().kind() == Row.Kind.VALUE;
        return onValue ? Optional.of(text("hint.start")) : super.chooseHint();
    }

    @Override
    protected void handle(Gesture gesture) {
        // Enter starts from any row, but a click on a value means to change it.
        boolean onValue = gesture instanceof Gesture.Click click
                && select(click.row())
                && items().get(selected()).row().kind() == Row.Kind.VALUE;
        super.handle(
                onValue && gesture instanceof Gesture.Click click && click.step() == 0
                        ? new Gesture.Click(click.row(), 1)
                        : gesture);
    }

    private Item choice(String label, String value, IntConsumer step) {
        return Item.value(text(label), value, step).onChoose(() -> start(false));
    }

    private void start(boolean watched) {
        if (mode.goesWith(setup.rules())) {
            Participant left = watched ? new Participant.Autoplayer() : Participant.HUMAN;
            Plan plan = mode == Mode.VERSUS
                    ? new Plan(source, mode, setup, false, List.of(left, opponent), firstTo)
                    : new Plan(source, mode, setup, false, List.of(left), 1);
            context.replace(1, GameLauncher.opening(context, plan));
        }
    }

    private void stepRules(int step) {
        source = next(List.copyOf(games.keySet()), source, step);
        Rules rules = games.getOrDefault(source, setup.rules());
        setup = Setup.of(rules, 0).withGoal(setup.goal()).withGravity(mode != Mode.PRACTICE || rules.needsGravity());
    }

    private void stepMode(int step) {
        mode = next(List.of(Mode.values()), mode, step);
        setup = Setup.of(setup.rules(), 0)
                .withLevel(setup.level())
                .withGoal(mode.goal(mode.lengths().get(0)))
                .withGravity(mode != Mode.PRACTICE || setup.rules().needsGravity());
    }

    private void stepLevel(int step) {
        Levels levels = setup.rules().levels();
        int stride = levels.highestStart() - levels.lowest() > FEW_LEVELS ? FEW_LEVELS : 1;
        List<Integer> choices = new ArrayList<>();
        for (int level = levels.lowest(); level <= levels.highestStart(); level += stride) {
            choices.add(level);
        }
        setup = setup.withLevel(next(choices, setup.level(), step));
    }

    private static <T> T next(List<T> choices, T current, int step) {
        return choices.get(Math.floorMod(choices.indexOf(current) + step, choices.size()));
    }
}
