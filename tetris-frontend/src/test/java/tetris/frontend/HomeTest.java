package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTest {
    private static final Path ROOT = Path.of("/").toAbsolutePath();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Linux      | NONE            | /x       | ann/.config/tetris                     | ann/.local/share/tetris
            Linux      | XDG_CONFIG_HOME | /x       | x/tetris                               | ann/.local/share/tetris
            FreeBSD    | XDG_DATA_HOME   | /x       | ann/.config/tetris                     | x/tetris
            Linux      | XDG_DATA_HOME   | relative | ann/.config/tetris                     | ann/.local/share/tetris
            Linux      | XDG_CONFIG_HOME | ''       | ann/.config/tetris                     | ann/.local/share/tetris
            Mac OS X   | XDG_DATA_HOME   | /x       | ann/Library/Application Support/tetris | ann/Library/Application Support/tetris
            Windows 11 | APPDATA         | /x       | x/tetris/config                        | x/tetris/data
            Windows 11 | NONE            | /x       | ann/AppData/Roaming/tetris/config      | ann/AppData/Roaming/tetris/data
            Windows 11 | TETRIS_HOME     | /x       | x                                      | x
            """)
    void eachSystemHasItsDefaultFolders(String system, String variable, String value, String config, String data) {
        Map<String, String> environment =
                Map.of(variable, value.startsWith("/") ? ROOT.resolve(value).toString() : value);
        assertThat(Home.of(environment, system, ROOT.resolve("ann").toString()))
                .isEqualTo(new Home(ROOT.resolve(config), ROOT.resolve(data)));
    }

    @Test
    void withoutAHomeFolderNothingGoesIntoTheWorkingFolder() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Home.of(Map.of(), "Linux", "?"))
                .withMessageContaining("set TETRIS_HOME");
    }
}
