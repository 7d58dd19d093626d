/** The terminal game and the command line. */
@SuppressWarnings("requires-automatic")
module tetris.cli {
    requires com.google.gson;
    requires java.logging;
    requires org.jline.nativ;
    requires org.jline.terminal;
    requires tetris.frontend;

    opens tetris.cli.solve to
            info.picocli;
    opens tetris.cli to
            com.google.gson,
            info.picocli;
}
