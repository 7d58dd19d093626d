package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.frontend.Home;
import tetris.frontend.mistakes.Card;
import tetris.frontend.store.DeckFolder;

/** The commands that work on the player's own folder, which the build points at one for the tests. */
class StatsCommandTest {
    private static final Home HOME = Home.of(System.getenv());

    /** Returns a game of nothing but hard drops, which is full of mistakes. */
    private static Replay topOut(long seed) {
        return Recording.start(Setup.of(Rules.named("guideline"), seed))
                .play(Collections.nCopies(30, Input.tap(Button.HARD_DROP)))
                .replay(Map.of("mode", "marathon", "date", "2999-01-01T00:00:00Z"));
    }

    @Test
    void aStoredGameAddsToTheTotalsAndHeadsItsMode() throws IOException {
        JsonObject before = Outcome.of("stats", "--json").json();
        Replay game = topOut(1);
        Path file = Files.createDirectories(HOME.replays()).resolve("stats.replay");
        Files.writeString(file, game.text());
        try {
            JsonObject after = Outcome.of("stats", "--json").json();
            assertThat(after.get("games").getAsLong() - before.get("games").getAsLong())
                    .isEqualTo(1);
            assertThat(after.get("pieces").getAsLong() - before.get("pieces").getAsLong())
                    .isEqualTo(game.landings().size());
            JsonObject mode = after.getAsJsonArray("modes").get(0).getAsJsonObject();
            assertThat(mode.getAsJsonObject("score").get("last").getAsLong())
                    .isEqualTo(game.verify().score());
            assertThat(Outcome.of("stats").text()).contains("Guideline · Marathon", "Faults/piece");
        } finally {
            Files.delete(file);
        }
    }

    @Test
    void aReviewPutsItsWorstMomentsIntoTheDeckOnce(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("game.replay"), topOut(20_270_102).text());
        DeckFolder deck = new DeckFolder(HOME, problem -> {});
        String first = Outcome.of("replay", "review", file.toString()).text();
        List<Card> cards = deck.load().cards();
        assertThat(cards).anyMatch(card -> card.moment().setup().seed() == 20_270_102);
        assertThat(Outcome.of("replay", "review", file.toString()).text())
                .isEqualTo(first)
                .contains("--drill mistakes");
        assertThat(deck.load().cards()).isEqualTo(cards);
    }
}
