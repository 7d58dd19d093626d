package tetris.frontend.screen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Lines that tell the player what went wrong. Each is shown for a few seconds, one after another. */
public final class Notices {
    private static final long SHOWN_FOR = TimeUnit.SECONDS.toNanos(6);
    private static final int AT_ONCE = 2;

    /** A folder full of damaged files must not cover the game for minutes. */
    private static final int MAX_WAITING = 6;

    private final Set<String> told = new HashSet<>();
    private final Deque<String> waiting = new ArrayDeque<>();
    private final Deque<String> news = new ArrayDeque<>();
    private List<String> shown = List.of();
    private long until;

    /** Adds a notice, unless it has been given before. */
    public void add(String notice) {
        if (waiting.size() < MAX_WAITING && told.add(notice)) {
            waiting.add(notice);
        }
    }

    /**
     * Adds a notice about something that the player just did. It goes ahead of other notices, is never dropped, and may
     * repeat.
     */
    public void addNews(String notice) {
        if (!news.contains(notice) && !shown.contains(notice)) {
            news.add(notice);
        }
    }

    List<String> shown(long now) {
        List<String> lines = new ArrayList<>(now < until ? shown : List.of());
        while (lines.size() < AT_ONCE && !(news.isEmpty() && waiting.isEmpty())) {
            lines.add(news.isEmpty() ? waiting.remove() : news.remove());
            until = now + SHOWN_FOR;
        }
        shown = List.copyOf(lines);
        return shown;
    }

    long wake() {
        return shown.isEmpty() ? Screen.NEVER : until;
    }

    /** Returns the notices that were never shown, apart from those of {@link #addNews}, which are stale by now. */
    List<String> unseen() {
        return List.copyOf(waiting);
    }
}
