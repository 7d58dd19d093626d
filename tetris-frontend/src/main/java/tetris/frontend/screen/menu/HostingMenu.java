package tetris.frontend.screen.menu;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.Launch;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.net.Addresses;
import tetris.frontend.net.Code;
import tetris.frontend.net.Failure;
import tetris.frontend.net.Listener;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Screen;

/** Shows the address and the code to pass on, while it listens for the guest. */
public final class HostingMenu extends ConnectingMenu {
    private static final List<Participant> UNKNOWN_GUEST = List.of(Participant.HUMAN, new Participant.Remote(""));
    private static final int MAX_OTHER_ADDRESSES = 2;

    private final Listener listener;
    private final String game;
    private final Code code;

    private HostingMenu(Context context, Listener listener, Plan plan, Code code, String name) {
        super(context, listener, name, Optional.of(plan));
        this.listener = listener;
        game = GameTitle.of(context.texts(), plan.withParticipants(UNKNOWN_GUEST, plan.firstTo()));
        this.code = code;
    }

    /**
     * Starts to listen.
     *
     * @throws IllegalStateException with the line that says why it cannot
     */
    public static Screen listening(Context context, Launch.Host host) {
        Code code = host.code().map(Code::new).orElseGet(Code::random);
        String name = ownName(context, host.name());
        try {
            Listener listener = new Listener(
                    host.bind(), host.port(), code, name, host.plan().firstTo());
            return new HostingMenu(context, listener, host.plan(), code, name);
        } catch (IOException refused) {
            String where = host.bind().equals(Addresses.ALL)
                    ? context.texts().get("network.on-port", host.port())
                    : Addresses.text(InetSocketAddress.createUnresolved(host.bind(), host.port()));
            Failure failure = refused instanceof UnknownHostException
                    ? new Failure(Failure.Kind.UNKNOWN_HOST)
                    : new Failure(Failure.Kind.CANNOT_LISTEN, String.valueOf(refused.getMessage()));
            throw new IllegalStateException(failure.notice(context.texts(), where), refused);
        }
    }

    @Override
    String address() {
        return Addresses.text(listener.addresses().get(0));
    }

    @Override
    protected String title() {
        return text("network.hosting");
    }

    @Override
    protected List<String> paragraphs() {
        List<String> lines = new ArrayList<>(List.of(text("network.pass-on"), invitation()));
        if (listener.wrongCodes() > 0) {
            lines.add(text(
                    listener.hasShutOut() ? "network.one-shut-out" : "network.wrong-codes", listener.wrongCodes()));
        }
        return lines;
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        items.add(Item.text(text("play.rules"), game));
        items.add(Item.text(text("network.address"), address()));
        listener.addresses().stream()
                .skip(1)
                .limit(MAX_OTHER_ADDRESSES)
                .forEach(other -> items.add(Item.text(text("network.or"), Addresses.text(other))));
        items.add(Item.text(text("network.code"), code.text()));
        items.add(Item.action(text("network.copy"), () -> {
            context.clipboard = Optional.of(invitation());
            context.notices.addNews(text("network.copied"));
        }));
        return items;
    }

    private String invitation() {
        return "tetris join " + address() + " --code " + code.text();
    }
}
