package tetris.frontend.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.rules.Clear;
import tetris.core.rules.Levels;
import tetris.core.rules.Spin;
import tetris.frontend.Mode;

/**
 * The statistics of one game, counted from its inputs and events.
 *
 * @param keys presses and taps
 * @param pieces how many of each piece have locked
 * @param clears how many clears there were of each number of rows
 * @param lastLock the latest lock
 * @param lastClear the latest lock that cleared rows or was a spin
 * @param split the latest lock that cleared rows towards the goal
 * @param sections the finished sections, in rules such as TGM's whose levels come in sections
 */
public record Stats(
        long keys,
        Map<Character, Integer> pieces,
        Map<Integer, Integer> clears,
        int spins,
        int perfectClears,
        int bestCombo,
        Optional<Event.Locked> lastLock,
        Optional<Event.Locked> lastClear,
        Split split,
        Streaks streaks,
        List<Section> sections) {
    /** How many of its goal's rows a game had cleared at a tick. */
    public record Split(int lines, long tick) {}

    /** The level at which a section ended, and when. */
    public record Section(int endLevel, long tick) {}

    static final Stats NONE = new Stats(
            0,
            Map.of(),
            Map.of(),
            0,
            0,
            0,
            Optional.empty(),
            Optional.empty(),
            new Split(0, 0),
            Streaks.NONE,
            List.of());

    /** Returns how many clears took from {@code least} to {@code most} rows. */
    public int clears(int least, int most) {
        return clears.entrySet().stream()
                .filter(entry -> entry.getKey() >= least && entry.getKey() <= most)
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    /** Returns how many of its goal's rows a game has cleared; 0 if the goal counts none. */
    public static int linesDone(GameState state) {
        return Mode.lines(state.setup().goal()) - state.linesLeft().orElse(0);
    }

    Stats after(Input input, GameState state) {
        Stats stats = this;
        if (input instanceof Input.Tap || input instanceof Input.Press || input instanceof Input.Slide) {
            stats = new Stats(
                    keys + 1,
                    pieces,
                    clears,
                    spins,
                    perfectClears,
                    bestCombo,
                    lastLock,
                    lastClear,
                    split,
                    streaks,
                    sections);
        }
        for (Event event : state.events()) {
            if (event instanceof Event.Locked locked) {
                stats = stats.after(locked, state);
            }
        }
        return stats;
    }

    private Stats after(Event.Locked locked, GameState state) {
        int linesDone = linesDone(state);
        Clear clear = locked.lock().clear();
        boolean spun = clear.spin() != Spin.NONE;
        return new Stats(
                keys,
                counted(pieces, locked.lock().placement().piece().letter()),
                clear.rows() == 0 ? clears : counted(clears, clear.rows()),
                spins + (spun ? 1 : 0),
                perfectClears + (clear.perfect() ? 1 : 0),
                Math.max(bestCombo, clear.combo()),
                Optional.of(locked),
                clear.rows() > 0 || spun ? Optional.of(locked) : lastClear,
                clear.rows() > 0 && linesDone > split.lines ? new Split(linesDone, locked.tick()) : split,
                streaks.after(locked.lock()),
                sectionsAfter(locked, state));
    }

    /** Only a lock can finish a section, since the level stops at the end of a section until rows are cleared. */
    private List<Section> sectionsAfter(Event.Locked locked, GameState state) {
        if (state.rules().levels().rise() instanceof Levels.ByPieces rise) {
            int end = rise.sectionEnd(
                    sections.isEmpty() ? state.setup().level() : sections.get(sections.size() - 1).endLevel);
            if (locked.lock().after().tally().level() >= end) {
                return Stream.concat(sections.stream(), Stream.of(new Section(end, locked.tick())))
                        .toList();
            }
        }
        return sections;
    }

    private static <K> Map<K, Integer> counted(Map<K, Integer> counts, K key) {
        Map<K, Integer> more = new HashMap<>(counts);
        more.merge(key, 1, Integer::sum);
        return Map.copyOf(more);
    }
}
