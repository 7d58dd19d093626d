package tetris.cli.terminal;

import tetris.frontend.App;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

/** The terminal game's way from characters to the kit, with the time given by a test. */
public final class TerminalKeys implements KeyDecoder.Listener {
    private final KeyDecoder decoder = new KeyDecoder(this);
    private final App app;
    private long time;

    public TerminalKeys(App app) {
        this.app = app;
    }

    public void type(String characters, long at) {
        time = at;
        characters.chars().forEach(character -> decoder.accept((char) character, at));
    }

    @Override
    public void gesture(Gesture gesture) {
        app.send(gesture, time);
    }

    @Override
    public void control(char letter) {}

    @Override
    public boolean isBound(Key key) {
        return app.isBound(key);
    }
}
