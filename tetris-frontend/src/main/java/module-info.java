/** The kit: all that two frontends would otherwise write twice. Begin at {@link tetris.frontend.App}. */
@SuppressWarnings({"requires-automatic", "module"}) // The frontends are compiled after the kit.
module tetris.frontend {
    requires transitive info.picocli;
    requires transitive tetris.core;
    requires com.google.gson;
    requires org.apache.commons.io;

    exports tetris.frontend;
    exports tetris.frontend.input;
    exports tetris.frontend.look;
    exports tetris.frontend.options;
    exports tetris.frontend.text;
    exports tetris.frontend.view;

    // These serve the project's own commands, and are no part of the API.
    exports tetris.frontend.drill to
            tetris.cli;
    exports tetris.frontend.files to
            tetris.cli;
    exports tetris.frontend.mistakes to
            tetris.cli;
    exports tetris.frontend.progress to
            tetris.cli;
    exports tetris.frontend.replay to
            tetris.cli;
    exports tetris.frontend.scores to
            tetris.cli;
    exports tetris.frontend.session to
            tetris.cli;
    exports tetris.frontend.settings to
            tetris.fx;
    exports tetris.frontend.store to
            tetris.cli,
            tetris.fx;
    exports tetris.frontend.tbp to
            tetris.cli;
    exports tetris.frontend.tetrio to
            tetris.cli;

    opens tetris.frontend.files to
            com.google.gson;
    opens tetris.frontend.options to
            info.picocli;
    opens tetris.frontend.scores to
            com.google.gson;
    opens tetris.frontend.store to
            com.google.gson;
}
