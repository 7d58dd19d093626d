/** The board editor without its screens: the pages being edited, the brush, and undo. */
package tetris.frontend.editor;
