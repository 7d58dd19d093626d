package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tetris.core.rules.Levels;
import tetris.core.rules.Points;
import tetris.core.rules.Rules;
import tetris.frontend.Plan;
import tetris.frontend.look.Look;
import tetris.frontend.present.Tiles;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.Page;
import tetris.frontend.view.Picture;

/** A look's own title screen: start, keys, rules and quit, by number. */
final class ClassicTitleMenu extends Menu {
    private final Plan plan;

    ClassicTitleMenu(Context context, Plan plan) {
        super(context);
        this.plan = plan;
    }

    @Override
    protected Look look() {
        return context.look(plan.setup().rules().look());
    }

    @Override
    protected String title() {
        return text("title");
    }

    @Override
    protected Optional<Picture> poster() {
        return Optional.of(Tiles.poster(look().screens().poster(), look()));
    }

    @Override
    protected List<String> ornament() {
        return look().screens().ornament();
    }

    @Override
    protected boolean isNumbered() {
        return true;
    }

    @Override
    protected List<Item> items() {
        return List.of(
                Item.action(text("poster.start"), () -> context.replace(1, GameLauncher.starting(context, plan))),
                Item.action(
                        text("poster.keys"),
                        () -> context.open(
                                KeyBindings.solo(context, look(), plan).page(this))),
                Item.action(
                        text("poster.rules"),
                        () -> context.open(new Page(this, text("poster.rules"), rules(), List.of()))),
                Item.action(text("menu.quit"), this::back));
    }

    /** Tells the rules that are really being played, since any look goes with any rules. */
    private List<String> rules() {
        Rules rules = plan.setup().rules();
        List<String> lines = new ArrayList<>(
                List.of(text("rules.aim", rules.field().width(), rules.field().height())));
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
