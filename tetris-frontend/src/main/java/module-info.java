/** The kit: all that two frontends would otherwise write twice. Begin at {@link tetris.frontend.App}. */
@SuppressWarnings("requires-automatic")
module tetris.frontend {
    requires transitive info.picocli;
    requires transitive tetris.core;
    requires dev.dirs;

    exports tetris.frontend;
    exports tetris.frontend.input;
    exports tetris.frontend.look;
    exports tetris.frontend.options;
    exports tetris.frontend.play;
    exports tetris.frontend.settings;
    exports tetris.frontend.store;
    exports tetris.frontend.text;
    exports tetris.frontend.view;

    opens tetris.frontend.options to
            info.picocli;
}
