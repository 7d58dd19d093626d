package tetris.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.jline.builtins.ScreenTerminal;

/** Somebody else's terminal, which shows what our codes really do. */
final class Emulator {
    private final ScreenTerminal screen = new ScreenTerminal(80, 24);

    void write(String codes) {
        // It knows nothing of the keyboard protocol, and would take these for "restore the cursor".
        assertThat(screen.write(codes.replace(KeySequences.KITTY_ON, "").replace(KeySequences.KITTY_OFF, "")))
                .isTrue();
    }

    String text() {
        return screen.toString()
                .lines()
                .map(line -> line.stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}
