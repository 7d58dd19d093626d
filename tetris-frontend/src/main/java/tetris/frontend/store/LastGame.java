package tetris.frontend.store;

import java.util.List;
import java.util.Optional;
import tetris.core.Goal;
import tetris.core.Setup;
import tetris.core.rules.Rules;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.settings.ValueType;

/** The game that was last started, as settings. Its seed is not kept, nor any board or queue outside practice. */
final class LastGame {
    private static final Setting<String> RULES =
            new Setting<>("rules", Rules.names().get(0), new ValueType.Text());
    private static final Setting<Mode> MODE = Setting.choice("mode", Mode.MARATHON);
    private static final Participant USUAL_OPPONENT = new Participant.Bot(Plan.USUAL_OPPONENT);
    private static final Setting<String> OPPONENT =
            new Setting<>("opponent", USUAL_OPPONENT.word(), new ValueType.Text());
    private static final Setting<Integer> FIRST_TO =
            new Setting<>("first-to", 1, new ValueType.IntRange(1, Plan.MAX_FIRST_TO, 1, ""));
    private static final Setting<Integer> LINES =
            new Setting<>("lines", 0, new ValueType.IntRange(0, Goal.MAX_LINES, 1, ""));
    private static final Setting<Integer> LEVEL = new Setting<>("level", 1, new ValueType.IntRange(0, 9999, 1, ""));
    private static final Setting<Boolean> GRAVITY = Setting.flag("gravity", true);
    private static final Setting<String> QUEUE = new Setting<>("queue", "", new ValueType.Text());
    private static final Setting<String> BOARD = new Setting<>("board", "", new ValueType.Text());

    static final List<Setting<?>> SETTINGS =
            List.of(RULES, MODE, OPPONENT, FIRST_TO, LINES, LEVEL, GRAVITY, QUEUE, BOARD);

    private LastGame() {}

    /** Returns a plan's opponent if its word is enough to find it again, which is not so for a command or an object. */
    static Optional<Participant> opponent(Plan plan) {
        return plan.rightSide()
                .filter(opponent -> Participant.named(opponent.word()).equals(Optional.of(opponent))
                        || opponent instanceof Participant.Human);
    }

    static Settings of(Plan plan) {
        boolean practice = plan.mode() == Mode.PRACTICE;
        return Settings.DEFAULTS
                .with(QUEUE, practice ? QueueText.of(plan) : "")
                .with(BOARD, practice ? String.join("\n", plan.setup().board().textRows()) : "")
                .with(RULES, plan.source())
                .with(MODE, plan.mode())
                .with(OPPONENT, opponent(plan).orElse(USUAL_OPPONENT).word())
                .with(FIRST_TO, plan.firstTo())
                .with(LINES, Mode.lines(plan.setup().goal()))
                .with(LEVEL, plan.setup().level())
                .with(GRAVITY, plan.setup().gravity());
    }

    static Plan plan(Settings last, RuleFiles files) {
        try {
            Rules rules = files.find(last.get(RULES));
            Setup setup = Setup.of(rules, 0)
                    .withBoard(rules.board(last.get(BOARD)))
                    .withGoal(last.get(MODE).goal(last.get(LINES)))
                    .withLevel(last.get(LEVEL))
                    .withGravity(last.get(GRAVITY));
            Mode mode = last.get(MODE).goesWith(rules) ? last.get(MODE) : MODE.defaultValue();
            return mode == Mode.VERSUS
                    ? new Plan(
                            last.get(RULES),
                            mode,
                            setup,
                            false,
                            List.of(
                                    Participant.HUMAN,
                                    Participant.named(last.get(OPPONENT)).orElse(USUAL_OPPONENT)),
                            last.get(FIRST_TO))
                    : QueueText.applyTo(new Plan(last.get(RULES), mode, setup, false), last.get(QUEUE));
        } catch (IllegalArgumentException changedOrGone) {
            return new Plan(
                    RULES.defaultValue(), MODE.defaultValue(), Setup.of(Rules.named(RULES.defaultValue()), 0), false);
        }
    }
}
