package tetris.core.rules;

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
        writer.put(Key.ABOUT, rules.about());
        writer.put(Key.LOOK, rules.look());
        writer.put(Key.WIDTH, rules.field().width());
        writer.put(Key.HEIGHT, rules.field().height());
        writer.put(Key.HIDDEN, rules.field().hidden());
        writer.put(Key.HIDDEN_VANISH, rules.field().hiddenCellsVanish());
        writer.rotation(rules.rotation());
        writer.deal(rules.deal());
        writer.entry(rules.entry());
        writer.controls(rules.controls());
        writer.timing(rules.timing());
        writer.levels(rules.levels());
        writer.scoring(rules.scoring());
        writer.versus(rules.attack(), rules.garbage());
        writer.put(Key.ENDINGS, list(rules.endings(), Names::of));
        return writer.file.toString();
    }

    private void rotation(Rotation rotation) {
        put(Key.PIECES, rotation.letters());
        Map<Kicks, String> sharers = new LinkedHashMap<>();
        for (Piece piece : rotation.pieces()) {
            file.append(Property.write(Key.SHAPES.word + "." + piece, list(piece.shapes(), Object::toString)));
            sharers.merge(piece.kicks(), piece.toString(), String::concat);
        }
        sharers.forEach(this::kicks);
        put(Key.CENTRE_COLUMN, letters(rotation, Piece::centreColumnRule));
        put(Key.PUSH_FROM_WALL, rotation.pushFromWall());
        put(Key.SPINS, letters(rotation, Piece::spins));
    }

    private void kicks(Kicks kicks, String pieces) {
        for (int turn = 0; turn < kicks.byTurn().size(); turn++) {
            List<Cell> offsets = kicks.byTurn().get(turn);
            if (!offsets.isEmpty()) {
                String key = Key.KICKS.word + "." + pieces + "." + Kicks.turnName(turn);
                file.append(Property.write(key, list(offsets, kick -> kick.x() + "," + kick.y())));
            }
        }
    }

    private void deal(Deal deal) {
        randomizer(deal.randomizer());
        put(Key.FIRST, letters(deal.first()));
        put(Key.ANY_TURN, deal.anyTurn());
        put(Key.COLOURS, deal.colours());
        put(Key.PREVIEWS, deal.previews());
    }

    private void randomizer(Randomizer randomizer) {
        if (randomizer instanceof Randomizer.Uniform) {
            put(Key.DEAL, "uniform");
        } else if (randomizer instanceof Randomizer.ByShape) {
            put(Key.DEAL, "by-shape");
        } else if (randomizer instanceof Randomizer.Bag) {
            put(Key.DEAL, "bag");
        } else if (randomizer instanceof Randomizer.History history) {
            put(Key.DEAL, "history");
            put(Key.HISTORY, letters(history.start()));
            put(Key.ROLLS, history.rolls());
        } else if (randomizer instanceof Randomizer.Reroll reroll) {
            put(Key.DEAL, "reroll");
            put(Key.IDS, list(reroll.ids(), Object::toString));
        } else {
            throw unhandled(randomizer);
        }
    }

    private void entry(Entry entry) {
        put(Key.COLUMN, entry.columnText());
        put(Key.ROW, entry.row());
        put(Key.ENTRY_FALL, Names.of(entry.fall()));
        put(Key.INITIAL, entry.initialActions());
        put(Key.RELEASE_CANCELS, entry.releaseCancels());
    }

    private void controls(Controls controls) {
        put(Key.BUTTONS, list(controls.buttons(), Button::word));
        int ghost = controls.ghostBelow();
        put(Key.GHOST, ghost == 0 ? "no" : ghost == Controls.ALWAYS ? "yes" : "below " + ghost);
        put(Key.SHIFT_FIRST, controls.shiftFirst());
        autoShift(controls.autoShift());
        softDrop(controls.softDrop());
        put(Key.SOFT_LOCKS, controls.softDropLocks());
    }

    private void autoShift(AutoShift shift) {
        if (shift instanceof AutoShift.Player) {
            put(Key.SHIFT, "player");
        } else if (shift instanceof AutoShift.Charging charging) {
            put(Key.SHIFT, "charging");
            putTime(Key.SHIFT_DELAY, charging.delay());
            putTime(Key.SHIFT_INTERVAL, charging.interval());
            putTime(Key.SHIFT_FLASH, charging.flash());
        } else if (shift instanceof AutoShift.Sticky sticky) {
            put(Key.SHIFT, "sticky");
            putTime(Key.SHIFT_DELAY, sticky.delay());
            putTime(Key.SHIFT_INTERVAL, sticky.interval());
        } else {
            throw unhandled(shift);
        }
    }

    private void softDrop(SoftDrop softDrop) {
        if (softDrop instanceof SoftDrop.Faster) {
            put(Key.SOFT, "faster");
        } else if (softDrop instanceof SoftDrop.Repeat) {
            put(Key.SOFT, "repeat");
        } else if (softDrop instanceof SoftDrop.Pulse pulse) {
            put(Key.SOFT, "pulse");
            putTime(Key.SOFT_INTERVAL, pulse.interval());
        } else if (softDrop instanceof SoftDrop.AtLeast atLeast) {
            put(Key.SOFT, "at-least");
            put(Key.SOFT_SPEED, rate.text(atLeast.speed()));
        } else {
            throw unhandled(softDrop);
        }
    }

    private void timing(Timing timing) {
        put(Key.FRAME_RATE, rate.framed() ? Double.toString(rate.perSecond()) : Values.NONE);
        put(Key.GRAVITY, timing.gravity().map(rate::text));
        putTime(Key.OPENING, timing.opening());
        lock(timing.lock());
        put(Key.ENTRY_DELAY, timing.entryDelay().map(this::time));
        putTime(Key.CLEAR_DELAY, timing.clearDelay());
        putTime(Key.CLEAR_BEAT, timing.clearBeat());
        put(Key.HEIGHT_DELAY_FIRST, timing.heightDelayFirst());
    }

    private void lock(LockRule lock) {
        if (lock instanceof LockRule.OnFall) {
            put(Key.LOCK, "on-fall");
        } else if (lock instanceof LockRule.StepReset step) {
            put(Key.LOCK, "step-reset");
            putTime(Key.LOCK_DELAY, step.delay());
        } else if (lock instanceof LockRule.MoveReset move) {
            put(Key.LOCK, "move-reset");
            putTime(Key.LOCK_DELAY, move.delay());
            put(Key.LOCK_MOVES, move.moves());
        } else {
            throw unhandled(lock);
        }
    }

    private void levels(Levels levels) {
        put(Key.START, levels.lowest() + (levels.highestStart() > levels.lowest() ? ".." + levels.highestStart() : ""));
        if (levels.rise() instanceof Levels.Fixed) {
            put(Key.LEVEL, "fixed");
        } else if (levels.rise() instanceof Levels.ByLines lines) {
            put(Key.LEVEL, "by-lines");
            put(Key.EVERY, lines.every());
            put(Key.FIRST_RISE, lines.firstRise());
        } else if (levels.rise() instanceof Levels.ByScore score) {
            put(Key.LEVEL, "by-score");
            put(Key.EVERY, score.every());
        } else if (levels.rise() instanceof Levels.ByPieces pieces) {
            put(Key.LEVEL, "by-pieces");
            put(Key.EVERY, pieces.section());
            put(Key.LAST, pieces.last());
        } else {
            throw unhandled(levels.rise());
        }
    }

    private void scoring(Scoring scoring) {
        if (scoring.points() instanceof Points.Listed listed) {
            put(Key.POINTS, "listed");
            put(Key.PLAIN_POINTS, listed.base().plain());
            put(Key.MINI_POINTS, listed.base().mini());
            put(Key.SPIN_POINTS, listed.base().spin());
            put(Key.CHAIN_PERCENT, listed.backToBackPercent());
            put(Key.COMBO_POINTS, listed.combo());
            put(Key.PERFECT_POINTS, listed.perfect());
            put(Key.PERFECT_CHAIN_POINTS, listed.perfectBackToBack());
            put(Key.MULTIPLIER, Names.of(listed.times()));
        } else if (scoring.points() instanceof Points.Compound compound) {
            put(Key.POINTS, "compound");
            put(Key.BRAVO, compound.bravo());
        } else {
            throw unhandled(scoring.points());
        }
        put(Key.SOFT_POINTS, scoring.softDrop());
        put(Key.HARD_POINTS, scoring.hardDrop());
        put(Key.PUSH_DOWN, scoring.pushDown());
        put(Key.PUSH_DOWN_BCD, scoring.pushDownBcd());
        put(Key.CAP, scoring.cap() == Scoring.NO_CAP ? Values.NONE : Long.toString(scoring.cap()));
        scoring.grades().ifPresent(grades -> {
            put(Key.GRADES, list(grades.byScore().steps(), step -> step.from() + ":" + step.value()));
            put(Key.TOP_GRADE, grades.top());
            put(
                    Key.CHECKPOINTS,
                    list(grades.checkpoints(), at -> at.level() + "," + at.score() + "," + time(at.ticks())));
        });
    }

    private void versus(Attack attack, Garbage garbage) {
        put(Key.PLAIN_ATTACK, attack.base().plain());
        put(Key.MINI_ATTACK, attack.base().mini());
        put(Key.SPIN_ATTACK, attack.base().spin());
        put(Key.COMBO_ATTACK, attack.combo());
        put(Key.CHAIN_ATTACK, attack.backToBack());
        put(Key.PERFECT_ATTACK, attack.perfect());
        putTime(Key.GARBAGE_WAIT, garbage.delay());
        put(Key.GARBAGE_CAP, garbage.cap());
        put(Key.MOVE_BETWEEN, garbage.newHoleBetween());
        put(Key.MOVE_WITHIN, garbage.newHoleWithin());
    }

    private void put(Key key, Object value) {
        String text = value instanceof Boolean flag ? (flag ? "yes" : "no") : value.toString();
        if (!text.equals(key.fallback)) {
            file.append(Property.write(key.word, text));
        }
    }

    private static IllegalStateException unhandled(Object kind) {
        return new IllegalStateException("no rule file spelling for " + kind);
    }

    private void putTime(Key key, long ticks) {
        put(key, time(ticks));
    }

    private String time(long ticks) {
        return ticks == 0 ? "0" : rate.text(ticks);
    }

    private static String letters(Rotation rotation, Predicate<Piece> test) {
        return letters(
                rotation.pieces().stream().filter(test).map(Piece::toString).collect(Collectors.joining()));
    }

    // The pieces N, O, N and E are spaced out, lest they read as no pieces.
    private static String letters(String letters) {
        return letters.isEmpty() ? Values.NONE : Values.isNone(letters) ? "N O N E" : letters;
    }

    private static <T> String list(Collection<T> items, Function<T, String> text) {
        return items.isEmpty() ? Values.NONE : items.stream().map(text).collect(Collectors.joining(" "));
    }
}
