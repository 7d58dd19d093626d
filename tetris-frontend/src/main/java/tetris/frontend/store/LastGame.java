package tetris.frontend.store;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;
import tetris.core.rules.Rules;
import tetris.core.text.Property;
import tetris.frontend.Home;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.files.TextFiles;

/**
 * The file of the game that was last started. It holds that game's {@link GameChoices}, with one difference: the keys
 * of the goal and the level do not name the mode and the rules, so {@code lines.sprint} is just {@code lines}.
 */
record LastGame(Home home) {
    /** Returns the game, or the default game if there was none or its rules are gone. */
    Plan load() {
        Map<String, String> values = ChoicesFile.read(home.lastGame());
        GameChoices stored = new GameChoices(values);
        GameChoices choices = stored.with(GameChoices.linesKey(stored.mode()), values.getOrDefault("lines", ""))
                .with(stored.levelKey(), values.getOrDefault("level", ""));
        try {
            return plan(choices);
        } catch (IllegalArgumentException changedOrGone) {
            return plan(new GameChoices(Map.of()));
        }
    }

    void save(Plan plan) {
        StringBuilder text = new StringBuilder(Property.write("version", "1"));
        new TreeMap<>(GameChoices.of(plan).values())
                .forEach((key, value) -> text.append(Property.write(key.split("\\.", 2)[0], value)));
        try {
            Files.createDirectories(home.data());
            TextFiles.write(home.lastGame(), text.toString());
        } catch (IOException unimportant) {
            // The title then offers an earlier game.
        }
    }

    private Plan plan(GameChoices choices) {
        Rules rules = new RuleFiles(home).find(choices.source());
        return choices.plan(rules, choices.mode().goesWith(rules) ? choices.mode() : Mode.MARATHON, Participant.HUMAN);
    }
}
