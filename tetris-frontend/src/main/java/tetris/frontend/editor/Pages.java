package tetris.frontend.editor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** The editor's pages, the one that is shown, and the history of their changes. There is always at least one. */
public final class Pages {
    private static final int MAX_UNDO = 500;

    private record State(List<Draft> pages, int index) {}

    /** Both stacks have the nearest state on top. */
    private final Deque<State> past = new ArrayDeque<>();

    private final Deque<State> undone = new ArrayDeque<>();
    private State now;

    Pages(Draft first) {
        now = new State(List.of(first), 0);
    }

    public List<Draft> all() {
        return now.pages;
    }

    /** Returns the place of the page that is shown, from 0. */
    public int index() {
        return now.index;
    }

    public Draft current() {
        return now.pages.get(now.index);
    }

    /** Goes some pages on, or back, as far as there are any. */
    public void turn(int count) {
        now = new State(now.pages, Math.max(0, Math.min(now.index + count, now.pages.size() - 1)));
    }

    public void replaceAll(List<Draft> pages) {
        moveTo(new State(List.copyOf(pages), 0));
    }

    /** Changes the page that is shown. */
    public void replace(Draft page) {
        moveTo(changed(pages -> pages.set(now.index, page), now.index));
    }

    /** Adds a page after the one that is shown, and shows it. */
    void add(Draft page) {
        moveTo(changed(pages -> pages.add(now.index + 1, page), now.index + 1));
    }

    /** Deletes the page that is shown, unless it is the only one. */
    public void delete() {
        if (now.pages.size() > 1) {
            moveTo(changed(pages -> pages.remove(now.index), Math.max(0, now.index - 1)));
        }
    }

    /** Changes the page that is shown as part of the last change, so that one undo takes back both. */
    void amend(Draft page) {
        now = changed(pages -> pages.set(now.index, page), now.index);
    }

    public void undo() {
        move(past, undone);
    }

    public void redo() {
        move(undone, past);
    }

    private State changed(Consumer<List<Draft>> change, int index) {
        List<Draft> pages = new ArrayList<>(now.pages);
        change.accept(pages);
        return new State(List.copyOf(pages), index);
    }

    private void moveTo(State next) {
        if (!next.equals(now)) {
            past.push(now);
            undone.clear();
            if (past.size() > MAX_UNDO) {
                past.removeLast();
            }
            now = next;
        }
    }

    private void move(Deque<State> from, Deque<State> to) {
        if (!from.isEmpty()) {
            to.push(now);
            now = from.pop();
        }
    }
}
