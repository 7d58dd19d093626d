package tetris.frontend.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import tetris.core.Goal;
import tetris.frontend.Home;
import tetris.frontend.Launch;
import tetris.frontend.Plan;
import tetris.frontend.options.PlayOptions;

class LastGameTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--rules nes --level 9",
                "--mode sprint --lines 7",
                "--mode dig",
                "--mode ultra",
                "--mode versus --opponent hard --first-to 3",
                "--mode practice --gravity --hold T --queue IJ"
            })
    void aGameComesBackAsItWasStarted(String options) {
        Launch launch = CommandLine.populateCommand(new PlayOptions(), options.split(" "))
                .launch();
        Plan plan = ((Launch.Play) launch.target()).plan();
        LastGame last = new LastGame(Home.in(folder));
        last.save(plan);
        Plan loaded = last.load();
        assertThat(loaded.setup().withSeed(0)).isEqualTo(plan.setup().withSeed(0));
        assertThat(List.of(loaded.source(), loaded.mode(), loaded.participants(), loaded.firstTo()))
                .isEqualTo(List.of(plan.source(), plan.mode(), plan.participants(), plan.firstTo()));
    }

    @Test
    void aChoiceThatTheRulesDoNotAllowCostsOnlyThatChoice() throws IOException {
        Home home = Home.in(folder);
        Files.writeString(home.lastGame(), "rules = nes\nmode = sprint\nlines = 100\nlevel = 999");
        Plan loaded = new LastGame(home).load();
        assertThat(List.of(
                        loaded.source(), loaded.setup().goal(), loaded.setup().level()))
                .isEqualTo(List.of("nes", new Goal.Lines(100), 0));
    }
}
