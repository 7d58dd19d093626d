package tetris.frontend.coach;

import java.util.Optional;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.frontend.present.Advice;
import tetris.frontend.session.Session;
import tetris.frontend.text.Texts;

/** Advises the player of one session. A game in which the player asks for advice is no longer ranked. */
public final class Coach {
    private final Session session;
    private final MoveHints moveHints;
    private final PerfectClearGuide guide;

    public Coach(Session session, Executor thinker) {
        this.session = session;
        moveHints = new MoveHints(thinker);
        guide = new PerfectClearGuide(thinker);
    }

    public void askForHint() {
        if (moveHints.ask(session.round().state())) {
            session.markAssisted();
        }
    }

    public void togglePerfectClearGuide() {
        if (guide.toggle(session.round().state())) {
            session.markAssisted();
        }
    }

    /** Returns whether an answer is still being worked out. */
    public boolean isThinking() {
        return moveHints.isThinking() || guide.isThinking();
    }

    /** Cancels any search for a perfect clear. */
    public void stop() {
        guide.stop();
    }

    /** Returns the hint, or else the perfect clear's next move, or else the right keys for a finesse fault. */
    public Optional<Advice> advice(Texts texts) {

        GameState state = session.round().state();
        return moveHints
                .advice(state, texts)
                .or(() -> guide.advice(state, texts))
                .or(() -> session.rejection()
                        .map(why -> Advice.of(
                                texts.get("advice.finesse"),
                                why.placement(),
                                false,
                                why.moves(),
                                state.rules().controls(),
                                texts)));
    }
}
