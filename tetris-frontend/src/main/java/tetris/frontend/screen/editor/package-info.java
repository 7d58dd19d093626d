/** The board editor's screens. */
package tetris.frontend.screen.editor;
