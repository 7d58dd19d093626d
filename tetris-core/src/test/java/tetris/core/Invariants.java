package tetris.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * All that holds after every step of every game, in one check. It keeps its own books from the step's events, which
 * must then agree with the state, so that a frontend can trust either.
 */
final class Invariants {
    private final GameState before;
    private final Input input;
    private final GameState after;
    private final Rules rules;

    private final List<Integer> unsent = new ArrayList<>();

    private long tick;
    private Placement piece;
    private boolean inPlay;
    private boolean holdUsed;
    private Optional<Dealt> hold;
    private long cells;
    private long score;
    private long lines;
    private long pieces;
    private int incoming;

    /** The holes of the garbage that has risen since the last lock. */
    private List<Integer> floorHoles = List.of();

    private Optional<String> grade;
    private Optional<Ending> ending;

    private Invariants(GameState before, Input input, GameState after) {
        this.before = before;
        this.input = input;
        this.after = after;
        rules = before.rules();
        tick = before.tick();
        piece = before.game.piece;
        inPlay = before.game.active;
        holdUsed = inPlay && before.game.queue.holdUsed();
        hold = before.hold();
        cells = cells(before.board());
        score = before.score();
        lines = before.lines();
        pieces = before.pieces();
        incoming = before.incomingGarbage();
        grade = before.grade();
        ending = before.ending();
    }

    /** Throws an {@link AssertionError} that names what is broken and draws both states. */
    static void check(GameState before, Input input, GameState after) {
        Invariants step = new Invariants(before, input, after);
        after.events().forEach(step::book);
        step.checkBooks();
        step.checkTime();
        step.checkField();
        step.checkCounters();
    }

    private void book(Event event) {
        require(ending.isEmpty(), "nothing happens after the end");
        require(event.tick() >= tick && event.tick() <= after.tick(), "events are in order");
        tick = event.tick();
        if (event instanceof Event.Entered entered) {
            require(!inPlay, "one piece is in play at a time");
            piece = entered.placement();
            inPlay = true;
        } else if (event instanceof Event.Shifted shifted) {
            move(piece.moved(shifted.columns(), 0));
        } else if (event instanceof Event.Turned turned) {
            move(turned.placement());
        } else if (event instanceof Event.Fell fell) {
            move(piece.moved(0, -fell.rows()));
            score += fell.soft() ? (long) fell.rows() * rules.scoring().softDrop() : 0;
        } else if (event instanceof Event.HardDropped dropped) {
            move(piece.moved(0, -dropped.rows()));
            score += (long) dropped.rows() * rules.scoring().hardDrop();
        } else if (event instanceof Event.Held held) {
            require(!holdUsed, "hold acts once between locks");
            hold = Optional.of(held.dealt());
            holdUsed = true;
            inPlay = false;
        } else if (event instanceof Event.Locked locked) {
            lock(locked.lock());
        } else if (event instanceof Event.GradeRose rose) {
            grade = Optional.of(rose.grade());
        } else if (event instanceof Event.GarbageQueued queued) {
            incoming += queued.rows();
        } else if (event instanceof Event.Attacked attacked) {
            incoming -= attacked.cancelled();
            attack(attacked);
        } else if (event instanceof Event.GarbageRose rose) {
            cells += (rules.field().width() - 1L) * rose.rows();
            floorHoles = rose.holes();
            incoming -= before.setup().goal() instanceof Goal.Dig ? 0 : rose.rows();
        } else if (event instanceof Event.Ended ended) {
            ending = Optional.of(ended.ending());
            inPlay = false;
        }
    }

    /** The attacks of a lock are announced in order, and only one in the opener cancels more than its own rows. */
    private void attack(Event.Attacked attacked) {
        require(!unsent.isEmpty(), "only a lock attacks");
        int rows = unsent.remove(0);
        int most = pieces <= rules.garbage().opener() ? 2 * rows : rows;
        require(
                attacked.cancelled() <= most && attacked.sent() == Math.max(0, rows - attacked.cancelled()),
                "attacks add up");
    }

    private void move(Placement to) {
        require(inPlay && to.piece().equals(piece.piece()), "only the piece in play moves");
        piece = to;
    }

    private void lock(Lock lock) {
        if (input instanceof Input.Place place) {
            move(place.placement());
        }
        require(inPlay && lock.placement().equals(piece), "a piece locks where it is");
        int top = rules.field().hiddenCellsVanish()
                ? rules.field().height()
                : rules.field().ceiling();
        cells += piece.cells().stream().filter(cell -> cell.y() < top).count()
                - (long) rules.field().width() * lock.clear().rows();
        score += lock.points();
        unsent.addAll(lock.attackParts().inOrder());
        lines += lock.clear().rows();
        pieces++;
        floorHoles = List.of();
        inPlay = false;
        holdUsed = false;
    }

    private void checkBooks() {
        require(after.ending().equals(ending), "the end is announced");
        require(after.active().equals(inPlay ? Optional.of(piece) : Optional.empty()), "every move is announced");
        require(after.hold().equals(hold), "every hold is announced");
        require(after.grade().equals(grade), "every grade is announced");
        require(after.score() == Math.min(score, rules.scoring().cap()), "points add up");
        require(after.lines() == lines && after.pieces() == pieces, "rows and pieces add up");
        require(after.incomingGarbage() == incoming, "garbage adds up");
        require(cells(after.board()) == cells || ending.equals(Optional.of(Ending.OVERLAP)), "cells are conserved");
        Handling handling = input instanceof Input.ChangeHandling change && !before.isOver()
                ? change.handling()
                : before.handling();
        require(after.handling().equals(handling), "handling changes only when it is told to");
        require(after.setup().equals(before.setup()), "the setup stays the start's");
        require(
                !(input instanceof Input.Slide) || pieces == before.pieces() || before.game.compiled.autoLock,
                "a slide locks only a piece that would lock by itself");
        require(unsent.isEmpty(), "every attack is announced");
        require(after.level() >= before.level(), "the level never falls");
        require(after.next().size() == rules.deal().previews(), "the previews are full");
        require(after.isOver() || after.linesLeft().orElse(1) > 0, "a goal that is reached wins");
    }

    private void checkTime() {
        long asked = input instanceof Input.Ticks ticks ? ticks.count() : 0;
        long end = before.tick() + Math.min(asked, GameState.LAST_TICK - before.tick());
        require(after.tick() == (after.isOver() ? tick : end), "time passes as asked, until the end");
        long due = after.nextDeadline().orElse(Long.MAX_VALUE);
        require(due > after.tick(), "the next deadline is still to come");
        require(!after.isOver() || due == Long.MAX_VALUE, "nothing is due after the end");
        require(!before.isOver() || after.equals(before), "nothing changes after the end");
    }

    private void checkField() {
        Board board = after.board();
        int ceiling = rules.field().ceiling();
        require(board.height() <= ceiling, "the stack is below the ceiling");
        require(after.isOver() || board.fullRowCount() == 0, "full rows are cleared");
        for (int y = 0; y < floorHoles.size(); y++) {
            require(
                    !board.isBlocked(floorHoles.get(floorHoles.size() - 1 - y), y),
                    "holes are where they are announced");
        }
        for (int y = 0; y < after.position().tally().garbageRows() && !after.isOver(); y++) {
            require(Position.isGarbageRow(board, y), "the rows that count as garbage are garbage");
        }
        if (!inPlay) {
            return;
        }
        boolean overlaps = false;
        for (Cell cell : piece.shape().cells()) {
            int x = piece.x() + cell.x();
            int y = piece.y() + cell.y();
            require(x >= 0 && x < board.width() && y >= 0 && y < ceiling, "the piece is in the field");
            overlaps |= board.isBlocked(x, y);
        }
        if (overlaps) {
            boolean asItEntered = piece.equals(after.game.queue.current().entry(rules));
            require(asItEntered && !rules.endings().contains(Ending.BLOCK_OUT), "the piece is clear of the stack");
        }
    }

    private void checkCounters() {
        MutableState game = after.game;
        CompiledRules compiled = game.compiled;
        require((Byte.toUnsignedInt(game.buttonsDown) & ~compiled.buttons) == 0, "only the game's buttons are held");
        require((game.unreadPresses & ~game.buttonsDown) == 0, "a fresh press is held");
        require(
                compiled.framed || (game.unreadPresses == 0 && game.queuedTaps.isEmpty()),
                "buttons wait only for frames");
        require(game.dasCharge <= compiled.das, "the charge stops at DAS");
        require(game.lockResets >= 0 && game.lockResets <= compiled.maxLockResets, "moves stop at their limit");
        require(
                game.gravityRemainder >= 0 && game.softDropTicks >= 0 && game.dasFrozenTicks >= 0,
                "no counter overflows");
        if (inPlay) {
            require(
                    game.lockTimer >= 0 && game.lockTimer <= compiled.lockDelay(after.level()),
                    "no piece outstays the lock delay");
            require(compiled.maxLockResets == 0 || game.lowestRow <= piece.bottom(), "the lowest row is kept");
        } else {
            require(after.isOver() || game.spawnTimer > 0, "a piece that is due has entered");
        }
    }

    private void require(boolean holds, String invariant) {
        if (!holds) {
            throw new AssertionError(
                    "broken: %s%n%s%n%s%n%s%n%s".formatted(invariant, before, input, after.events(), after));
        }
    }

    private static long cells(Board board) {
        long cells = 0;
        for (int y = 0; y < board.height(); y++) {
            cells += Long.bitCount(board.row(y));
        }
        return cells;
    }
}
