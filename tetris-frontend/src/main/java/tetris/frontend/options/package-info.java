/** The command-line options that frontends share. */
package tetris.frontend.options;
