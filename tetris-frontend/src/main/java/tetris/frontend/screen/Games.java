package tetris.frontend.screen;

import tetris.core.Handling;
import tetris.core.Setup;
import tetris.core.format.Replay;
import tetris.frontend.Plan;
import tetris.frontend.look.Screens;
import tetris.frontend.play.Playback;
import tetris.frontend.play.Session;
import tetris.frontend.play.Tags;
import tetris.frontend.store.Store;

/** The ways in which a game begins. */
final class Games {
    private Games() {}

    /** Returns the first screen of a game that the player has chosen. */
    static Screen opening(Context context, Plan plan) {
        if (plan.watched()) {
            return starting(context, plan);
        }
        context.store.remember(plan);
        return context.look(plan.setup().rules().look()).screens().start() == Screens.Start.MENU
                ? new PosterMenu(context, plan)
                : starting(context, plan);
    }

    /** Returns a new try at a plan. */
    static GameScreen starting(Context context, Plan plan) {
        Tags tags =
                new Tags(plan.mode(), plan.opponent(), context.world.calendar().instant(), false);
        Setup setup = plan.attempt(
                context.world.seeds().getAsLong(), context.settings().handling());
        if (plan.watched()) {
            Session session = Session.watched(setup, tags, context.world.thinker());
            return new GameScreen(context, plan, session, Store.newName(tags), GameScreen.Phase.PLAY);
        }
        GameScreen.Phase first =
                switch (context.look(setup.rules().look()).screens().start()) {
                    case PROMPT -> GameScreen.Phase.PROMPT;
                    case COUNTDOWN -> GameScreen.Phase.COUNTDOWN;
                    case AT_ONCE, MENU -> GameScreen.Phase.PLAY;
                };
        return new GameScreen(
                context, plan, Session.start(setup, tags, context.world.thinker()), Store.newName(tags), first);
    }

    /** Returns a saved game that goes on, under the name of its file. */
    static GameScreen resuming(Context context, String name, Replay replay, Tags tags) {
        GameScreen screen = goingOn(context, name, replay, tags);
        screen.keeper.markPutAside();
        return screen;
    }

    private static GameScreen goingOn(Context context, String name, Replay replay, Tags tags) {
        // A restart takes the player's handling of that moment, and not the replay's.
        Setup setup = replay.setup().withHandling(Handling.DEFAULT);
        Plan plan = new Plan(setup.rules().name(), tags.mode(), setup, false, tags.opponent(), false);
        return new GameScreen(
                context, plan, Session.resume(replay, tags, context.world.thinker()), name, GameScreen.Phase.COUNTDOWN);
    }

    /**
     * Opens a new, unranked game that goes on from where a replay is being watched. A replay that does not verify is
     * shown without gravity, so play cannot go on from it under its own rules.
     */
    static void takeOver(Context context, Playback playback, Tags original) {
        if (!playback.isAsPlayed()) {
            context.notices.addNews(context.texts().get("notice.no-take-over"));
            return;
        }
        Tags tags = new Tags(
                original.mode(), original.opponent(), context.world.calendar().instant(), true);
        context.open(goingOn(context, Store.newName(tags), playback.takeOver(), tags));
    }
}
