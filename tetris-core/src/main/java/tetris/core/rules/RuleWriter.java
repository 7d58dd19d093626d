package tetris.core.rules;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import tetris.core.board.Cell;
import tetris.core.text.Names;
import tetris.core.text.Property;

/** Prints rules as a rule file, leaving out what is at its default. {@link RuleReader} is its mirror. */
final class RuleWriter {
    private final StringBuilder file = new StringBuilder();
    private final TickRate rate;

    private RuleWriter(TickRate rate) {
        this.rate = rate;
    }

    static String write(Rules rules) {
        RuleWriter writer = new RuleWriter(rules.timing().rate());
        writer.put(RuleKey.ABOUT, rules.about());
        writer.put(RuleKey.LOOK, rules.look());
        writer.put(RuleKey.WIDTH, rules.field().width());
        writer.put(RuleKey.HEIGHT, rules.field().height());
        writer.put(RuleKey.HIDDEN, rules.field().hidden());
        writer.put(RuleKey.HIDDEN_VANISH, rules.field().hiddenCellsVanish());
        writer.rotation(rules.rotation());
        writer.deal(rules.deal());
        writer.entry(rules.entry());
        writer.controls(rules.controls());
        writer.timing(rules.timing());
        writer.levels(rules.levels());
        writer.scoring(rules.scoring());
        writer.versus(rules.attack(), rules.garbage());
        writer.put(RuleKey.ENDINGS, list(rules.endings(), Names::of));
        return writer.file.toString();
    }

    private void rotation(Rotation rotation) {
        put(RuleKey.PIECES, rotation.letters());
        Map<Kicks, String> piecesByKicks = new LinkedHashMap<>();
        for (Piece piece : rotation.pieces()) {
            file.append(Property.write(RuleKey.SHAPES.word + "." + piece, list(piece.shapes(), Object::toString)));
            piecesByKicks.merge(piece.kicks(), piece.toString(), String::concat);
        }
        piecesByKicks.forEach(this::kicks);
        put(RuleKey.CENTRE_COLUMN, letters(rotation, Piece::centreColumnRule));
        put(RuleKey.PUSH_FROM_WALL, rotation.pushFromWall());
        put(RuleKey.SPINS, letters(rotation, Piece::spins));
        put(RuleKey.IMMOBILE_SPINS, letters(rotation, Piece::immobileSpins));
        put(RuleKey.SPIN_UPGRADE, list(rotation.spinUpgrade(), turn -> "" + Kicks.ORIENTATION_NAMES.charAt(turn)));
    }

    private void kicks(Kicks kicks, String pieces) {
        for (int turn = 0; turn < kicks.byTurn().size(); turn++) {
            List<Cell> offsets = kicks.byTurn().get(turn);
            if (!offsets.isEmpty()) {
                String key = RuleKey.KICKS.word + "." + pieces + "." + Kicks.rotationName(turn);
                file.append(Property.write(key, list(offsets, kick -> kick.x() + "," + kick.y())));
            }
        }
    }

    private void deal(Deal deal) {
        randomizer(deal.randomizer());
        put(RuleKey.FIRST, letters(deal.first()));
        put(RuleKey.ANY_TURN, deal.anyTurn());
        put(RuleKey.COLOURS, deal.colours());
        put(RuleKey.PREVIEWS, deal.previews());
    }

    private void randomizer(Randomizer randomizer) {
        if (randomizer instanceof Randomizer.Uniform) {
            put(RuleKey.DEAL, "uniform");
        } else if (randomizer instanceof Randomizer.ByShape) {
            put(RuleKey.DEAL, "by-shape");
        } else if (randomizer instanceof Randomizer.Bag) {
            put(RuleKey.DEAL, "bag");
        } else if (randomizer instanceof Randomizer.History history) {
            put(RuleKey.DEAL, "history");
            put(RuleKey.HISTORY, letters(history.start()));
            put(RuleKey.ROLLS, history.rolls());
        } else if (randomizer instanceof Randomizer.Reroll reroll) {
            put(RuleKey.DEAL, "reroll");
            put(RuleKey.IDS, list(reroll.ids(), Object::toString));
        } else {
            throw unhandled(randomizer);
        }
    }

    private void entry(Entry entry) {
        put(RuleKey.COLUMN, entry.columnText());
        put(RuleKey.ROW, entry.row());
        put(RuleKey.ENTRY_FALL, Names.of(entry.fall()));
        put(RuleKey.INITIAL, entry.initialActions());
        put(RuleKey.RELEASE_CANCELS, entry.releaseCancels());
        put(RuleKey.CLUTCH, entry.clutch());
    }

    private void controls(Controls controls) {
        put(RuleKey.BUTTONS, list(controls.buttons(), Button::word));
        int ghost = controls.ghostBelow();
        put(RuleKey.GHOST, ghost == 0 ? "no" : ghost == Controls.ALWAYS ? "yes" : "below " + ghost);
        put(RuleKey.SHIFT_FIRST, controls.shiftFirst());
        autoShift(controls.autoShift());
        softDrop(controls.softDrop());
        put(RuleKey.SOFT_LOCKS, controls.softDropLocks());
    }

    private void autoShift(AutoShift shift) {
        if (shift instanceof AutoShift.Player) {
            put(RuleKey.SHIFT, "player");
        } else if (shift instanceof AutoShift.Charging charging) {
            put(RuleKey.SHIFT, "charging");
            putTime(RuleKey.SHIFT_DELAY, charging.delay());
            putTime(RuleKey.SHIFT_INTERVAL, charging.interval());
            putTime(RuleKey.SHIFT_FLASH, charging.flash());
        } else if (shift instanceof AutoShift.Sticky sticky) {
            put(RuleKey.SHIFT, "sticky");
            putTime(RuleKey.SHIFT_DELAY, sticky.delay());
            putTime(RuleKey.SHIFT_INTERVAL, sticky.interval());
        } else {
            throw unhandled(shift);
        }
    }

    private void softDrop(SoftDrop softDrop) {
        if (softDrop instanceof SoftDrop.Faster) {
            put(RuleKey.SOFT, "faster");
        } else if (softDrop instanceof SoftDrop.Repeat) {
            put(RuleKey.SOFT, "repeat");
        } else if (softDrop instanceof SoftDrop.Pulse pulse) {
            put(RuleKey.SOFT, "pulse");
            putTime(RuleKey.SOFT_INTERVAL, pulse.interval());
        } else if (softDrop instanceof SoftDrop.AtLeast atLeast) {
            put(RuleKey.SOFT, "at-least");
            put(RuleKey.SOFT_SPEED, rate.text(atLeast.speed()));
        } else {
            throw unhandled(softDrop);
        }
    }

    private void timing(Timing timing) {
        put(RuleKey.FRAME_RATE, rate.framed() ? Double.toString(rate.perSecond()) : Values.NONE);
        put(RuleKey.GRAVITY, timing.gravity().map(rate::text));
        growth(RuleKey.GRAVITY_GROWTH, RuleKey.GRAVITY_MARGIN, timing.growth());
        putTime(RuleKey.OPENING, timing.opening());
        lock(timing.lock());
        put(RuleKey.ENTRY_DELAY, timing.entryDelay().map(this::time));
        put(RuleKey.ENTRY_DELAY_BY_LEVEL, timing.added().entryByLevel().map(this::time));
        putTime(RuleKey.CLEAR_DELAY, timing.clearDelay());
        put(RuleKey.CLEAR_DELAY_BY_LEVEL, timing.added().clearByLevel().map(this::time));
        put(RuleKey.CLEAR_DELAY_BY_ROWS, timing.added().clearByRows().map(this::time));
        putTime(RuleKey.CLEAR_BEAT, timing.clearBeat());
        put(RuleKey.HEIGHT_DELAY_FIRST, timing.heightDelayFirst());
    }

    private void lock(LockRule lock) {
        if (lock instanceof LockRule.OnFall) {
            put(RuleKey.LOCK, "on-fall");
        } else if (lock instanceof LockRule.StepReset step) {
            put(RuleKey.LOCK, "step-reset");
            put(RuleKey.LOCK_DELAY, step.delayByLevel().map(this::time));
        } else if (lock instanceof LockRule.MoveReset move) {
            put(RuleKey.LOCK, "move-reset");
            put(RuleKey.LOCK_DELAY, move.delayByLevel().map(this::time));
            put(RuleKey.LOCK_MOVES, move.moves());
        } else {
            throw unhandled(lock);
        }
    }

    private void levels(Levels levels) {
        put(
                RuleKey.START,
                levels.lowest() + (levels.highestStart() > levels.lowest() ? ".." + levels.highestStart() : ""));
        if (levels.rise() instanceof Levels.Fixed) {
            put(RuleKey.LEVEL, "fixed");
        } else if (levels.rise() instanceof Levels.ByLines lines) {
            put(RuleKey.LEVEL, "by-lines");
            put(RuleKey.EVERY, lines.every());
            put(RuleKey.FIRST_RISE, lines.firstRise());
        } else if (levels.rise() instanceof Levels.ByScore score) {
            put(RuleKey.LEVEL, "by-score");
            put(RuleKey.EVERY, score.every());
        } else if (levels.rise() instanceof Levels.ByPieces pieces) {
            put(RuleKey.LEVEL, "by-pieces");
            put(RuleKey.EVERY, pieces.section());
            put(RuleKey.LAST, pieces.last());
        } else {
            throw unhandled(levels.rise());
        }
    }

    private void scoring(Scoring scoring) {
        if (scoring.points() instanceof Points.Listed listed) {
            put(RuleKey.POINTS, "listed");
            put(RuleKey.PLAIN_POINTS, listed.base().plain());
            put(RuleKey.MINI_POINTS, listed.base().mini());
            put(RuleKey.SPIN_POINTS, listed.base().spin());
            put(RuleKey.BACK_TO_BACK_PERCENT, listed.backToBackPercent());
            put(RuleKey.COMBO_POINTS, listed.combo());
            put(RuleKey.PERFECT_POINTS, listed.perfect());
            put(RuleKey.PERFECT_BACK_TO_BACK_POINTS, listed.perfectBackToBack());
            put(RuleKey.MULTIPLIER, Names.of(listed.times()));
        } else if (scoring.points() instanceof Points.Compound compound) {
            put(RuleKey.POINTS, "compound");
            put(RuleKey.BRAVO, compound.bravo());
        } else {
            throw unhandled(scoring.points());
        }
        put(RuleKey.SOFT_POINTS, scoring.softDrop());
        put(RuleKey.HARD_POINTS, scoring.hardDrop());
        put(RuleKey.PUSH_DOWN, scoring.pushDown());
        put(RuleKey.PUSH_DOWN_BCD, scoring.pushDownBcd());
        put(RuleKey.CAP, scoring.cap() == Scoring.NO_CAP ? Values.NONE : Long.toString(scoring.cap()));
        scoring.grades().ifPresent(grades -> {
            put(RuleKey.GRADES, list(grades.byScore().steps(), step -> step.from() + ":" + step.value()));
            put(RuleKey.TOP_GRADE, grades.top());
            put(
                    RuleKey.CHECKPOINTS,
                    list(grades.checkpoints(), at -> at.level() + "," + at.score() + "," + time(at.ticks())));
        });
    }

    private void versus(Attack attack, Garbage garbage) {
        put(RuleKey.PLAIN_ATTACK, attack.base().plain());
        put(RuleKey.MINI_ATTACK, attack.base().mini());
        put(RuleKey.SPIN_ATTACK, attack.base().spin());
        put(RuleKey.COMBO_ATTACK, attack.combo());
        put(RuleKey.COMBO_PERCENT, attack.comboPercent());
        put(RuleKey.COMBO_MINIMUM, attack.comboMinimum());
        put(RuleKey.BACK_TO_BACK_ATTACK, attack.backToBack());
        put(RuleKey.BACK_TO_BACK_CHAINING, attack.backToBackChaining());
        put(RuleKey.SURGE_FROM, attack.surgeFrom());
        put(RuleKey.GARBAGE_CLEAR, attack.garbageClear());
        put(RuleKey.PERFECT_ATTACK, attack.perfect());
        put(RuleKey.PERFECT_SEPARATE, attack.perfectSeparate());
        put(RuleKey.PERFECT_IS_DIFFICULT, attack.perfectIsDifficult());
        growth(RuleKey.ATTACK_GROWTH, RuleKey.ATTACK_MARGIN, attack.growth());
        putTime(RuleKey.GARBAGE_WAIT, garbage.delay());
        put(RuleKey.GARBAGE_CAP, garbage.cap());
        put(RuleKey.OPENER, garbage.opener());
        put(RuleKey.NEW_HOLE_BETWEEN, garbage.newHoleBetween());
        put(RuleKey.NEW_HOLE_WITHIN, garbage.newHoleWithin());
    }

    private void growth(RuleKey perSecond, RuleKey margin, Growth growth) {
        put(
                perSecond,
                BigDecimal.valueOf(growth.perSecond()).stripTrailingZeros().toPlainString());
        putTime(margin, growth.margin());
    }

    private void put(RuleKey key, Object value) {
        String text = value instanceof Boolean flag ? (flag ? "yes" : "no") : value.toString();
        if (!text.equals(key.defaultValue)) {
            file.append(Property.write(key.word, text));
        }
    }

    private static IllegalStateException unhandled(Object kind) {
        return new IllegalStateException("no rule file spelling for " + kind);
    }

    private void putTime(RuleKey key, long ticks) {
        put(key, time(ticks));
    }

    private String time(long ticks) {
        return ticks == 0 ? "0" : rate.text(ticks);
    }

    private static String letters(Rotation rotation, Predicate<Piece> test) {
        return letters(
                rotation.pieces().stream().filter(test).map(Piece::toString).collect(Collectors.joining()));
    }

    // The pieces N, O, N and E are spaced out, so that they do not read as "none".
    private static String letters(String letters) {
        return letters.isEmpty() ? Values.NONE : Values.isNone(letters) ? "N O N E" : letters;
    }

    private static <T> String list(Collection<T> items, Function<T, String> text) {
        return items.isEmpty() ? Values.NONE : items.stream().map(text).collect(Collectors.joining(" "));
    }
}
