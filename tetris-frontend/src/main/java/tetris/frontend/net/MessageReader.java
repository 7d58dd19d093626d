package tetris.frontend.net;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import tetris.core.text.Messages;

/**
 * Cuts the bytes that arrive into messages, and holds their sender to the limits of size and rate. Each message is its
 * length in four bytes, most significant first, and then its text in UTF-8.
 */
public final class MessageReader {
    /** Room for the largest rules, with the longest queue. */
    public static final int MAX_BYTES = 500_000;

    /** Fast play needs about 1,000. What is not used is saved up, but never for more than one largest message. */
    static final int BYTES_PER_SECOND = 20_000;

    private static final int MAX_ALLOWANCE = MAX_BYTES + BYTES_PER_SECOND;

    private final ReadableByteChannel channel;
    private final ByteBuffer length = ByteBuffer.allocate(Integer.BYTES);
    private Optional<ByteBuffer> body = Optional.empty();
    private double allowance = MAX_ALLOWANCE;
    private long lastRead;

    /** Reads from a channel that does not block. */
    public MessageReader(ReadableByteChannel channel, long now) {
        this.channel = channel;
        lastRead = now;
    }

    /** Returns the bytes that carry a message. */
    public static ByteBuffer bytes(Message message) {
        byte[] text = message.text().getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(Integer.BYTES + text.length)
                .putInt(text.length)
                .put(text)
                .flip();
    }

    /**
     * Returns the next message, if all of it has arrived.
     *
     * @throws IOException if the connection has ended
     * @throws IllegalArgumentException if the message is past a limit, or cannot be read
     */
    public Optional<Message> next(int maxBytes, long now) throws IOException {
        if (body.isEmpty() && fill(length)) {
            long size = Integer.toUnsignedLong(length.flip().getInt());
            length.clear();
            Messages.checkLimit("a message", size, maxBytes, "bytes");
            spend(Integer.BYTES + size, now);
            body = Optional.of(ByteBuffer.allocate((int) size));
        }
        if (body.isEmpty() || !fill(body.get())) {
            return Optional.empty();
        }
        ByteBuffer whole = body.get().flip();
        body = Optional.empty();
        try {
            return Optional.of(Message.parse(
                    StandardCharsets.UTF_8.newDecoder().decode(whole).toString()));
        } catch (CharacterCodingException notText) {
            throw new IllegalArgumentException("a message is not UTF-8", notText);
        }
    }

    /** Returns whether the buffer is now full. */
    private boolean fill(ByteBuffer buffer) throws IOException {
        if (buffer.hasRemaining() && channel.read(buffer) < 0) {
            throw new EOFException();
        }
        return !buffer.hasRemaining();
    }

    private void spend(long bytes, long now) {
        allowance = Math.min(MAX_ALLOWANCE, allowance + (now - lastRead) / 1e9 * BYTES_PER_SECOND) - bytes;
        lastRead = now;
        if (allowance < 0) {
            throw new IllegalArgumentException("more than " + BYTES_PER_SECOND + " bytes a second");
        }
    }
}
