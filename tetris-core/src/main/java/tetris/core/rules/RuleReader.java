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
    private final RuleSheet sheet;
    private final TickRate rate;

    private RuleReader(RuleSheet sheet) {
        this.sheet = sheet;
        rate = sheet.read(
                Key.FRAME_RATE,
                text -> Values.isNone(text) ? TickRate.CONTINUOUS : new TickRate(Values.decimal(text), true));
    }

    static Rules read(String name, RuleSheet sheet) {
        try {
            Rules rules = new RuleReader(sheet).rules(name);
            sheet.requireAllUsed();
            return rules;
        } catch (BadRule bad) {
            throw sheet.locate(bad);
        }
    }

    /** Also refuses rules that a replay could not carry. A short file can spell out as a long one. */
    static Rules readWritable(String name, RuleSheet sheet) {
        Rules rules = read(name, sheet);
        RuleSheet.checkLength("rules that are written out in full", rules.text());
        return rules;
    }

    /** Also refuses a table with a step that no game can reach, since its writer took it to go by something else. */
    static Rules readStrictly(String name, RuleSheet sheet) {
        Rules rules = readWritable(name, sheet);
        TableLimits.check(sheet);
        return rules;
    }

    private Rules rules(String name) {
        return new Rules(
                name,
                sheet.read(Key.ABOUT, text -> text),
                word(Key.LOOK),
                new Field(whole(Key.WIDTH), whole(Key.HEIGHT), whole(Key.HIDDEN), flag(Key.HIDDEN_VANISH)),
                rotation(),
                new Deal(randomizer(), letters(Key.FIRST), flag(Key.ANY_TURN), whole(Key.COLOURS), whole(Key.PREVIEWS)),
                entry(),
                controls(),
                timing(),
                levels(),
                scoring(),
                new Attack(
                        new ByClear(numbers(Key.PLAIN_ATTACK), numbers(Key.MINI_ATTACK), numbers(Key.SPIN_ATTACK)),
                        numbers(Key.COMBO_ATTACK),
                        whole(Key.CHAIN_ATTACK),
                        whole(Key.PERFECT_ATTACK)),
                new Garbage(
                        ticks(Key.GARBAGE_WAIT),
                        whole(Key.GARBAGE_CAP),
                        whole(Key.MOVE_BETWEEN),
                        whole(Key.MOVE_WITHIN)),
                Set.copyOf(sheet.read(
                        Key.ENDINGS, text -> Values.list(text, word -> Values.constant(Ending.class, word)))));
    }

    private Rotation rotation() {
        String names = letters(Key.PIECES);
        Key.PIECES.require(names.matches("[A-WYZ]{1,25}"), names);
        String spins = letters(Key.SPINS);
        String centreColumn = letters(Key.CENTRE_COLUMN);
        List<Piece> pieces = new ArrayList<>();
        for (int i = 0; i < names.length(); i++) {
            char name = names.charAt(i);
            List<Shape> shapes = sheet.read(Key.SHAPES, name, "", text -> Values.list(text, Shape::parse));
            pieces.add(new Piece(name, shapes, kicks(name), spins.indexOf(name) >= 0, centreColumn.indexOf(name) >= 0));
        }
        // A base may name pieces that the file has dropped.
        Key.SPINS.requirePieces(sheet.sets(Key.SPINS) ? spins : "", pieces);
        Key.CENTRE_COLUMN.requirePieces(sheet.sets(Key.CENTRE_COLUMN) ? centreColumn : "", pieces);
        return new Rotation(pieces, flag(Key.PUSH_FROM_WALL));
    }

    private Kicks kicks(char piece) {
        List<List<Cell>> byTurn = new ArrayList<>(Kicks.NONE.byTurn());
        for (int turn = 0; turn < byTurn.size(); turn++) {
            if (Kicks.isTurn(turn)) {
                byTurn.set(turn, sheet.read(Key.KICKS, piece, Kicks.turnName(turn), text -> {
                    List<Cell> offsets = Values.items(text, Values::offset);
                    Values.require(Kicks.accepts(offsets));
                    return offsets;
                }));
            }
        }
        return new Kicks(byTurn);
    }

    private Randomizer randomizer() {
        return switch (word(Key.DEAL)) {
            case "uniform" -> new Randomizer.Uniform();
            case "by-shape" -> new Randomizer.ByShape();
            case "bag" -> new Randomizer.Bag();
            case "history" -> new Randomizer.History(letters(Key.HISTORY), whole(Key.ROLLS));
            case "reroll" -> new Randomizer.Reroll(sheet.read(Key.IDS, text -> Values.list(text, Integer::valueOf)));
            default -> throw unknown(Key.DEAL);
        };
    }

    private Entry entry() {
        int row = whole(Key.ROW);
        Key.ROW.check(Math.abs((long) row));
        Entry.Fall fall = constant(Key.ENTRY_FALL, Entry.Fall.class);
        boolean initial = flag(Key.INITIAL);
        boolean releaseCancels = flag(Key.RELEASE_CANCELS);
        return sheet.read(Key.COLUMN, text -> {
            List<String> words = new ArrayList<>(Line.words(text));
            if (words.size() == 1 && Character.isDigit(text.charAt(0))) {
                words.add(0, Names.of(Entry.Across.AT));
            }
            Values.require(!words.isEmpty());
            Entry.Across across = Values.constant(Entry.Across.class, words.get(0));
            Values.require(words.size() == (across.hasColumn() ? 2 : 1));
            return new Entry(across, across.hasColumn() ? Integer.parseInt(words.get(1)) : 0, row, fall, initial, releaseCancels);
        });
    }

    private Controls controls() {
        List<Button> buttons =
                sheet.read(Key.BUTTONS, text -> Values.list(text, word -> Values.present(Button.named(word))));
        int ghostBelow = sheet.read(Key.GHOST, text -> {
            List<String> words = Line.words(text);
            if (words.size() == 2 && words.get(0).equalsIgnoreCase("below")) {
                return Integer.parseInt(words.get(1));
            }
            return Values.flag(text) ? Controls.ALWAYS : 0;
        });
        return new Controls(
                Set.copyOf(buttons), ghostBelow, flag(Key.SHIFT_FIRST), autoShift(), softDrop(), flag(Key.SOFT_LOCKS));
    }

    private AutoShift autoShift() {
        return switch (word(Key.SHIFT)) {
            case "player" -> new AutoShift.Player();
            case "charging" ->
                new AutoShift.Charging(ticks(Key.SHIFT_DELAY), ticks(Key.SHIFT_INTERVAL), ticks(Key.SHIFT_FLASH));
            case "sticky" -> new AutoShift.Sticky(ticks(Key.SHIFT_DELAY), ticks(Key.SHIFT_INTERVAL));
            default -> throw unknown(Key.SHIFT);
        };
    }

    private SoftDrop softDrop() {
        return switch (word(Key.SOFT)) {
            case "faster" -> new SoftDrop.Faster();
            case "repeat" -> new SoftDrop.Repeat();
            case "pulse" -> new SoftDrop.Pulse(ticks(Key.SOFT_INTERVAL));
            case "at-least" -> new SoftDrop.AtLeast(sheet.read(Key.SOFT_SPEED, text -> rate.speed(Values.tight(text))));
            default -> throw unknown(Key.SOFT);
        };
    }

    private Timing timing() {
        LockRule lock = switch (word(Key.LOCK)) {
            case "on-fall" -> new LockRule.OnFall();
            case "step-reset" -> new LockRule.StepReset(ticks(Key.LOCK_DELAY));
            case "move-reset" -> new LockRule.MoveReset(ticks(Key.LOCK_DELAY), whole(Key.LOCK_MOVES));
            default -> throw unknown(Key.LOCK);
        };
        return new Timing(
                rate,
                sheet.read(Key.GRAVITY, text -> Values.table(text, rate::speed)),
                ticks(Key.OPENING),
                lock,
                sheet.read(Key.ENTRY_DELAY, text -> Values.numbers(text, this::ticks)),
                ticks(Key.CLEAR_DELAY),
                ticks(Key.CLEAR_BEAT),
 flag(Key.HEIGHT_DELAY_FIRST));
    }

    private Levels levels() {
        Levels.Rise rise = switch (word(Key.LEVEL)) {
            case "fixed" -> new Levels.Fixed();
            case "by-lines" -> new Levels.ByLines(whole(Key.EVERY), numbers(Key.FIRST_RISE));
            case "by-score" -> new Levels.ByScore(whole(Key.EVERY));
            case "by-pieces" -> new Levels.ByPieces(whole(Key.EVERY), whole(Key.LAST));
            default -> throw unknown(Key.LEVEL);
        };
        return sheet.read(Key.START, text -> {
            String[] range = Values.parts(text.contains("..") ? text.replace("..", ",") : text + "," + text, 2);
            return new Levels(Integer.parseInt(range[0].strip()), Integer.parseInt(range[1].strip()), rise);
        });
    }

    private Scoring scoring() {
        Points points = switch (word(Key.POINTS)) {
            case "listed" ->
                new Points.Listed(
                        new ByClear(numbers(Key.PLAIN_POINTS), numbers(Key.MINI_POINTS), numbers(Key.SPIN_POINTS)),
                        whole(Key.CHAIN_PERCENT),
                        whole(Key.COMBO_POINTS),
                        numbers(Key.PERFECT_POINTS),
                        numbers(Key.PERFECT_CHAIN_POINTS),
                        constant(Key.MULTIPLIER, Points.Times.class));
            case "compound" -> new Points.Compound(whole(Key.BRAVO));
            default -> throw unknown(Key.POINTS);
        };
        long cap = sheet.read(Key.CAP, text -> Values.isNone(text) ? Scoring.NO_CAP : Long.parseLong(text));
        return new Scoring(points, whole(Key.SOFT_POINTS), whole(Key.HARD_POINTS), flag(Key.PUSH_DOWN), flag(Key.PUSH_DOWN_BCD), cap, grades());
    }

    private Optional<Grades> grades() {
        if (Values.isNone(word(Key.GRADES))) {
            return Optional.empty();
        }
        return Optional.of(new Grades(
                sheet.read(Key.GRADES, text -> Values.table(text, name -> name)),
                sheet.read(Key.TOP_GRADE, name -> name),
                sheet.read(Key.CHECKPOINTS, text -> Values.items(text, this::checkpoint))));
    }

    private Grades.Checkpoint checkpoint(String item) {
        String[] parts = Values.parts(item, 3);
        return new Grades.Checkpoint(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), ticks(parts[2]));
    }

    private String word(Key key) {
        return sheet.read(key, Values::lowerCase);
    }

    private int whole(Key key) {
        return sheet.read(key, Integer::valueOf);
    }

    private boolean flag(Key key) {
        return sheet.read(key, Values::flag);
    }

    private String letters(Key key) {
        return sheet.read(key, Values::letters);
    }

    private <E extends Enum<E>> E constant(Key key, Class<E> type) {
        return sheet.read(key, text -> Values.constant(type, text));
    }

    private Table<Integer> numbers(Key key) {
        return sheet.read(key, text -> Values.numbers(text, Integer::valueOf));
    }

    private int ticks(Key key) {
        return sheet.read(key, text -> ticks(Values.tight(text)));
    }

    private int ticks(String time) {
        return Math.toIntExact(rate.ticks(time));
    }

    private BadRule unknown(Key key) {
        return new BadRule(key.word, word(key), key.accepts);
    }
}
