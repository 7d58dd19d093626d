package tetris.core.board;

/**
 * What fills a cell.
 *
 * @param letter of the piece that it came from, {@code A} to {@code Z}; {@code X} is garbage
 * @param colour from 0 to below {@link #COLOURS}; always 0 unless the rules deal colours at random
 */
public record Block(char letter, int colour) {
    /** How many colours a block can have. */
    public static final int COLOURS = 8;

    /** A block that came from no piece. */
    public static final Block GARBAGE = new Block('X', 0);

    /** Refuses a letter or a colour that is out of range. */
    public Block {
        if (letter < 'A' || letter > 'Z') {
            throw new IllegalArgumentException("letter: expected A to Z");
        }
        if (colour < 0 || colour >= COLOURS) {
            throw new IllegalArgumentException("colour: expected 0 to " + (COLOURS - 1) + ", not " + colour);
        }
    }

    // 26 letters of 8 colours fit a byte, and leave 0 for an empty cell.
    byte packed() {
        return (byte) ((letter - 'A' + 1) * COLOURS + colour);
    }

    static Block unpacked(byte packed) {
        int value = Byte.toUnsignedInt(packed);
        return new Block((char) (value / COLOURS - 1 + 'A'), value % COLOURS);
    }
}
