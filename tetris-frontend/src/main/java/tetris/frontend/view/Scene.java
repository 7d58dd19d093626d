package tetris.frontend.view;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import tetris.frontend.look.Look;
import tetris.frontend.text.Texts;

/**
 * Everything that a frontend draws and plays at one moment.
 *
 * @param view the screen
 * @param grid the same screen as the look lays it out, if it does. Draw it in place of the view where it fits, or
 *     ignore it
 * @param look the theme to draw it in
 * @param texts for the few words that a frontend adds itself
 * @param hints the keys that act on it
 * @param notices what went wrong, a line each
 * @param sounds to start now; each is given once
 * @param volume for those, from 0 to 100
 * @param clipboard text that the player asked to copy; it is given once
 * @param wake the time at which the scene next changes by itself; until then or the next gesture, a frontend can sleep
 */
public record Scene(
        View view,
        Optional<CharGrid> grid,
        Look look,
        Texts texts,
        List<Hint> hints,
        List<String> notices,
        List<Sound> sounds,
        int volume,
        Optional<String> clipboard,
        OptionalLong wake) {}
