package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tetris.core.rules.Rules;
import tetris.core.text.Property;
import tetris.frontend.look.Look;
import tetris.frontend.text.Language;
import tetris.frontend.text.Texts;

class TextsTest {
    /** Returns each key of a bundle, and how many values its text takes. */
    private static Map<String, Integer> blanks(Language language) throws IOException {
        Map<String, Integer> blanks = new TreeMap<>();
        Path folder = Path.of("src/main/resources/tetris/frontend/text");
        try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, "*_" + language.tag() + ".properties")) {
            for (Path part : parts) {
                Property.read(Files.readString(part))
                        .forEach((key, text) -> assertThat(
                                        blanks.put(key, text.value().split("%s", -1).length - 1))
                                .as(key)
                                .isNull());
            }
        }
        return blanks;
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ENGLISH")
    void everyBundleHasEveryKeyWithTheSameBlanks(Language language) throws IOException {
        assertThat(blanks(language)).isEqualTo(blanks(Language.ENGLISH));
    }

    @Test
    void everyTextThatALookRewordsExists() throws IOException {
        for (String name : Look.NAMES) {
            Map<String, String> texts = Look.named(name).screens().texts();
            assertThat(blanks(Language.ENGLISH).keySet())
                    .containsAll(texts.keySet())
                    .containsAll(texts.values());
        }
    }

    @Test
    void eachBuiltInGameIsDescribedInEnglishAsItsFileDoes() {
        for (String name : Rules.names()) {
            assertThat(Texts.of(Language.ENGLISH).get("about." + name))
                    .isEqualTo(Rules.named(name).about());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "zh_CN.UTF-8, SIMPLIFIED_CHINESE",
        "zh_SG, SIMPLIFIED_CHINESE",
        "zh, SIMPLIFIED_CHINESE",
        "zh-Hans-HK, SIMPLIFIED_CHINESE",
        "zh_TW.Big5, TRADITIONAL_CHINESE",
        "zh-hk, TRADITIONAL_CHINESE",
        "zh-Hant, TRADITIONAL_CHINESE",
        "C.UTF-8, ENGLISH",
        "tr_TR, ENGLISH",
        "en_GB@euro, ENGLISH"
    })
    void theSystemLocaleChoosesTheLanguage(String locale, Language language) {
        assertThat(Language.system(Map.of("LC_ALL", "", "LANG", locale))).isEqualTo(language);
        assertThat(Language.system(Map.of("LC_ALL", locale, "LANG", "zh_TW"))).isEqualTo(language);
    }
}
