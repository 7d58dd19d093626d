package tetris.core.rules;

import java.util.List;

/**
 * Where levels start and how they rise.
 *
 * @param lowest the lowest start level, which is also the default
 * @param highestStart the highest start level that a player may choose, at most 9999
 * @param rise what raises the level
 */
public record Levels(int lowest, int highestStart, Rise rise) {
    static final int MAX_START = 9999;

    /** The highest start level on the NES's own menu. */
    private static final int NES_MENU_TOP = 19;

    /** What raises the level. */
    public sealed interface Rise {}

    /** The level never rises. */
    public record Fixed() implements Rise {}

    /**
     * Cleared rows raise the level, as in the NES and modern games.
     *
     * @param every rows for each level, 1 or more
     * @param firstRise rows for the first rise, by start level; 0 means {@code every}
     */
    public record ByLines(int every, Table<Integer> firstRise) implements Rise {
        /** Refuses a count that is out of range. */
        public ByLines {
            RuleKey.EVERY.check(every);
            RuleKey.FIRST_RISE.check(firstRise, RuleKey.MAX_NUMBER);
        }
    }

    /**
     * Points raise the level.
     *
     * @param every points for each level, 1 or more
     */
    public record ByScore(int every) implements Rise {
        /** Refuses a count that is out of range. */
        public ByScore {
            RuleKey.EVERY.check(every);
        }
    }

    /**
     * TGM's levels: each piece and each cleared row adds one. Only rows can finish a section or the game, so the
     * level stops at 99, 199 and so on until a row is cleared.
     *
     * @param section levels in a section, 1 or more
     * @param last the level that wins the game, above every start level
     */
    public record ByPieces(int section, int last) implements Rise {
        /** Refuses a count that is out of range. */
        public ByPieces {
            RuleKey.EVERY.check(section);
            RuleKey.LAST.check(last);
        }

        /** Returns the level at which the section that contains the given level ends. */
        public int sectionEnd(int level) {
            return Math.min(last, (level / section + 1) * section);
        }
    }

    /** Refuses start levels that are out of range. */
    public Levels {
        int limit = rise instanceof ByPieces pieces ? Math.min(pieces.last, MAX_START + 1) : MAX_START + 1;
        RuleKey.START.require(
                lowest >= 0 && lowest <= highestStart && highestStart < limit, lowest + ".." + highestStart);
    }

    /**
     * Returns the level after a lock.
     *
     * @param start the game's start level
     * @param level the level before the lock
     * @param rows cleared by the lock
     * @param lines cleared in the whole game, these included
     * @param score in the whole game
     */
    public int afterLock(int start, int level, int rows, long lines, long score) {
        long reached = level;
        if (rise instanceof ByLines by) {
            int first = by.firstRise.at(start) == 0 ? by.every : by.firstRise.at(start);
            reached = lines < first ? start : start + 1 + (lines - first) / by.every;
        } else if (rise instanceof ByScore by) {
            reached = start + score / by.every;
        } else if (rise instanceof ByPieces by) {
            reached = Math.min(by.last, level + rows);
        } else if (!(rise instanceof Fixed)) {
            throw new IllegalStateException("unhandled way to raise the level: " + rise);
        }
        return (int) Math.min(reached, RuleKey.MAX_NUMBER);
    }

    /** Returns the level once a piece other than the first has spawned. */
    public int afterEntry(int level) {
        return rise instanceof ByPieces by && level + 1 < by.sectionEnd(level) ? level + 1 : level;
    }

    /** Returns whether reaching a level wins the game. */
    public boolean isLast(int level) {
        return rise instanceof ByPieces by && level >= by.last;
    }

    /** Returns these levels with every start above the NES's menu rising as the highest start on it does. */
    Levels withoutHighFirstRises() {
        if (!(rise instanceof ByLines by)) {
            return this;
        }
        List<Table.Step<Integer>> steps = by.firstRise.steps();
        long onMenu = steps.stream().filter(step -> step.from() <= NES_MENU_TOP).count();
        return new Levels(lowest, highestStart, new ByLines(by.every, new Table<>(steps.subList(0, (int)
                Math.max(1, onMenu)))));
    }
}
