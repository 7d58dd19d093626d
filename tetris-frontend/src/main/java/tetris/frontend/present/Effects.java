package tetris.frontend.present;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tetris.core.Event;
import tetris.core.Match.Side;
import tetris.frontend.look.Look;
import tetris.frontend.session.GameObserver;
import tetris.frontend.session.Tags;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Sound;

/** Turns the engine's events into effects and sounds. They run beside the game, and never hold it up. */
public final class Effects implements GameObserver {
    private final Map<Side, WellEffects> wells = new EnumMap<>(Side.class);
    private final Sounds sounds;

    public Effects(Tags tags) {
        sounds = new Sounds(tags);
    }

    /** Returns the sounds since the last call; none in a silent look. */
    public List<Sound> takeSounds(Look look) {
        List<Sound> taken = sounds.take();
        return look.flair().sounds() ? taken : List.of();
    }

    /** Returns whether an effect is moving. */
    public boolean isBusy(long now) {
        return wells.values().stream().anyMatch(well -> well.isBusy(now));
    }

    @Override
    public void observe(Side side, TrackedGame game, long now) {
        for (Event event : game.events()) {
            sounds.observe(side, event, game.state());
        }
        well(side).observe(game, now);
    }

    /** Returns the effects on one side's well, back to front. */
    List<Effect> on(Side side, TrackedGame game, ViewOptions options, long now) {
        return well(side).shown(game, options, now);
    }

    private WellEffects well(Side side) {
        return wells.computeIfAbsent(side, first -> new WellEffects());
    }
}
