package tetris.frontend.present;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Match.Side;
import tetris.core.rules.Clear;
import tetris.core.rules.Ending;
import tetris.core.rules.Spin;
import tetris.frontend.session.Tags;
import tetris.frontend.view.Sound;

/** Turns the engine's events into sounds. */
final class Sounds {
    private static final int LONG_COMBO = 5;

    private final Set<Sound> sounds = EnumSet.noneOf(Sound.class);
    private final Tags tags;

    Sounds(Tags tags) {
        this.tags = tags;
    }

    /** Returns the sounds since the last call. */
    List<Sound> take() {
        List<Sound> taken = List.copyOf(sounds);
        sounds.clear();
        return taken;
    }

    /** An opposing bot plays in silence, so that every sound is news of a player's own game. */
    void observe(Side side, Event event, GameState state) {
        if (event instanceof Event.Ended ended) {
            // One side's loss is the other's win, and between two people somebody here always wins.
            Side winner = ended.ending() == Ending.WON ? side : side.other();
            sounds.add(tags.sides().contains(winner) && tags.isLocal(winner) ? Sound.WON : Sound.LOST);
        } else if (tags.isLocal(side)) {
            observe(event, state);
        }
    }

    private void observe(Event event, GameState state) {
        if (event instanceof Event.Shifted) {
            sounds.add(Sound.SHIFT);
        } else if (event instanceof Event.Turned turned) {
            sounds.add(turned.placement().spin() == Spin.NONE ? Sound.TURN : Sound.SPIN);
        } else if (event instanceof Event.Held) {
            sounds.add(Sound.HOLD);
        } else if (event instanceof Event.HardDropped) {
            sounds.add(Sound.HARD_DROP);
        } else if (event instanceof Event.Locked locked) {
            Clear clear = locked.lock().clear();
            sounds.add(of(clear));
            if (clear.combo() >= WellEffects.MIN_COMBO) {
                sounds.add(clear.combo() >= LONG_COMBO ? Sound.LONG_COMBO : Sound.COMBO);
            }
        } else if (event instanceof Event.GarbageRose) {
            sounds.add(Sound.GARBAGE);
        } else if (Stages.isMilestone(event, state)) {
            sounds.add(Sound.LEVEL_UP);
        }
    }

    private static Sound of(Clear clear) {
        return WellEffects.flashOf(clear)
                .map(flash -> switch (flash) {
                    case PERFECT_CLEAR -> Sound.PERFECT_CLEAR;
                    case SPIN_CLEAR -> Sound.SPIN_CLEAR;
                    default -> Sound.BIG_CLEAR;
                })
                .orElse(clear.rows() == 0 ? Sound.LOCK : Sound.CLEAR);
    }
}
