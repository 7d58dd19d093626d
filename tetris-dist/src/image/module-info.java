/**
 * Both games and their libraries as one module. jlink takes no library that lacks a module of its own, and an archive
 * of classes still fits after the image is moved only if jlink has linked them in.
 */
open module tetris {
    requires java.desktop;
    requires java.logging;
    requires javafx.graphics;
    // JLine's signals, and LWJGL's memory.
    requires jdk.unsupported;
}
