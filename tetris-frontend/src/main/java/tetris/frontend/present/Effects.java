package tetris.frontend.present;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Match.Side;
import tetris.core.board.Block;
import tetris.core.board.Cell;
import tetris.core.rules.Clear;
import tetris.core.rules.Ending;
import tetris.core.rules.Levels;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Look;
import tetris.frontend.session.GameObserver;
import tetris.frontend.session.Tags;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Sound;

/** Turns the engine's events into effects and sounds. They game beside the game, and never hold it up. */
public final class Effects implements GameObserver {
    private static final int MAX_AT_ONCE = 16;

    private record Running(Side side, Effect.Kind kind, long start, List<Cell> cells, Block block) {
        double progress(long now) {
            int millis = switch (kind) {
                case TRAIL -> 110;
                case LOCK -> 120;
                case SPIN -> 240;
                case CLEAR -> 260;
                case LEVEL_UP -> 600;
                case LOST, WON -> 900;
            };
            return (double) (now - start) / TimeUnit.MILLISECONDS.toNanos(millis);
        }
    }

    private final List<Running> running = new ArrayList<>();
    private final Set<Sound> sounds = EnumSet.noneOf(Sound.class);
    private final Map<Side, Block> lastBlocks = new EnumMap<>(Side.class);

    private final Tags tags;

    /** Whose events are being observed. */
    private Side side = Side.LEFT;

    public Effects(Tags tags) {
        this.tags = tags;
    }

    /** Returns the sounds since the last call; none in a silent look. */
    public List<Sound> takeSounds(Look look) {
        List<Sound> taken = look.flair().sounds() ? List.copyOf(sounds) : List.of();
        sounds.clear();
        return taken;
    }

    public boolean isBusy(long now) {
        running.removeIf(effect -> effect.progress(now) >= 1);
        return !running.isEmpty();
    }

    /** Returns the effects that are running on one side's field. */
    List<Effect> on(Side shown, long now, Look look, GameState state) {
        List<Effect> effects = new ArrayList<>();
        if (isBusy(now)) {
            for (Running effect : running) {
                if (effect.side == shown) {
                    Colour colour = Tiles.colour(look, state, effect.block);
                    effects.add(new Effect(effect.kind, effect.progress(now), effect.cells, colour));
                }
            }
        }
        return effects;
    }

    @Override
    public void observe(Side whose, TrackedGame game, long now) {
        side = whose;
        GameState state = game.state();
        for (Event event : game.events()) {
            if (event instanceof Event.Shifted) {
                sound(Sound.SHIFT);
            } else if (event instanceof Event.Turned turned) {
                sound(turned.placement().spin() == Spin.NONE ? Sound.TURN : Sound.SPIN);
            } else if (event instanceof Event.Held) {
                sound(Sound.HOLD);
            } else if (event instanceof Event.HardDropped drop) {
                sound(Sound.HARD_DROP);
                start(Effect.Kind.TRAIL, now, trail(drop.placement(), drop.rows()), blockOf(drop.placement()));
            } else if (event instanceof Event.Locked locked) {
                observe(locked.lock(), now);
            } else if (event instanceof Event.GradeRose
                    || (event instanceof Event.LevelRose rose && isMilestone(rose, state))) {
                sound(Sound.LEVEL_UP);
                start(Effect.Kind.LEVEL_UP, now, List.of(), lastBlock());
            } else if (event instanceof Event.GarbageRose) {
                sound(Sound.GARBAGE);
            } else if (event instanceof Event.Ended ended) {
                boolean won = ended.ending() == Ending.WON;
                // One side's loss is the other's win, and between two people somebody here always wins.
                Side winner = won ? side : side.other();
                sounds.add(tags.sides().contains(winner) && tags.isLocal(winner) ? Sound.WON : Sound.LOST);
                start(won ? Effect.Kind.WON : Effect.Kind.LOST, now, List.of(), Block.GARBAGE);
            }
        }
        lastBlocks.put(side, state.activeBlock());
    }

    private void observe(Lock lock, long now) {
        Clear clear = lock.clear();
        Block block = blockOf(lock.placement());
        if (clear.spin() != Spin.NONE) {
            start(Effect.Kind.SPIN, now, lock.placement().cells(), block);
        }
        if (clear.rows() == 0) {
            sound(Sound.LOCK);
            start(Effect.Kind.LOCK, now, lock.placement().cells(), block);
            return;
        }
        sound(Clear.isDifficult(clear.rows(), clear.spin()) ? Sound.BIG_CLEAR : Sound.CLEAR);
        List<Cell> cells = new ArrayList<>();
        for (int y : lock.stamped().fullRows()) {
            for (int x = 0; x < lock.stamped().width(); x++) {
                cells.add(new Cell(x, y));
            }
        }
        start(Effect.Kind.CLEAR, now, cells, block);
    }

    /** In TGM every piece raises the level, so there only a new section is worth an effect. */
    private static boolean isMilestone(Event.LevelRose rose, GameState state) {
        return !(state.rules().levels().rise() instanceof Levels.ByPieces sections)
                || rose.to() >= sections.sectionEnd(rose.from());
    }

    /** An opposing bot plays in silence, so that every sound is news of a player's own game. */
    private void sound(Sound sound) {
        if (tags.isLocal(side)) {
            sounds.add(sound);
        }
    }

    private Block lastBlock() {
        return lastBlocks.getOrDefault(side, Block.GARBAGE);
    }

    private Block blockOf(Placement piece) {
        return new Block(piece.piece().letter(), lastBlock().colour());
    }

    private static List<Cell> trail(Placement landed, int rows) {
        List<Cell> cells = new ArrayList<>();
        Set<Integer> columns = new HashSet<>();
        // Cells come top row first, so the first of each column is its highest.
        for (Cell cell : landed.cells()) {
            for (int up = columns.add(cell.x()) ? rows : 0; up > 0; up--) {
                cells.add(new Cell(cell.x(), cell.y() + up));
            }
        }
        return cells;
    }

    private void start(Effect.Kind kind, long now, List<Cell> cells, Block block) {
        if (running.size() == MAX_AT_ONCE) {
            running.remove(0);
        }
        running.add(new Running(side, kind, now, List.copyOf(cells), block));
    }
}
