package tetris.frontend.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.frontend.files.FileProblem;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;

class SettingsFileTest {
    @TempDir
    Path folder;

    private final List<FileProblem> problems = new ArrayList<>();

    private Path path() {
        return folder.resolve("settings.properties");
    }

    private SettingsFile open(String text, String charset) throws IOException {
        Files.writeString(path(), text, Charset.forName(charset));
        return new SettingsFile(path(), Setting.all(), problems::add);
    }

    private static void changeDasAndGhost(SettingsFile file) {
        file.save(file.load().with(Setting.DAS, 90).with(Setting.GHOST, false), List.of(Setting.DAS, Setting.GHOST));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aChangeKeepsEveryOtherByte(String charset) throws IOException {
        changeDasAndGhost(open("\uFEFF  DAS: 100  # 快\r\n\r\ntheme = dark \nlook = \\u12\rarr = soon", charset));
        assertThat(Files.readString(path(), Charset.forName(charset)))
                .isEqualTo("\uFEFF  das = 90  # 快\r\n\r\ntheme = dark \nlook = \\u12\rarr = soon\r\nghost = off\r\n");
        assertThat(problems).hasSize(3);
    }

    @Test
    void aChangeMendsItsOwnLine() throws IOException {
        changeDasAndGhost(open("das = soon\nghost = on\nghost = no\n", "UTF-8"));
        assertThat(path()).hasContent("das = 90\nghost = off\nghost = off\n");
    }

    @Test
    void onlyTheLinesThatAreNotUtf8AreSkipped() throws IOException {
        Settings loaded = open("das = 100\r\n# Très vite\r\nkeys.hold = é\r\nghost = off\r\n", "ISO-8859-1")
                .load();
        assertThat(Setting.all())
                .filteredOn(setting -> !loaded.get(setting).equals(setting.defaultValue()))
                .containsExactlyInAnyOrder(Setting.DAS, Setting.GHOST);
        assertThat(problems)
                .map(FileProblem::cause)
                .containsExactly("line 2: not UTF-8 text; open it in an editor and save it as UTF-8");
    }

    @ParameterizedTest
    @CsvSource({"'# 我的设置', GBK, save it as UTF-8", "version = 2, UTF-8, a later version"})
    void aFileThatCannotBeUnderstoodIsNeverWritten(String line, String charset, String cause) throws IOException {
        String text = line + "\r\ndas = 100\r\n";
        changeDasAndGhost(open(text, charset));
        assertThat(path()).hasBinaryContent(text.getBytes(Charset.forName(charset)));
        assertThat(problems).last().extracting(FileProblem::cause).asString().contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            palette   | color-blind  | colour-blind
            palette   | Colorblind   | colour-blind
            language  | zh           | zh-CN
            language  | zh_HK.UTF-8  | zh-TW
            language  | English      | en
            language  | 繁體中文       | zh-TW
            look      | "nes"        | nes
            ghost     | 0            | off
            sdf       | inf          | instant
            sdf       | ∞            | instant
            sdf       | 10×          | 10
            arr       | 16.7         | 17
            arr       | 16,7 ms      | 17
            arr       | 8.333        | 8
            arr       | 2f           | 33
            das       | １２０         | 120
            das       | 120 # fast   | 120
            countdown | 0.9s         | 900
            volume    | 50.0%        | 50
            """)
    void aValueIsWhatItPlainlyMeans(String key, String typed, String meant) throws IOException {
        Settings loaded = open(key + " = " + typed, "UTF-8").load();
        assertThat(problems).isEmpty();
        assertThat(Setting.all())
                .filteredOn(setting -> setting.key().equals(key))
                .singleElement()
                .satisfies(setting -> assertThat(loaded.text(setting)).isEqualTo(meant));
    }

    @ParameterizedTest
    @ValueSource(strings = {"volume = 0.5", "countdown = 1.5", "countdown = 1,000", "das = inf", "das = 0 parsecs"})
    void aValueThatCouldMeanSeveralThingsIsRefused(String line) throws IOException {
        open(line, "UTF-8").load();
        assertThat(problems)
                .singleElement()
                .extracting(FileProblem::cause)
                .asString()
                .contains("a whole number");
    }
}
