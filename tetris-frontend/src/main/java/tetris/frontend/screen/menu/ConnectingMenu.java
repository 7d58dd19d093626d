package tetris.frontend.screen.menu;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.net.Handshake;
import tetris.frontend.net.Peer;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.game.NetworkMatch;
import tetris.frontend.settings.Profile;
import tetris.frontend.view.Hint;

/** Waits for a handshake, and then gives way to the match. */
abstract class ConnectingMenu extends Menu {
    private static final long POLL = TimeUnit.MILLISECONDS.toNanos(50);

    private final Handshake handshake;
    private final String name;
    private final Optional<Plan> hosted;

    ConnectingMenu(Context context, Handshake handshake, String name, Optional<Plan> hosted) {
        super(context);
        this.handshake = handshake;
        this.name = name;
        this.hosted = hosted;
    }

    /** Returns the name that was given, or else the one in the settings. */
    static String ownName(Context context, String given) {
        return new Participant.Remote(given.isBlank() ? context.settings().get(Profile.PLAYER_1.nameSetting()) : given)
                .name();
    }

    /** Returns the address that a failure is about. */
    abstract String address();

    /**
     * A failure goes back to the menu, with a notice. If a command opened this screen, there is no menu, and the
     * command fails with that line.
     */
    @Override
    protected final void advance() {
        Optional<Peer> peer = handshake.poll(context.now);
        if (peer.isPresent()) {
            context.replace(1, new NetworkMatch(context, peer.get(), name, hosted));
        } else if (handshake.failure().isPresent()) {
            String notice = handshake.failure().get().notice(context.texts(), address());
            context.back();
            if (context.top().isEmpty()) {
                throw new IllegalStateException(notice);
            }
            context.notices.addNews(notice);
        }
    }

    @Override
    protected final long wake() {
        return context.now + POLL;
    }

    @Override
    protected final void leave() {
        handshake.close();
    }

    @Override
    protected final List<Hint> otherHints() {
        return List.of(hint("network.cancel", MenuAction.BACK));
    }
}
