package tetris.dist;

import org.lwjgl.sdl.SDLInit;

/** Run inside the image, it prints whether SDL starts there. The game itself starts SDL only once it has a window. */
final class StartSdl {
    private StartSdl() {}

    public static void main(String[] args) {
        System.out.print(SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD));
    }
}
