package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrillsCommandTest {
    @Test
    void theListAndItsJsonNameTheSameDrills() {
        List<String> names = JsonParser.parseString(
                        Outcome.of("drills", "--json").text())
                .getAsJsonObject()
                .getAsJsonArray("drills")
                .asList()
                .stream()
                .map(drill -> drill.getAsJsonObject().get("name").getAsString())
                .toList();

        assertThat(names).contains("tki", "dt-cannon-mirror", "pc-4", "j-spin-triple", "finesse");
        assertThat(Outcome.of("drills").text().lines())
                .zipSatisfy(names, (line, name) -> assertThat(line).startsWith(name + " "));
    }

    @Test
    void aPrintedDrillIsAFileThatReadsBack(@TempDir Path folder) throws IOException {
        String printed = Outcome.of("drills", "albatross").text();
        Path file = Files.writeString(folder.resolve("copy.drill"), printed);

        assertThat(Outcome.of("drills", file.toString()).text()).isEqualTo(printed);
    }

    @Test
    void aMistakeIsOneLineThatNamesItsFileAndLine(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.drill"), "queue = T\n\nsucess = double\n");
        String message = "bad.drill: line 3: unknown key 'sucess'; did you mean 'success'?";

        assertThat(Outcome.of("drills", file.toString()).err()).hasLineCount(1).contains(message);
        assertThat(Outcome.of("drills", "finesse").err()).contains("has no file");
    }
}
