package tetris.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.frontend.text.Language;

class FormPainterTest {
    @TempDir
    Path home;

    @Test
    void arrowsMarkTheGamesThatAreOutOfView() throws IOException {
        Path rules = Files.createDirectories(home.resolve("rules"));
        for (int i = 0; i < 12; i++) {
            Files.writeString(rules.resolve("a-game-of-my-own-" + i + ".properties"), "base = guideline\n");
        }
        Sitting menu = new Sitting(home, Language.ENGLISH, "").play("1");

        assertThat(games(menu)).contains("↓").doesNotContain("↑");
        assertThat(games(menu.play("Left"))).contains("↑").doesNotContain("↓");
    }

    private static String games(Sitting menu) {
        List<String> lines = menu.paint(80, 24).toString().lines().toList();
        return String.join("\n", lines.subList(0, 8));
    }
}
