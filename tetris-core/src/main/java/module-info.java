/** An immutable Tetris engine. Begin at {@link tetris.core.Tetris}. */
@SuppressWarnings("module") // The frontends are compiled after this module.
module tetris.core {
    exports tetris.core;
    exports tetris.core.board;
    exports tetris.core.bot;
    exports tetris.core.format;
    exports tetris.core.rules;
    exports tetris.core.search;
    exports tetris.core.solver;
    exports tetris.core.text to
            tetris.cli,
            tetris.frontend;
}
