package tetris.frontend;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.Map;

/**
 * Where a player's files are.
 *
 * @param config holds what the player writes: settings and rule files
 * @param data holds what the game writes
 */
public record Home(Path config, Path data) {
    /** Returns {@code $TETRIS_HOME} if it is set, and otherwise the platform's usual folders. */
    public static Home of(Map<String, String> environment) {
        String chosen = environment.getOrDefault("TETRIS_HOME", "");
        if (!chosen.isEmpty()) {
            return in(Path.of(chosen).toAbsolutePath());
        }
        ProjectDirectories usual = ProjectDirectories.from("", "", "tetris");
        return new Home(Path.of(usual.configDir), Path.of(usual.dataDir));
    }

    /** Returns a home with everything in one folder. */
    public static Home in(Path folder) {
        return new Home(folder, folder);
    }

    /** Returns the settings file. */
    public Path settings() {
        return config.resolve("settings.properties");
    }

    /** Returns the folder of the player's rule files. */
    public Path rules() {
        return config.resolve("rules");
    }

    /** Returns the folder of finished games, which holds nothing else. */
    public Path replays() {
        return data.resolve("replays");
    }

    /** Returns the folder of games in progress. */
    public Path unfinished() {
        return data.resolve("unfinished");
    }

    /** Returns the cache of the replays' summaries. */
    public Path index() {
        return data.resolve("scores.index");
    }

    /** Returns the memo of the game that was last started. */
    public Path lastGame() {
        return data.resolve("last-game.properties");
    }
}
