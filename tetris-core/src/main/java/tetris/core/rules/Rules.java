package tetris.core.rules;

import java.util.List;
import java.util.Map;
import java.util.Set;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.text.Messages;
import tetris.core.text.SafeText;

/**
 * Everything that makes one game differ from another.
 *
 * <pre>{@code
 * Rules modern = Rules.named("guideline");
 * Rules wide = modern.with("field.width", "16");
 * Rules mine = Rules.parse("mine", "base = nes\nghost = yes");
 * }</pre>
 *
 * <p>Make rules only in those ways: the constructor grows with each new part.
 *
 * @param name what the game is called; no part of its rules
 * @param about one line that describes it
 * @param look the name of the look (theme) that frontends show it in by default
 * @param field the size of the playfield
 * @param rotation the pieces and their rotation system
 * @param deal the randomizer and the previews
 * @param entry where pieces spawn
 * @param controls what the player can do
 * @param timing how long things take
 * @param levels how levels rise
 * @param scoring what earns points
 * @param attack what sends garbage
 * @param garbage how garbage arrives
 * @param endings the optional ways to lose that apply
 */
public record Rules(
        String name,
        String about,
        String look,
        Field field,
        Rotation rotation,
        Deal deal,
        Entry entry,
        Controls controls,
        Timing timing,
        Levels levels,
        Scoring scoring,
        Attack attack,
        Garbage garbage,
        Set<Ending> endings) {
    /** Refuses parts that do not go together, such as a piece that would spawn inside a wall. */
    public Rules {
        name = SafeText.oneLine(name);
        about = SafeText.oneLine(about);
        endings = Controls.ordered(Ending.class, endings);
        RuleKey.LOOK.require(look.matches("[a-z0-9-]{1,40}"), look);
        RuleKey.ENDINGS.require(endings.stream().allMatch(Ending::isOptional), endings);
        if (!canLockWithoutGravity(controls, timing)
                && timing.gravity().steps().stream()
                        .anyMatch(step -> step.value().rows() == 0)) {
            throw new BadRule(RuleKey.GRAVITY.word, "0G", "more than 0G, since no button can lock a piece");
        }
        deal.check(rotation);
        for (Piece piece : rotation.pieces()) {
            for (Shape shape : deal.anyTurn() ? piece.shapes() : List.of(piece.shape(0))) {
                entry.check(field, shape);
            }
        }
    }

    /** Returns the names of the built-in games. */
    public static List<String> names() {
        return BuiltIn.NAMES;
    }

    /**
     * Returns a built-in game.
     *
     * @throws IllegalArgumentException unless the name is one of {@link #names()}, in any letter case
     */
    public static Rules named(String name) {
        return RuleReader.read(BuiltIn.name(name), LayeredRuleFile.of(source(name)));
    }

    /**
     * Returns a built-in game's rule file, with its comments.
     *
     * @throws IllegalArgumentException unless the name is one of {@link #names()}, in any letter case
     */
    public static String source(String name) {
        return BuiltIn.file(name);
    }

    /**
     * Reads a rule file.
     *
     * @throws IllegalArgumentException naming the line, the key and what would be accepted
     */
    public static Rules parse(String name, String text) {
        return RuleReader.readStrictly(name, LayeredRuleFile.of(text));
    }

    /**
     * Reads rules that a player has stored. Unlike {@link #parse}, it accepts a table step that no game can reach, because
     * release 0.1.0 played and stored such rules.
     *
     * @throws IllegalArgumentException naming the line, the key and what would be accepted
     */
    public static Rules parseStored(String name, String text) {
        return RuleReader.readWritable(name, LayeredRuleFile.of(text));
    }

    /**
     * Returns these rules with one key of their rule file changed.
     *
     * @throws IllegalArgumentException naming the key and what would be accepted
     */
    public Rules with(String key, String value) {
        return with(Map.of(key, value));
    }

    /**
     * Returns these rules with several keys changed at once. That is the way to change keys that need each other, as in
     * {@code with(Map.of("deal", "history", "deal.history", "SZSZ"))}.
     *
     * @throws IllegalArgumentException naming a key and what would be accepted
     */
    public Rules with(Map<String, String> changes) {
        return RuleReader.readStrictly(name, LayeredRuleFile.of(text(), changes));
    }

    /** Returns a rule file that has no {@code base}, and that {@link #parse} reads back as equal rules. */
    public String text() {
        return RuleWriter.write(this);
    }

    /** Returns these rules without their name, description and look: equal for any two that play alike. */
    public Rules anonymous() {
        return new Rules(
                "",
                "",
                RuleKey.LOOK.defaultValue,
                field,
                rotation,
                deal,
                entry,
                controls,
                timing,
                levels,
                scoring,
                attack,
                garbage,
                endings);
    }

    /**
     * Returns these rules with the keys that only correct a detail of {@code nes} or {@code tgm} at their defaults:
     * {@code field.hidden-cells-vanish}, {@code entry.release-cancels}, {@code clear.height-delay-first} and
     * {@code points.push-down-bcd}. It also leaves out the steps of {@code level.first-rise} for starts above 19. Games
     * played before and after such a correction belong in one score table.
     */
    public Rules withoutCorrections() {
        return new Rules(
                name,
                about,
                look,
                new Field(field.width(), field.height(), field.hidden(), false),
                rotation,
                deal,
                new Entry(
                        entry.across(),
                        entry.column(),
                        entry.row(),
                        entry.fall(),
                        entry.initialActions(),
                        false,
                        entry.clutch()),
                controls,
                new Timing(
                        timing.rate(),
                        timing.gravity(),
                        timing.growth(),
                        timing.opening(),
                        timing.lock(),
                        timing.entryDelay(),
                        timing.clearDelay(),
                        timing.added(),
                        timing.clearBeat(),
                        false),
                levels.withoutHighFirstRises(),
                new Scoring(
                        scoring.points(),
                        scoring.softDrop(),
                        scoring.hardDrop(),
                        scoring.pushDown(),
                        false,
                        scoring.cap(),
                        scoring.grades()),
                attack,
                garbage,
                endings);
    }

    /**
     * Returns the piece with a letter, in either case.
     *
     * @throws IllegalArgumentException if the game has no such piece
     */
    public Piece piece(char letter) {
        return rotation.piece(letter)
                .orElseThrow(() -> new IllegalArgumentException(
                        Messages.refusal("piece", letter, "one of " + rotation.letters())));
    }

    /**
     * Reads {@linkplain Board#parse(String) board text} that has this game's width. Its blocks may have the letters of
     * this game's pieces or of the seven tetrominoes.
     *
     * @throws IllegalArgumentException naming the line that is wrong
     */
    public Board board(String text) {
        return Board.parse(text, field.width(), "IOTLJSZ" + rotation.letters().replaceAll("[IOTLJSZ]", ""));
    }

    /** Returns whether nothing but gravity can bring a piece down and lock it. */
    public boolean needsGravity() {
        return !canLockWithoutGravity(controls, timing);
    }

    private static boolean canLockWithoutGravity(Controls controls, Timing timing) {
        boolean restingLocks = controls.softDropLocks() || !(timing.lock() instanceof LockRule.OnFall);
        return controls.has(Button.HARD_DROP) || (controls.has(Button.SOFT_DROP) && restingLocks);
    }

    /** Returns the name. {@link #text()} has the rest. */
    @Override
    public String toString() {
        return name;
    }
}
