/** What the kit tells a frontend: plain immutable data, already translated. */
package tetris.frontend.view;
