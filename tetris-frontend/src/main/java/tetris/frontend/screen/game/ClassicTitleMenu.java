package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tetris.core.rules.Levels;
import tetris.core.rules.Points;
import tetris.core.rules.Rules;
import tetris.frontend.Plan;
import tetris.frontend.input.Gesture;
import tetris.frontend.look.GridLayout;
import tetris.frontend.look.Look;
import tetris.frontend.present.MenuGrid;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.View;

/** A look's own title screen: start, keys, rules and quit, by number. */
final class ClassicTitleMenu extends Menu {
    private final Plan plan;

    /** The original has no cursor, so there is none until the player reaches for the arrow keys or the mouse. */
    private boolean showsCursor;

    ClassicTitleMenu(Context context, Plan plan) {
        super(context);
        this.plan = plan;
    }

    @Override
    protected Look look() {
        return context.look(plan.setup().rules());
    }

    @Override
    protected String title() {
        return text("title");
    }

    @Override
    protected Optional<CharGrid> grid(View view) {
        return look().screens()
                .grid(GridLayout.Kind.TITLE)
                .map(layout -> MenuGrid.choices(layout, context.texts(look()), showsCursor ? selected() : -1, false));
    }

    @Override
    protected void act(MenuAction action) {
        showsCursor |= action == MenuAction.UP || action == MenuAction.DOWN;
        super.act(action);
    }

    @Override
    protected void handle(Gesture gesture) {
        showsCursor |= gesture instanceof Gesture.Point;
        super.handle(gesture);
    }

    @Override
    protected boolean isNumbered() {
        return true;
    }

    @Override
    protected List<Item> items() {
        return List.of(
                Item.action(text("classic.start"), () -> context.replace(1, GameLauncher.starting(context, plan))),
                page(text("keys.title"), this::keys),
                page(text("classic.rules"), this::rules),
                Item.action(text("menu.quit"), this::back));
    }

    private Item page(String title, Supplier<List<String>> lines) {
        return Item.action(title, () -> context.open(new ClassicPage(this, title, lines.get())));
    }

    private List<String> keys() {
        return KeyBindings.solo(context, look(), plan).hints().stream()
                .map(hint -> text("classic.key", hint.action(), hint.label()))
                .toList();
    }

    /** Describes the rules that are really being played, since any look goes with any rules. */
    private List<String> rules() {
        Rules rules = plan.setup().rules();
        List<String> lines = new ArrayList<>(
                List.of(text("rules.field", rules.field().width(), rules.field().height()), text("rules.aim")));
        if (rules.scoring().points() instanceof Points.Listed listed) {
            lines.add(text(
                    "rules.points",
                    IntStream.rangeClosed(1, 4)
                            .mapToObj(rows -> listed.base().plain().at(rows).toString())
                            .collect(Collectors.joining(", "))));
        }
        if (rules.levels().rise() instanceof Levels.ByScore by) {
            lines.add(text("rules.level-by-score", by.every()));
        } else if (rules.levels().rise() instanceof Levels.ByLines by) {
            lines.add(text("rules.level-by-lines", by.every()));
        }
        lines.add(text("rules.end"));
        return lines;
    }
}
