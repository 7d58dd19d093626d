package tetris.frontend.net;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/** The host's end of the handshake. It hears many callers at once, so that none can hold up the real guest. */
public final class Listener implements Handshake {
    static final int MAX_CALLERS = 32;

    private static final int MAX_HELLO_BYTES = 1000;
    private static final long HELLO_TIMEOUT = TimeUnit.SECONDS.toNanos(5);

    private final ServerSocketChannel server;
    private final List<InetSocketAddress> addresses;
    private final Code code;
    private final Message.Welcome welcome;
    private final Guesses guesses = new Guesses();

    /** The oldest is first. */
    private final List<Caller> callers = new ArrayList<>();

    private static final class Caller {
        final Link link;
        final InetAddress address;
        Optional<Message> first = Optional.empty();

        /** When to tell it that its code was wrong. */
        OptionalLong refusal = OptionalLong.empty();

        Optional<Peer> welcomed = Optional.empty();

        Caller(SocketChannel channel, long now) {
            address = channel.socket().getInetAddress();
            link = new Link(channel, now);
        }
    }

    /**
     * Starts to listen.
     *
     * @param bind one of this machine's addresses, or {@link Addresses#ALL}
     * @throws IOException if the port is in use, or the address is not this machine's
     */
    public Listener(String bind, int port, Code code, String name, int firstTo) throws IOException {
        this.code = code;
        welcome = new Message.Welcome(firstTo, name);
        server = ServerSocketChannel.open();
        try {
            server.bind(
                    bind.equals(Addresses.ALL)
                            ? new InetSocketAddress(port)
                            : new InetSocketAddress(InetAddress.getByName(bind), port));
            server.configureBlocking(false);
            addresses = Addresses.reaching((InetSocketAddress) server.getLocalAddress());
        } catch (IOException refused) {
            server.close();
            throw refused;
        }
    }

    /** Returns where a guest can join, the likeliest address first. There is at least one. */
    public List<InetSocketAddress> addresses() {
        return addresses;
    }

    /** Returns whether some address can no longer get in, even with the right code. */
    public boolean hasShutOut() {
        return guesses.isAnyShutOut();
    }

    public int wrongCodes() {
        return guesses.total();
    }

    @Override
    public Optional<Peer> poll(long now) {
        accept(now);
        for (Caller caller : List.copyOf(callers)) {
            Optional<Peer> guest = guesses.areTooMany() ? Optional.empty() : hear(caller, now);
            if (guest.isPresent()) {
                callers.remove(caller);
                close();
                return guest;
            }
        }
        callers.removeIf(caller -> caller.link.failure().isPresent());
        // An address that opens many connections loses its own, and not those of others.
        while (callers.size() > MAX_CALLERS) {
            Caller oldest = Collections.max(callers, Comparator.comparingLong(this::connectionsFromItsAddress));
            hangUp(oldest);
            callers.remove(oldest);
        }
        if (guesses.areTooMany()) {
            close();
        }
        return Optional.empty();
    }

    @Override
    public Optional<Failure> failure() {
        return guesses.areTooMany() ? Optional.of(new Failure(Failure.Kind.TOO_MANY_GUESSES)) : Optional.empty();
    }

    @Override
    public void close() {
        callers.forEach(Listener::hangUp);
        callers.clear();
        IOUtils.closeQuietly(server);
    }

    private void accept(long now) {
        try {
            for (int count = 0; count < MAX_CALLERS; count++) {
                SocketChannel channel = server.accept();
                if (channel == null) {
                    return;
                }
                callers.add(new Caller(channel, now));
            }
        } catch (IOException callerGone) {
            // The next poll takes those that are still waiting.
        }
    }

    private Optional<Peer> hear(Caller caller, long now) {
        if (caller.welcomed.isPresent()) {
            // Its first pong shows that it has not given up waiting meanwhile.
            caller.welcomed.get().update(now);
            return caller.welcomed.filter(
                    peer -> peer.roundTrip().isPresent() && peer.failure().isEmpty());
        } else if (caller.first.isEmpty()) {
            caller.first = caller.link.receive(MAX_HELLO_BYTES, now);
        }
        if (!(caller.first.orElse(null) instanceof Message.Hello hello)) {
            if (caller.first.isPresent() || caller.link.silence(now) > HELLO_TIMEOUT) {
                hangUp(caller);
            }
        } else if (caller.refusal.isPresent()) {
            if (now >= caller.refusal.getAsLong()) {
                refuse(caller, Failure.Kind.WRONG_CODE);
            }
        } else if (hello.protocol() != Message.PROTOCOL) {
            refuse(caller, Failure.Kind.OTHER_VERSION);
        } else if (guesses.isShutOut(caller.address)) {
            refuse(caller, Failure.Kind.SHUT_OUT);
        } else if (guesses.mayGuess(caller.address, now)) {
            if (code.matches(hello.code())) {
                caller.link.send(welcome);
                caller.welcomed = Optional.of(new Peer(caller.link, false, hello.name(), welcome.firstTo()));
            } else {
                caller.refusal = OptionalLong.of(guesses.addWrong(caller.address, now));
            }
        }
        return Optional.empty();
    }

    private long connectionsFromItsAddress(Caller caller) {
        return callers.stream()
                .filter(other -> other.address.equals(caller.address))
                .count();
    }

    private static void refuse(Caller caller, Failure.Kind why) {
        caller.link.send(new Message.Refused(why, Message.PROTOCOL));
        hangUp(caller);
    }

    private static void hangUp(Caller caller) {
        caller.link.close(new Failure(Failure.Kind.LEFT));
    }
}
