package tetris.cli.draw;

/** ASCII stand-ins for the drawing characters. Letters of other scripts have none. */
public final class Ascii {
    private static final String FANCY = "▌█▀▄░▒□·←→↑↓‹›─━═│┃║┌┐└┘╭╮╰╯╔╗╚╝┏┓┗┛┣┫┳┻╺╸╻╹▁▂▃▅▆▇×•…“”";
    private static final String PLAIN = "!#\",:%#.<>^v<>--=|||++++++++++++++++++++--||___###xo.\"\"";

    private Ascii() {}

    public static int of(int glyph) {
        int index = glyph <= '~' ? -1 : FANCY.indexOf(glyph);
        return index < 0 ? glyph : PLAIN.charAt(index);
    }
}
