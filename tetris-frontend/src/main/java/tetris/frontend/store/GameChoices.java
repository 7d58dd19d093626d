package tetris.frontend.store;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tetris.core.Goal;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.rules.Rules;
import tetris.core.text.Names;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.net.Addresses;
import tetris.frontend.settings.ValueType;

/**
 * What the player has chosen in the menu of games. Each choice has a key of its own, so changing one leaves the others
 * as they are. If the chosen rules do not allow a choice, its default is used, but the choice stays stored for other
 * rules.
 *
 * @param values as the file spells them; any may be missing or unreadable
 */
public record GameChoices(Map<String, String> values) {
    public GameChoices {
        values = Map.copyOf(values);
    }

    /** Returns the choices that lead to a plan. Its seed is not among them, nor any board or queue outside practice. */
    static GameChoices of(Plan plan) {
        Setup setup = plan.setup();
        GameChoices choices = new GameChoices(Map.of())
                .withSource(plan.source())
                .withMode(plan.mode())
                .withLines(plan.mode(), Mode.lines(setup.goal()))
                .withLevel(setup.level())
                .withFirstTo(plan.firstTo());
        if (plan.mode() == Mode.PRACTICE) {
            return choices.withGravity(setup.gravity())
                    .withQueue(QueueText.of(plan))
                    .withBoard(setup.board());
        }
        return findableOpponent(plan).map(choices::withOpponent).orElse(choices);
    }

    /** Returns the name or the file of the rules. */
    public String source() {
        return values.getOrDefault("rules", Rules.names().get(0));
    }

    public GameChoices withSource(String source) {
        return with("rules", source);
    }

    public Mode mode() {
        return Names.constant(Mode.class, text("mode")).orElse(Mode.MARATHON);
    }

    public GameChoices withMode(Mode mode) {
        return with("mode", Names.of(mode));
    }

    /** Returns a mode's goal in rows, or 0. */
    public int lines(Mode mode) {
        int defaultLines = mode.lengths().get(0);
        int min = Collections.min(mode.lengths()) == 0 ? 0 : 1;
        return mode.lengths().size() == 1 ? defaultLines : number(linesKey(mode), min, Goal.MAX_LINES, defaultLines);
    }

    public GameChoices withLines(Mode mode, int lines) {
        return with(linesKey(mode), lines);
    }

    /** Returns the start level chosen for the current game, whose rules give the range. */
    public int level(Rules rules) {
        int lowest = rules.levels().lowest();
        return number(levelKey(), lowest, rules.levels().highestStart(), lowest);
    }

    public GameChoices withLevel(int level) {
        return with(levelKey(), level);
    }

    public Participant opponent() {
        return Participant.named(text("opponent")).orElse(new Participant.Bot(Plan.USUAL_OPPONENT));
    }

    public GameChoices withOpponent(Participant opponent) {
        return with("opponent", opponent.word());
    }

    public int firstTo() {
        return number("first-to", 1, Plan.MAX_FIRST_TO, 1);
    }

    public GameChoices withFirstTo(int rounds) {
        return with("first-to", rounds);
    }

    /** Returns the address to host on, or {@link Addresses#ALL}. */
    public String bind() {
        return text("network.bind");
    }

    public GameChoices withBind(String address) {
        return with("network.bind", address);
    }

    /** Returns the port to host on. */
    public int port() {
        return number("network.port", 0, Addresses.MAX_PORT, Addresses.DEFAULT_PORT);
    }

    public GameChoices withPort(int port) {
        return with("network.port", port);
    }

    /** Returns the address of the host to join; empty if none was ever given. */
    public String hostAddress() {
        return text("network.host");
    }

    public GameChoices withHostAddress(String address) {
        return with("network.host", address);
    }

    /** Returns whether pieces fall in practice. */
    public boolean gravity() {
        return text("gravity").equals("on");
    }

    public GameChoices withGravity(boolean falls) {
        return with("gravity", falls ? "on" : "off");
    }

    /** Returns the pieces that come first in practice, as {@link QueueText}. */
    public String queue() {
        return text("queue");
    }

    public GameChoices withQueue(String letters) {
        return with("queue", letters);
    }

    /** Returns the board that practice starts with, as board text. */
    public String board() {
        return text("board");
    }

    public GameChoices withBoard(Board board) {
        return with("board", String.join("\n", board.textRows()));
    }

    /** Returns the position that was last edited, as a position line. */
    public String editedPosition() {
        return text("edited.position");
    }

    /** Returns the pattern that deals that position's queue, if one does. */
    public String editedPattern() {
        return text("edited.pattern");
    }

    public GameChoices withEdited(String position, String pattern) {
        return with("edited.position", position).with("edited.pattern", pattern);
    }

    /** Returns the plan for a mode with these choices. The mode must be playable under the rules. */
    public Plan plan(Rules rules, Mode mode, Participant player) {
        Setup setup = Setup.of(rules, 0).withGoal(mode.goal(lines(mode))).withLevel(level(rules));
        if (mode == Mode.PRACTICE) {
            setup = setup.withGravity(gravity() || rules.needsGravity());
            setup = ifAccepted(setup, plain -> plain.withBoard(rules.board(board())));
            return ifAccepted(
                    new Plan(source(), mode, setup, false, List.of(player), 1),
                    plain -> QueueText.applyTo(plain, queue()));
        }
        return mode == Mode.VERSUS
                ? new Plan(source(), mode, setup, false, List.of(player, opponent()), firstTo())
                : new Plan(source(), mode, setup, false, List.of(player), 1);
    }

    static String linesKey(Mode mode) {
        return "lines." + Names.of(mode);
    }

    String levelKey() {
        return "level." + source();
    }

    /** Returns a plan's opponent if its word is enough to find it again, which is not so for a command or an object. */
    private static Optional<Participant> findableOpponent(Plan plan) {
        return plan.rightSide()
                .filter(opponent -> Participant.named(opponent.word()).equals(Optional.of(opponent))
                        || opponent instanceof Participant.Human);
    }

    private static <T> T ifAccepted(T plain, UnaryOperator<T> change) {
        try {
            return change.apply(plain);
        } catch (IllegalArgumentException forOtherRules) {
            return plain;
        }
    }

    private String text(String key) {
        return values.getOrDefault(key, "");
    }

    private int number(String key, int min, int max, int otherwise) {
        return new ValueType.IntRange(min, max, 1, "").read(text(key)).orElse(otherwise);
    }

    GameChoices with(String key, Object value) {
        Map<String, String> changed = new HashMap<>(values);
        changed.put(key, value.toString());
        return new GameChoices(changed);
    }
}
