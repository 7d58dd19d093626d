package tetris.frontend.net;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.IOUtils;

/**
 * A bad network between a guest and a host, on the loopback address. It delays bytes, varies that delay, splits them
 * anywhere, and can be cut. Like the two ends, it is polled with a made-up time.
 */
public final class Relay implements AutoCloseable {
    public static final String LOOPBACK = "127.0.0.1";
    public static final long MILLI = 1_000_000;

    private final ServerSocketChannel server = ServerSocketChannel.open();
    private final int hostPort;
    private final Random random;
    private final List<Direction> directions = new ArrayList<>();
    private int minMillis;
    private int maxMillis;
    private boolean stalled;

    private record Part(long due, ByteBuffer bytes) {}

    public Relay(int hostPort, long seed) throws IOException {
        this.hostPort = hostPort;
        random = new Random(seed);
        server.bind(loopback(0)).configureBlocking(false);
    }

    static InetSocketAddress loopback(int port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }

    /** Returns the address that the guest joins. */
    public String address() {
        return LOOPBACK + ":" + server.socket().getLocalPort();
    }

    /** From now on, each part of a packet takes a time between these, each way. */
    public void delay(int min, int max) {
        minMillis = min;
        maxMillis = max;
    }

    /** Holds everything back without a word, as a pulled cable does, or lets it through again. */
    public void stall(boolean holds) {
        stalled = holds;
    }

    public void poll(long now) {
        try {
            SocketChannel guest = server.isOpen() ? server.accept() : null;
            if (guest != null) {
                SocketChannel host = SocketChannel.open(loopback(hostPort));
                directions.add(new Direction(guest, host, now));
                directions.add(new Direction(host, guest, now));
            }
            // Writing to an end that has closed resets its connection, which can lose the last bytes that it sent.
            directions.forEach(direction -> direction.read(now));
            directions.forEach(direction -> direction.write(now));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Closes both connections, and loses what is under way. */
    public void cut() {
        directions.forEach(direction -> IOUtils.closeQuietly(direction.from));
        directions.clear();
    }

    @Override
    public void close() throws IOException {
        cut();
        server.close();
    }

    private final class Direction {
        final SocketChannel from;
        final SocketChannel to;
        final Deque<Part> parts = new ArrayDeque<>();
        final ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
        long lastRead;
        boolean ended;

        Direction(SocketChannel from, SocketChannel to, long now) throws IOException {
            this.from = from;
            this.to = to;
            lastRead = now;
            from.configureBlocking(false);
            from.setOption(StandardSocketOptions.TCP_NODELAY, true);
        }

        void write(long now) {
            try {
                while (!stalled && !parts.isEmpty() && parts.element().due <= now) {
                    to.write(parts.remove().bytes);
                }
                if (ended && !stalled && parts.isEmpty()) {
                    to.shutdownOutput();
                }
            } catch (IOException receiverGone) {
                parts.clear();
            }
        }

        void read(long now) {
            try {
                ended = ended || from.read(buffer.clear()) < 0;
            } catch (IOException reset) {
                ended = true;
            }
            if (ended) {
                return;
            }
            lastRead = buffer.flip().hasRemaining() ? now : lastRead;
            if (!stalled && now - lastRead > 1000 * MILLI) {
                // The made-up time must not run away from a system that is slow to deliver.
                LockSupport.parkNanos(MILLI);
            }
            while (buffer.hasRemaining()) {
                byte[] part = new byte[1 + random.nextInt(buffer.remaining())];
                buffer.get(part);
                long due = now + (minMillis + random.nextInt(maxMillis - minMillis + 1)) * MILLI;
                parts.add(new Part(due, ByteBuffer.wrap(part)));
            }
        }
    }
}
