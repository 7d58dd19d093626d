package tetris.frontend.net;

import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A connection that a test speaks through by hand. */
final class Caller implements AutoCloseable {
    private final SocketChannel channel;
    private final MessageReader reader;
    final List<Message> heard = new ArrayList<>();
    boolean hungUp;

    Caller(SocketChannel channel) throws IOException {
        this.channel = channel;
        channel.configureBlocking(false);
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
        reader = new MessageReader(channel, 0);
    }

    static Caller of(Listener listener) throws IOException {
        return new Caller(
                SocketChannel.open(Relay.loopback(listener.addresses().get(0).getPort())));
    }

    Caller say(Message message) {
        return write(MessageReader.bytes(message));
    }

    /** Sends any text as a message. */
    Caller say(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return write(ByteBuffer.allocate(4 + bytes.length)
                .putInt(bytes.length)
                .put(bytes)
                .flip());
    }

    Caller write(ByteBuffer bytes) {
        try {
            channel.write(bytes);
        } catch (IOException closed) {
            hungUp = true;
        }
        return this;
    }

    /** Reads what has arrived, and answers pings. */
    void poll(long now) {
        try {
            for (Optional<Message> next = read(now); next.isPresent(); next = read(now)) {
                if (next.get() == Message.Signal.PING) {
                    say(new Message.Pong(now));
                } else {
                    heard.add(next.get());
                }
            }
        } catch (IOException closed) {
            hungUp = true;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private Optional<Message> read(long now) throws IOException {
        return reader.next(MessageReader.MAX_BYTES, now);
    }
}
