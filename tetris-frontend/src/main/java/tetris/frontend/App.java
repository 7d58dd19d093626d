package tetris.frontend;

import java.util.List;
import java.util.Optional;
import tetris.frontend.drill.DeckDrill;
import tetris.frontend.drill.Drill;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.replay.Sides;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Screen;
import tetris.frontend.screen.ScreenStack;
import tetris.frontend.screen.game.DrillScreen;
import tetris.frontend.screen.game.GameLauncher;
import tetris.frontend.screen.game.ReplayScreen;
import tetris.frontend.screen.menu.DeckMenu;
import tetris.frontend.screen.menu.HostingMenu;
import tetris.frontend.screen.menu.ImportMenu;
import tetris.frontend.screen.menu.JoiningMenu;
import tetris.frontend.screen.menu.TitleMenu;
import tetris.frontend.store.DrillFolder;
import tetris.frontend.view.Scene;

/**
 * The whole program, apart from reading the keyboard and drawing. A frontend sends it what the player does, draws the
 * scene that it returns, and sleeps until that scene's wake time or the next gesture. Times are those of
 * {@link System#nanoTime}. One thread at a time may use it.
 */
public final class App {
    private final ScreenStack screens;

    /**
     * Opens the first screen. If that is for a match over a network and no connection can be made, this or a later call
     * throws an {@link IllegalStateException} whose message says why.
     */
    public App(World world, Launch launch, long now) {
        screens = new ScreenStack(world, launch, context -> firstScreen(context, launch.target()), TitleMenu::new, now);
    }

    /** Handles a gesture that happened at the given time. */
    public void send(Gesture gesture, long time) {
        if (gesture instanceof Gesture.Drop drop) {
            screens.interrupt(context -> ImportMenu.open(context, drop.files()), time);
        } else {
            screens.send(gesture, time);
        }
    }

    /**
     * Returns what to show now, or nothing once the player has left. If a game has just ended or a setting has changed,
     * it first waits for that to be stored, for a second at most.
     */
    public Optional<Scene> scene(long now) {
        return screens.scene(now);
    }

    /**
     * Returns whether a key has an action in a game that is being played now; in a menu, none has. A frontend's own
     * shortcuts, such as Ctrl-C, give way to such keys.
     */
    public boolean isBound(Key key) {
        return screens.isBound(key);
    }

    /**
     * Returns a number that grows whenever another screen or prompt takes the keys. A frontend that sees a held key
     * only as repeated taps can use it to keep them from the next screen.
     */
    public long screenNumber() {
        return screens.screenNumber();
    }

    /**
     * Saves any game in progress, waits until it is written, and returns the notices that the player has not yet seen.
     */
    public List<String> close(long now) {
        return screens.close(now);
    }

    private static Screen firstScreen(Context context, Launch.Target target) {
        if (target instanceof Launch.Title) {
            return new TitleMenu(context);
        } else if (target instanceof Launch.Play play) {
            return GameLauncher.opening(context, play.plan());
        } else if (target instanceof Launch.Drill drill) {
            Drill found = new DrillFolder(context.world.home()).find(drill.nameOrFile());
            return found instanceof DeckDrill ? new DeckMenu(context) : DrillScreen.of(context, found, drill.seed());
        } else if (target instanceof Launch.Host host) {
            return HostingMenu.listening(context, host);
        } else if (target instanceof Launch.Join join) {
            return JoiningMenu.calling(context, join);
        } else if (target instanceof Launch.Watch watch) {
            return new ReplayScreen(context, Sides.asSeen(watch.replay()));
        }
        throw new IllegalStateException("no screen for " + target);
    }
}
