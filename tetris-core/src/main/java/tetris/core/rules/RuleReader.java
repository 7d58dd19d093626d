package tetris.core.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.text.Line;
import tetris.core.text.Names;

/** Builds rules from a rule file. {@link RuleWriter} is its mirror. */
final class RuleReader {
    private final LayeredRuleFile file;
    private final TickRate rate;

    private RuleReader(LayeredRuleFile file) {
        this.file = file;
        rate = file.read(
                RuleKey.FRAME_RATE,
                text -> Values.isNone(text) ? TickRate.CONTINUOUS : new TickRate(Values.decimal(text), true));
    }

    static Rules read(String name, LayeredRuleFile file) {
        try {
            Rules rules = new RuleReader(file).rules(name);
            file.requireAllUsed();
            return rules;
        } catch (BadRule bad) {
            throw file.locate(bad);
        }
    }

    /** Also refuses rules that are too long for a replay once they are written out without a base. */
    static Rules readWritable(String name, LayeredRuleFile file) {
        Rules rules = read(name, file);
        LayeredRuleFile.checkLength("rules that are written out in full", rules.text());
        return rules;
    }

    /** Also refuses a table with a step that no game can reach, as {@link TableLimits} explains. */
    static Rules readStrictly(String name, LayeredRuleFile file) {
        Rules rules = readWritable(name, file);
        TableLimits.check(file);
        return rules;
    }

    private Rules rules(String name) {
        return new Rules(
                name,
                file.read(RuleKey.ABOUT, text -> text),
                word(RuleKey.LOOK),
                new Field(
                        integer(RuleKey.WIDTH),
                        integer(RuleKey.HEIGHT),
                        integer(RuleKey.HIDDEN),
                        flag(RuleKey.HIDDEN_VANISH)),
                rotation(),
                new Deal(
                        randomizer(),
                        letters(RuleKey.FIRST),
                        flag(RuleKey.ANY_TURN),
                        integer(RuleKey.COLOURS),
                        integer(RuleKey.PREVIEWS)),
                entry(),
                controls(),
                timing(),
                levels(),
                scoring(),
                attack(),
                new Garbage(
                        ticks(RuleKey.GARBAGE_WAIT),
                        integer(RuleKey.GARBAGE_CAP),
                        integer(RuleKey.OPENER),
                        integer(RuleKey.NEW_HOLE_BETWEEN),
                        integer(RuleKey.NEW_HOLE_WITHIN)),
                Set.copyOf(file.read(
                        RuleKey.ENDINGS, text -> Values.list(text, word -> Values.constant(Ending.class, word)))));
    }

    private Rotation rotation() {
        String names = letters(RuleKey.PIECES);
        RuleKey.PIECES.require(names.matches("[A-WYZ]{1,25}"), names);
        String spins = letters(RuleKey.SPINS);
        String immobileSpins = letters(RuleKey.IMMOBILE_SPINS);
        String centreColumn = letters(RuleKey.CENTRE_COLUMN);
        List<Piece> pieces = new ArrayList<>();
        for (int i = 0; i < names.length(); i++) {
            char name = names.charAt(i);
            List<Shape> shapes = file.read(RuleKey.SHAPES, name, "", text -> Values.list(text, Shape::parse));
            pieces.add(new Piece(
                    name,
                    shapes,
                    kicks(name),
                    spins.indexOf(name) >= 0,
                    immobileSpins.indexOf(name) >= 0,
                    centreColumn.indexOf(name) >= 0));
        }
        // A base may name pieces that the file has dropped.
        for (RuleKey key : List.of(RuleKey.SPINS, RuleKey.IMMOBILE_SPINS, RuleKey.CENTRE_COLUMN)) {
            key.requirePieces(file.sets(key) ? letters(key) : "", pieces);
        }
        List<Integer> spinUpgrade = file.read(RuleKey.SPIN_UPGRADE, text -> Values.list(text, Values::orientation));
        return new Rotation(pieces, flag(RuleKey.PUSH_FROM_WALL), Set.copyOf(spinUpgrade));
    }

    private Kicks kicks(char piece) {
        List<List<Cell>> byTurn = new ArrayList<>(Kicks.NONE.byTurn());
        for (int turn = 0; turn < byTurn.size(); turn++) {
            if (Kicks.isRotation(turn)) {
                byTurn.set(turn, file.read(RuleKey.KICKS, piece, Kicks.rotationName(turn), text -> {
                    List<Cell> offsets = Values.items(text, Values::offset);
                    Values.require(Kicks.accepts(offsets));
                    return offsets;
                }));
            }
        }
        return new Kicks(byTurn);
    }

    private Randomizer randomizer() {
        return switch (word(RuleKey.DEAL)) {
            case "uniform" -> new Randomizer.Uniform();
            case "by-shape" -> new Randomizer.ByShape();
            case "bag" -> new Randomizer.Bag();
            case "history" -> new Randomizer.History(letters(RuleKey.HISTORY), integer(RuleKey.ROLLS));
            case "reroll" -> new Randomizer.Reroll(file.read(RuleKey.IDS, text -> Values.list(text, Integer::valueOf)));
            default -> throw unknown(RuleKey.DEAL);
        };
    }

    private Entry entry() {
        int row = integer(RuleKey.ROW);
        RuleKey.ROW.check(Math.abs((long) row));
        Entry.Fall fall = constant(RuleKey.ENTRY_FALL, Entry.Fall.class);
        boolean initial = flag(RuleKey.INITIAL);
        boolean releaseCancels = flag(RuleKey.RELEASE_CANCELS);
        boolean clutch = flag(RuleKey.CLUTCH);
        return file.read(RuleKey.COLUMN, text -> {
            List<String> words = new ArrayList<>(Line.words(text));
            if (words.size() == 1 && Character.isDigit(text.charAt(0))) {
                words.add(0, Names.of(Entry.Across.AT));
            }
            Values.require(!words.isEmpty());
            Entry.Across across = Values.constant(Entry.Across.class, words.get(0));
            Values.require(words.size() == (across.hasColumn() ? 2 : 1));
            return new Entry(
                    across,
                    across.hasColumn() ? Integer.parseInt(words.get(1)) : 0,
                    row,
                    fall,
                    initial,
                    releaseCancels,
                    clutch);
        });
    }

    private Controls controls() {
        List<Button> buttons =
                file.read(RuleKey.BUTTONS, text -> Values.list(text, word -> Values.present(Button.named(word))));
        int ghostBelow = file.read(RuleKey.GHOST, text -> {
            List<String> words = Line.words(text);
            if (words.size() == 2 && words.get(0).equalsIgnoreCase("below")) {
                return Integer.parseInt(words.get(1));
            }
            return Values.flag(text) ? Controls.ALWAYS : 0;
        });
        return new Controls(
                Set.copyOf(buttons),
                ghostBelow,
                flag(RuleKey.SHIFT_FIRST),
                autoShift(),
                softDrop(),
                flag(RuleKey.SOFT_LOCKS));
    }

    private AutoShift autoShift() {
        return switch (word(RuleKey.SHIFT)) {
            case "player" -> new AutoShift.Player();
            case "charging" ->
                new AutoShift.Charging(
                        ticks(RuleKey.SHIFT_DELAY), ticks(RuleKey.SHIFT_INTERVAL), ticks(RuleKey.SHIFT_FLASH));
            case "sticky" -> new AutoShift.Sticky(ticks(RuleKey.SHIFT_DELAY), ticks(RuleKey.SHIFT_INTERVAL));
            default -> throw unknown(RuleKey.SHIFT);
        };
    }

    private SoftDrop softDrop() {
        return switch (word(RuleKey.SOFT)) {
            case "faster" -> new SoftDrop.Faster();
            case "repeat" -> new SoftDrop.Repeat();
            case "pulse" -> new SoftDrop.Pulse(ticks(RuleKey.SOFT_INTERVAL));
            case "at-least" ->
                new SoftDrop.AtLeast(
                        file.read(RuleKey.SOFT_SPEED, text -> rate.speed(Values.withoutInnerSpaces(text))));
            default -> throw unknown(RuleKey.SOFT);
        };
    }

    private Timing timing() {
        LockRule lock = switch (word(RuleKey.LOCK)) {
            case "on-fall" -> new LockRule.OnFall();
            case "step-reset" -> new LockRule.StepReset(lockDelays());
            case "move-reset" -> new LockRule.MoveReset(lockDelays(), integer(RuleKey.LOCK_MOVES));
            default -> throw unknown(RuleKey.LOCK);
        };
        return new Timing(
                rate,
                file.read(RuleKey.GRAVITY, text -> Values.table(text, rate::speed)),
                growth(RuleKey.GRAVITY_GROWTH, RuleKey.GRAVITY_MARGIN),
                ticks(RuleKey.OPENING),
                lock,
                times(RuleKey.ENTRY_DELAY),
                ticks(RuleKey.CLEAR_DELAY),
                new Delays(
                        times(RuleKey.ENTRY_DELAY_BY_LEVEL),
                        times(RuleKey.CLEAR_DELAY_BY_LEVEL),
                        times(RuleKey.CLEAR_DELAY_BY_ROWS)),
                ticks(RuleKey.CLEAR_BEAT),
                flag(RuleKey.HEIGHT_DELAY_FIRST));
    }

    private Table<Integer> lockDelays() {
        return file.read(RuleKey.LOCK_DELAY, text -> Values.table(text, this::ticks));
    }

    private Levels levels() {
        Levels.Rise rise = switch (word(RuleKey.LEVEL)) {
            case "fixed" -> new Levels.Fixed();
            case "by-lines" -> new Levels.ByLines(integer(RuleKey.EVERY), numbers(RuleKey.FIRST_RISE));
            case "by-score" -> new Levels.ByScore(integer(RuleKey.EVERY));
            case "by-pieces" -> new Levels.ByPieces(integer(RuleKey.EVERY), integer(RuleKey.LAST));
            default -> throw unknown(RuleKey.LEVEL);
        };
        return file.read(RuleKey.START, text -> {
            String[] range = Values.parts(text.contains("..") ? text.replace("..", ",") : text + "," + text, 2);
            int lowest = Integer.parseInt(range[0].strip());
            int highest = Integer.parseInt(range[1].strip());
            // A base may gain start levels in a later release, which must not make a file that ends early wrong.
            if (!file.sets(RuleKey.START) && rise instanceof Levels.ByPieces by) {
                highest = Math.max(lowest, Math.min(highest, by.last() - 1));
            }
            return new Levels(lowest, highest, rise);
        });
    }

    private Scoring scoring() {
        Points points = switch (word(RuleKey.POINTS)) {
            case "listed" ->
                new Points.Listed(
                        new ByClear(
                                numbers(RuleKey.PLAIN_POINTS),
                                numbers(RuleKey.MINI_POINTS),
                                numbers(RuleKey.SPIN_POINTS)),
                        integer(RuleKey.BACK_TO_BACK_PERCENT),
                        integer(RuleKey.COMBO_POINTS),
                        numbers(RuleKey.PERFECT_POINTS),
                        numbers(RuleKey.PERFECT_BACK_TO_BACK_POINTS),
                        constant(RuleKey.MULTIPLIER, Points.Times.class));
            case "compound" -> new Points.Compound(integer(RuleKey.BRAVO));
            default -> throw unknown(RuleKey.POINTS);
        };
        long cap = file.read(RuleKey.CAP, text -> Values.isNone(text) ? Scoring.NO_CAP : Long.parseLong(text));
        return new Scoring(
                points,
                integer(RuleKey.SOFT_POINTS),
                integer(RuleKey.HARD_POINTS),
                flag(RuleKey.PUSH_DOWN),
                flag(RuleKey.PUSH_DOWN_BCD),
                cap,
                grades());
    }

    private Optional<Grades> grades() {
        if (Values.isNone(word(RuleKey.GRADES))) {
            return Optional.empty();
        }
        return Optional.of(new Grades(
                file.read(RuleKey.GRADES, text -> Values.table(text, name -> name)),
                file.read(RuleKey.TOP_GRADE, name -> name),
                file.read(RuleKey.CHECKPOINTS, text -> Values.items(text, this::checkpoint))));
    }

    private Grades.Checkpoint checkpoint(String item) {
        String[] parts = Values.parts(item, 3);
        return new Grades.Checkpoint(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), ticks(parts[2]));
    }

    private Attack attack() {
        return new Attack(
                new ByClear(numbers(RuleKey.PLAIN_ATTACK), numbers(RuleKey.MINI_ATTACK), numbers(RuleKey.SPIN_ATTACK)),
                numbers(RuleKey.COMBO_ATTACK),
                integer(RuleKey.COMBO_PERCENT),
                flag(RuleKey.COMBO_MINIMUM),
                integer(RuleKey.BACK_TO_BACK_ATTACK),
                flag(RuleKey.BACK_TO_BACK_CHAINING),
                integer(RuleKey.SURGE_FROM),
                integer(RuleKey.GARBAGE_CLEAR),
                integer(RuleKey.PERFECT_ATTACK),
                flag(RuleKey.PERFECT_SEPARATE),
                flag(RuleKey.PERFECT_IS_DIFFICULT),
                growth(RuleKey.ATTACK_GROWTH, RuleKey.ATTACK_MARGIN));
    }

    private Growth growth(RuleKey perSecond, RuleKey margin) {
        return new Growth(file.read(perSecond, Values::decimal), ticks(margin));
    }

    private String word(RuleKey key) {
        return file.read(key, Values::lowerCase);
    }

    private int integer(RuleKey key) {
        return file.read(key, Integer::valueOf);
    }

    private boolean flag(RuleKey key) {
        return file.read(key, Values::flag);
    }

    private String letters(RuleKey key) {
        return file.read(key, Values::letters);
    }

    private <E extends Enum<E>> E constant(RuleKey key, Class<E> type) {
        return file.read(key, text -> Values.constant(type, text));
    }

    private Table<Integer> numbers(RuleKey key) {
        return file.read(key, text -> Values.numbers(text, Integer::valueOf));
    }

    private Table<Integer> times(RuleKey key) {
        return file.read(key, text -> Values.numbers(text, this::ticks));
    }

    private int ticks(RuleKey key) {
        return file.read(key, text -> ticks(Values.withoutInnerSpaces(text)));
    }

    private int ticks(String time) {
        return Math.toIntExact(rate.ticks(time));
    }

    private BadRule unknown(RuleKey key) {
        return new BadRule(key.word, word(key), key.accepts);
    }
}
