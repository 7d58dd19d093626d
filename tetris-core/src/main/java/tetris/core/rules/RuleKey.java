package tetris.core.rules;

import java.util.List;

/**
 * Every key of a rule file, with its default and what it accepts. Stored replays and players' files rely on the
 * defaults, so a default never changes.
 */
enum RuleKey {
    BASE("base", "none", "none, or the name of a built-in game"),
    ABOUT("about", "", "one line of text"),
    LOOK("look", "modern", "the name of a look, in letters, digits and dashes"),

    WIDTH("field.width", "10", 4, 64),
    HEIGHT("field.height", "20", 4, 128),
    HIDDEN("field.hidden", "0", 0, 64),
    HIDDEN_VANISH("field.hidden-cells-vanish", "no", RuleKey.FLAG),

    PIECES("pieces", "", "one different letter for each piece, other than X, such as IOTLJSZ"),
    SHAPES("shapes", "", "one to four drawings of the same number of cells, at most 8 by 8, such as ##./.## .#/##/#."),
    KICKS("kicks", "none", "none, or up to 32 offsets of at most 8 each way, such as -1,0 -1,1"),
    CENTRE_COLUMN("turn.centre-column", "none", "none, or letters from 'pieces'"),
    PUSH_FROM_WALL("turn.push-from-wall", "no", RuleKey.FLAG),
    SPINS("turn.spins", "none", "none, or letters from 'pieces' whose shapes each have one T-shaped junction"),

    IMMOBILE_SPINS("turn.immobile-spins", "none", "none, or letters from 'pieces'"),
    SPIN_UPGRADE("turn.spin-upgrade", "0 R 2 L", "none, or some of: 0 R 2 L"),

    DEAL("deal", "uniform", "uniform, by-shape, bag, history or reroll"),
    HISTORY("deal.history", "", "1 to 12 letters from 'pieces'"),
    ROLLS("deal.rolls", "4", 1, 100),
    IDS("deal.ids", "", "a number from 0 to 255 for each of 'pieces'"),
    FIRST("deal.first", "none", "none, or letters from 'pieces'"),
    ANY_TURN("deal.any-turn", "no", RuleKey.FLAG),
    COLOURS("deal.colours", "0", 0, 8),
    PREVIEWS("deal.previews", "1", 0, 12),

    COLUMN("entry.column", "centre", "centre, centre-right, N or any-from N, with every piece between the walls"),
    ROW("entry.row", "0", "rows above the top visible row, with every piece inside the field or its hidden rows"),
    ENTRY_FALL("entry.fall", "none", "none, one-row or gravity"),
    INITIAL("entry.initial-actions", "no", RuleKey.FLAG),
    RELEASE_CANCELS("entry.release-cancels", "no", RuleKey.FLAG),
    CLUTCH("entry.clutch", "no", RuleKey.FLAG),

    BUTTONS("buttons", "left right cw soft", "some of: left right cw ccw 180 soft hard hold"),
    GHOST("ghost", "no", "yes, no, or below LEVEL"),
    SHIFT_FIRST("shift.before-turn", "no", RuleKey.FLAG),
    SHIFT("shift", "player", "player, charging or sticky"),
    SHIFT_DELAY("shift.delay", "16f", RuleKey.TIME),
    SHIFT_INTERVAL("shift.interval", "6f", RuleKey.TIME),
    SHIFT_FLASH("shift.flash", "0", RuleKey.TIME),
    SOFT("soft-drop", "faster", "faster, repeat, pulse or at-least"),
    SOFT_INTERVAL("soft-drop.interval", "2f", RuleKey.POSITIVE_TIME),
    SOFT_SPEED("soft-drop.speed", "1G", RuleKey.SPEED),
    SOFT_LOCKS("soft-drop.locks", "no", RuleKey.FLAG),

    FRAME_RATE("frame-rate", "none", "none, or frames a second from 1 to 1000"),
    GRAVITY("gravity", "1000ms", "LEVEL:SPEED pairs in rising order, each with " + RuleKey.SPEED),
    OPENING("gravity.opening", "0", RuleKey.TIME),
    GRAVITY_GROWTH("gravity.growth", "0", "the G that each second adds, from 0 to 100, such as 0.0035"),
    GRAVITY_MARGIN("gravity.margin", "0", RuleKey.TIME),
    LOCK("lock", "on-fall", "on-fall, step-reset or move-reset"),
    LOCK_DELAY("lock.delay", "500ms", RuleKey.POSITIVE_TIME + ", or LEVEL:TIME pairs in rising order"),
    LOCK_MOVES("lock.moves", "15", 1, 100),
    ENTRY_DELAY("entry.delay", "0", "ROW" + RuleKey.TIME_PAIRS),
    ENTRY_DELAY_BY_LEVEL("entry.delay-by-level", "0", "LEVEL" + RuleKey.TIME_PAIRS),
    CLEAR_DELAY("clear.delay", "0", RuleKey.TIME),
    CLEAR_DELAY_BY_LEVEL("clear.delay-by-level", "0", "LEVEL" + RuleKey.TIME_PAIRS),
    CLEAR_DELAY_BY_ROWS("clear.delay-by-rows", "0", "ROWS" + RuleKey.TIME_PAIRS),
    CLEAR_BEAT("clear.beat", "0", RuleKey.TIME),
    HEIGHT_DELAY_FIRST("clear.height-delay-first", "no", RuleKey.FLAG),

    START("level.start", "1", "a level or a range such as 1..20, from 0 to 9999 and below level.last"),
    LEVEL("level", "fixed", "fixed, by-lines, by-score or by-pieces"),
    EVERY("level.every", "10", 1, RuleKey.MAX_NUMBER),
    FIRST_RISE("level.first-rise", "0", "START:ROWS" + RuleKey.PAIRS),
    LAST("level.last", "999", 2, RuleKey.MAX_NUMBER),

    POINTS("points", "listed", "listed or compound"),
    PLAIN_POINTS("points.plain", "0", RuleKey.BY_ROWS),
    MINI_POINTS("points.mini", "0", RuleKey.BY_ROWS),
    SPIN_POINTS("points.spin", "0", RuleKey.BY_ROWS),
    PERFECT_POINTS("points.perfect", "0", RuleKey.BY_ROWS),
    PERFECT_BACK_TO_BACK_POINTS("points.perfect-back-to-back", "0", RuleKey.BY_ROWS),
    BACK_TO_BACK_PERCENT("points.back-to-back-percent", "100", 0, 1000),
    COMBO_POINTS("points.combo", "0", 0, 10_000),
    MULTIPLIER("points.times", "one", "one, level or new-level-plus-one"),
    BRAVO("points.bravo", "4", 1, 100),
    SOFT_POINTS("points.soft-drop", "0", 0, 10_000),
    HARD_POINTS("points.hard-drop", "0", 0, 10_000),
    PUSH_DOWN("points.push-down", "no", RuleKey.FLAG),
    PUSH_DOWN_BCD("points.push-down-bcd", "no", RuleKey.FLAG),
    CAP("points.cap", "none", "none, or a number from 1 to " + Scoring.NO_CAP),
    GRADES("grades", "none", "none, or SCORE:NAME pairs in rising order, with names of 1 to 8 letters or digits"),
    TOP_GRADE("grades.top", "GM", "a name of 1 to 8 letters or digits"),
    CHECKPOINTS("grades.checkpoints", "none", "none, or up to 16 of LEVEL,SCORE,TIME such as 300,12000,255s"),

    PLAIN_ATTACK("attack.plain", "0", RuleKey.ATTACK_BY_ROWS),
    MINI_ATTACK("attack.mini", "0", RuleKey.ATTACK_BY_ROWS),
    SPIN_ATTACK("attack.spin", "0", RuleKey.ATTACK_BY_ROWS),
    COMBO_ATTACK("attack.combo", "0", "COMBO:ATTACK pairs in rising order, with attacks from 0 to 100"),
    COMBO_PERCENT("attack.combo-percent", "0", 0, 100),
    COMBO_MINIMUM("attack.combo-minimum", "no", RuleKey.FLAG),
    BACK_TO_BACK_ATTACK("attack.back-to-back", "0", 0, 100),
    BACK_TO_BACK_CHAINING("attack.back-to-back-chaining", "no", RuleKey.FLAG),
    SURGE_FROM("attack.surge-from", "0", 0, 100),
    GARBAGE_CLEAR("attack.garbage-clear", "0", 0, 100),
    PERFECT_ATTACK("attack.perfect", "0", 0, 100),
    PERFECT_SEPARATE("attack.perfect-separate", "no", RuleKey.FLAG),
    PERFECT_IS_DIFFICULT("attack.perfect-is-difficult", "no", RuleKey.FLAG),
    ATTACK_GROWTH("attack.growth", "0", "what each second adds to the multiplier, from 0 to 100, such as 0.008"),
    ATTACK_MARGIN("attack.margin", "0", RuleKey.TIME),
    GARBAGE_WAIT("garbage.wait", "20f", RuleKey.TIME),
    GARBAGE_CAP("garbage.cap", "8", 1, 100),
    OPENER("garbage.opener", "0", 0, 1000),
    NEW_HOLE_BETWEEN("garbage.new-hole-between", "100", 0, 100),
    NEW_HOLE_WITHIN("garbage.new-hole-within", "0", 0, 100),

    ENDINGS("endings", "block-out", "none, or some of: block-out lock-out partial-lock-out no-fall top-row");

    /** The largest count, and the longest time in ticks, that a rule can hold. */
    static final int MAX_NUMBER = 1_000_000;

    private static final String FLAG = "yes or no";
    private static final String TIME = "a time such as 500ms, 30f or 2s, of at most a million ticks";
    private static final String POSITIVE_TIME = TIME + " and at least one";
    private static final String TIME_PAIRS = ":TIME pairs in rising order, each with " + TIME;
    private static final String SPEED = "a time for one row such as 800ms or 48f, or rows a frame such as 4/256G";
    private static final String PAIRS = " pairs in rising order, with numbers from 0 to " + MAX_NUMBER;
    private static final String BY_ROWS = "ROWS:POINTS" + PAIRS;
    private static final String ATTACK_BY_ROWS = "ROWS:ATTACK pairs in rising order, with attacks from 0 to 100";

    /** The key as a file spells it. */
    final String word;

    final String defaultValue;

    /** What an error message says is expected. */
    final String accepts;

    private final int min;
    final int max;

    RuleKey(String word, String defaultValue, String accepts) {
        this(word, defaultValue, accepts, 0, MAX_NUMBER);
    }

    RuleKey(String word, String defaultValue, int min, int max) {
        this(word, defaultValue, "a whole number from " + min + " to " + max, min, max);
    }

    RuleKey(String word, String defaultValue, String accepts, int min, int max) {
        this.word = word;
        this.defaultValue = defaultValue;
        this.accepts = accepts;
        this.min = min;
        this.max = max;
    }

    /** Refuses a number outside the key's range. */
    void check(long value) {
        require(value >= min && value <= max, value);
    }

    /** Refuses a table with a value below 0 or above {@code highest}. */
    void check(Table<Integer> table, int highest) {
        for (Table.Step<Integer> step : table.steps()) {
            require(step.value() >= 0 && step.value() <= highest, table);
        }
    }

    void require(boolean holds, Object value) {
        if (!holds) {
            throw new BadRule(word, value, accepts);
        }
    }

    /** Refuses letters that name none of the pieces. */
    void requirePieces(String letters, List<Piece> pieces) {
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            require(pieces.stream().anyMatch(piece -> piece.letter() == letter), letters);
        }
    }
}
