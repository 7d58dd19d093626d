package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnyLocaleTest {
    private static final String STORED = "../tetris-core/src/test/resources/replays/1/";

    private final Locale usualLocale = Locale.getDefault();
    private final TimeZone usualZone = TimeZone.getDefault();

    @TempDir
    Path folder;

    @AfterEach
    void restore() {
        Locale.setDefault(usualLocale);
        TimeZone.setDefault(usualZone);
    }

    /** Turkish has a dotless i, Egyptian Arabic its own digits, German a decimal comma, and Thai its own years. */
    @ParameterizedTest
    @CsvSource({
        "tr-TR, Europe/Istanbul",
        "zh-CN, Asia/Shanghai",
        "ar-EG, Pacific/Kiritimati",
        "de-DE, America/St_Johns",
        "th-TH-u-ca-buddhist-nu-thai, Asia/Kathmandu"
    })
    void commandsReadAndPrintTheSame(String locale, String zone) throws IOException {
        Locale.setDefault(Locale.ROOT);
        List<String> expected = outputs();
        Locale.setDefault(Locale.forLanguageTag(locale));
        TimeZone.setDefault(TimeZone.getTimeZone(zone));
        assertThat(outputs()).isEqualTo(expected);
    }

    private List<String> outputs() throws IOException {
        Path rules = Files.writeString(
                folder.resolve("mine"), "BASE = TINY\nFIELD.WIDTH = 12\nFRAME-RATE = 59.94\nSHIFT = STICKY");
        return Stream.of(
                        "replay verify --json " + STORED + "nes.replay",
                        "replay verify " + STORED + "tgm.replay",
                        "fumen encode " + STORED + "guideline.replay",
                        "fumen decode V115@HhD8FeC8CeH8AeE8JeAgH",
                        "run --seed 1 --mode SPRINT --queue iI --save - --rules " + rules + " RIGHT WAIT:10.5S",
                        "moves i --rules GUIDELINE")
                .map(command -> Outcome.of(command.split(" ", -1)).text())
                // The date is when the command ran.
                .map(text -> text.replaceFirst("tag.date = 2\\d{3}-[-\\dT:.]+Z", ""))
                .toList();
    }
}
