/** The desktop game: window keys in, pixels and sound out. Begin at {@code tetris.fx.Desktop}. */
module tetris.fx {
    requires java.desktop;
    requires javafx.graphics;
    requires org.lwjgl.sdl;
    requires tetris.frontend;

    opens tetris.fx to
            info.picocli;
}
