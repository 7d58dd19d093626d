package tetris.frontend.net;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.channels.SocketChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/** The guest's end of the handshake. */
public final class Dialer implements Handshake {
    private static final int CONNECT_TIMEOUT_MILLIS = 5000;

    /** Longer than the host's longest wait after wrong codes. */
    private static final long ANSWER_TIMEOUT = TimeUnit.SECONDS.toNanos(10);

    private static final int MAX_ANSWER_BYTES = 1000;

    private final SocketChannel channel;
    private final Message.Hello hello;

    /** Completes once the channel is connected, or with the reason why it is not. */
    private final CompletableFuture<Optional<Failure>> connecting;

    private Optional<Link> link = Optional.empty();
    private Optional<Failure> failure = Optional.empty();
    private boolean welcomed;

    /** Starts to connect. Looking the name up and connecting both block, so the executor does those. */
    public Dialer(InetSocketAddress host, Code code, String name, Executor executor) throws IOException {
        channel = SocketChannel.open();
        hello = new Message.Hello(Message.PROTOCOL, code.text(), name);
        connecting = CompletableFuture.supplyAsync(() -> connect(host), executor);
    }

    @Override
    public Optional<Peer> poll(long now) {
        if (link.isEmpty() && connecting.isDone()) {
            failure = connecting.join();
            if (failure.isEmpty()) {
                link = Optional.of(new Link(channel, now));
                link.get().send(hello);
            }
        }
        return link.filter(open -> failure.isEmpty()).flatMap(open -> hear(open, now));
    }

    @Override
    public Optional<Failure> failure() {
        return failure;
    }

    @Override
    public void close() {
        if (!welcomed) {
            IOUtils.closeQuietly(channel);
        }
    }

    private Optional<Failure> connect(InetSocketAddress host) {
        try {
            InetAddress found = InetAddress.getByName(host.getHostString());
            channel.socket().connect(new InetSocketAddress(found, host.getPort()), CONNECT_TIMEOUT_MILLIS);
            return Optional.empty();
        } catch (UnknownHostException unknown) {
            return Optional.of(new Failure(Failure.Kind.UNKNOWN_HOST));
        } catch (IOException | UnsupportedAddressTypeException unreachable) {
            return Optional.of(new Failure(
                    Failure.Kind.UNREACHABLE, Objects.requireNonNullElse(unreachable.getMessage(), "no route")));
        }
    }

    private Optional<Peer> hear(Link open, long now) {
        Optional<Message> answer = open.receive(MAX_ANSWER_BYTES, now);
        if (answer.orElse(null) instanceof Message.Welcome welcome) {
            welcomed = true;
            return Optional.of(new Peer(open, true, welcome.name(), welcome.firstTo()));
        } else if (answer.orElse(null) instanceof Message.Refused refused) {
            failure = Optional.of(new Failure(refused.why(), refused.protocol() + " / " + Message.PROTOCOL));
        } else if (answer.isPresent() || open.failure().isPresent() || open.silence(now) > ANSWER_TIMEOUT) {
            failure = Optional.of(new Failure(Failure.Kind.NO_ANSWER));
        }
        return Optional.empty();
    }
}
