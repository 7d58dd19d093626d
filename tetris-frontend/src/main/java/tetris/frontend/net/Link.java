package tetris.frontend.net;

import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;

/** One TCP connection that carries messages. It never throws: once it has a {@link #failure}, it is closed. */
final class Link {
    /** Messages pile up like this only if the other side has stopped reading. */
    private static final int MAX_UNSENT = 2000;

    private final SocketChannel channel;
    private final MessageReader reader;
    private final Queue<ByteBuffer> unsent = new ArrayDeque<>();
    private Optional<Failure> failure = Optional.empty();
    private long lastHeard;

    Link(SocketChannel channel, long now) {
        this.channel = channel;
        reader = new MessageReader(channel, now);
        lastHeard = now;
        try {
            channel.configureBlocking(false);
            // A key must go out at once, and not wait for more bytes to fill its packet.
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
        } catch (IOException gone) {
            close(new Failure(Failure.Kind.LOST));
        }
    }

    Optional<Failure> failure() {
        return failure;
    }

    /** Returns the nanoseconds since the last whole message, or since it was made. */
    long silence(long now) {
        return now - lastHeard;
    }

    void send(Message message) {
        if (unsent.size() == MAX_UNSENT) {
            close(new Failure(Failure.Kind.LOST));
        } else if (failure.isEmpty()) {
            unsent.add(MessageReader.bytes(message));
            flush();
        }
    }

    /** Returns the next message of at most some bytes, if one has arrived. */
    Optional<Message> receive(int maxBytes, long now) {
        if (failure.isPresent()) {
            return Optional.empty();
        }
        flush();
        try {
            Optional<Message> message = reader.next(maxBytes, now);
            lastHeard = message.isPresent() ? now : lastHeard;
            return message;
        } catch (IOException ended) {
            close(new Failure(Failure.Kind.LOST));
        } catch (IllegalArgumentException refused) {
            close(new Failure(Failure.Kind.BAD_MESSAGE, String.valueOf(refused.getMessage())));
        }
        return Optional.empty();
    }

    /** Closes it for a reason, unless it has already failed for another. */
    void close(Failure why) {
        if (failure.isEmpty()) {
            failure = Optional.of(why);
            try (channel) {
                // Closing with bytes unread resets the connection, and the other side may then lose our last messages.
                channel.read(ByteBuffer.allocate(channel.isBlocking() ? 0 : MessageReader.BYTES_PER_SECOND));
            } catch (IOException alreadyGone) {
                // It is closed either way.
            }
        }
    }

    private void flush() {
        try {
            while (!unsent.isEmpty() && channel.write(unsent.element()) > 0) {
                if (!unsent.element().hasRemaining()) {
                    unsent.remove();
                }
            }
        } catch (IOException ended) {
            // Reading reports the end, after it has given all that the other side sent before it.
            unsent.clear();
        }
    }
}
