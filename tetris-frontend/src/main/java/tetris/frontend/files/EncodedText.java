package tetris.frontend.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A file's text with its encoding, so that it can be written back as it was.
 *
 * @param text starts with the file's byte-order mark, if it has one
 */
public record EncodedText(String text, Charset charset) {
    public static final EncodedText EMPTY = new EncodedText("", StandardCharsets.UTF_8);

    private static final String NOT_TEXT = "not UTF-8 text; open it in an editor and save it as UTF-8";

    /** What stands for bytes that could not be read. */
    public static final char UNREADABLE = '\uFFFD';

    /** Refuses text of which only some bytes are not UTF-8, such as a comment in GBK. */
    public static final class PartlyReadable extends IOException {
        private static final long serialVersionUID = 1;

        /** The text, with {@link #UNREADABLE} for those bytes. It must never be written back. */
        public final String text;

        private PartlyReadable(String text) {
            super(NOT_TEXT);
            this.text = text;
        }

        /** Returns the message, with the first line that has such bytes. */
        public String atLine() {
            long line = text.substring(0, text.indexOf(UNREADABLE) + 1).lines().count();
            return "line " + line + ": " + NOT_TEXT;
        }
    }

    /** Reads at most {@code limit} bytes of UTF-8, or of UTF-16 that starts with a byte-order mark. */
    public static EncodedText read(InputStream in, int limit) throws IOException {
        byte[] bytes = in.readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw new IOException("larger than the limit of " + limit + " bytes");
        }
        try (BOMInputStream marked = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : StandardCharsets.UTF_8;
            String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            if (text.indexOf('\0') >= 0) {
                throw new IOException(NOT_TEXT);
            }
            return new EncodedText(text, charset);
        } catch (CharacterCodingException malformed) {
            String text = new String(bytes, StandardCharsets.UTF_8);
            throw text.indexOf('\0') >= 0 ? new IOException(NOT_TEXT, malformed) : new PartlyReadable(text);
        }
    }
}
