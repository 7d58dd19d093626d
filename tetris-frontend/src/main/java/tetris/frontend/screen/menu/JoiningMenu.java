package tetris.frontend.screen.menu;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import tetris.frontend.Launch;
import tetris.frontend.net.Addresses;
import tetris.frontend.net.Code;
import tetris.frontend.net.Dialer;
import tetris.frontend.net.Failure;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Screen;

/** Waits for the host's answer. */
public final class JoiningMenu extends ConnectingMenu {
    private final String address;

    private JoiningMenu(Context context, Dialer dialer, String address, String name) {
        super(context, dialer, name, Optional.empty());
        this.address = address;
    }

    /**
     * Starts to connect.
     *
     * @throws IllegalStateException with the line that says why it cannot
     */
    public static Screen calling(Context context, Launch.Join join) {
        InetSocketAddress host = Addresses.parse(join.address());
        String name = ownName(context, join.name());
        try {
            Dialer dialer = new Dialer(host, new Code(join.code()), name, context.world.thinker());
            return new JoiningMenu(context, dialer, Addresses.text(host), name);
        } catch (IOException noSocket) {
            Failure failure = new Failure(Failure.Kind.UNREACHABLE, String.valueOf(noSocket.getMessage()));
            throw new IllegalStateException(failure.notice(context.texts(), Addresses.text(host)), noSocket);
        }
    }

    @Override
    String address() {
        return address;
    }

    @Override
    protected String title() {
        return text("network.join");
    }

    @Override
    protected List<String> paragraphs() {
        return List.of(text("network.calling", address));
    }

    @Override
    protected List<Item> items() {
        return List.of();
    }
}
