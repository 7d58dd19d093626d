package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.text.Property;
import tetris.frontend.store.RuleFiles;

/** Release 0.1.0 played rule files with these mistakes, so one in the player's folder must go on playing. */
class OverlookedMistakesTest {
    @TempDir
    Path home;

    private Path write(String folder, String line) throws IOException {
        Path file = Files.createDirectories(home.resolve(folder)).resolve("mine.properties");
        return Files.writeString(file, "base = guideline\n" + line + "\nfield.width = 12\n", Charset.forName("GBK"));
    }

    @ParameterizedTest
    @CsvSource({"entry.delay = 0:25f 700:16f, line 2: entry.delay", "'# 我的规则', line 2: not UTF-8"})
    void inTheRulesFolderItPlaysWithANoticeAndElsewhereItIsRefused(String line, String cause) throws IOException {
        Path own = write("rules", line);
        Files.writeString(Home.in(home).lastGame(), Property.write("rules", own.toString()));
        Driver player = Driver.title(home).choose("Play").countdown();
        assertThat(player.well().width()).isEqualTo(12);
        assertThat(player.notices()).singleElement().asString().contains("mine.properties still plays", cause);
        assertThat(Driver.title(home).choose("Choose a game").notices()).isEqualTo(player.notices());

        RuleFiles files = new RuleFiles(Home.in(home));
        assertThat(player.topOut().onlyReplay().setup().rules()).isEqualTo(files.find("mine"));
        String elsewhere = write("elsewhere", line).toString();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> files.find(elsewhere))
                .withMessageContaining(cause.replace("line 2: ", ""));
    }

    @Test
    void anyOtherMistakeIsRefusedThereToo() throws IOException {
        write("rules", "entry.delay = 0:25f 700:16f\nghost = maybe");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new RuleFiles(Home.in(home)).find("mine"))
                .withMessageContaining("line 3: ghost");
    }
}
