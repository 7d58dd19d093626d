package tetris.frontend;

import java.nio.file.Path;
import java.util.Map;

/**
 * Where a player's files are.
 *
 * @param config holds what the player writes: settings and rule files
 * @param data holds what the game writes
 */
public record Home(Path config, Path data) {
    /**
     * Returns {@code $TETRIS_HOME} if it is set, and otherwise the platform's default folders.
     *
     * @throws IllegalStateException if the default folders are needed, and the user has no home folder
     */
    public static Home of(Map<String, String> environment) {
        return of(environment, System.getProperty("os.name", ""), System.getProperty("user.home", ""));
    }

    static Home of(Map<String, String> environment, String system, String userHome) {
        String chosen = environment.getOrDefault("TETRIS_HOME", "");
        if (!chosen.isEmpty()) {
            return in(Path.of(chosen).toAbsolutePath());
        } else if (system.startsWith("Mac")) {
            return in(folder("", userHome, "Library/Application Support"));
        } else if (system.startsWith("Windows")) {
            Path roaming = folder(environment.getOrDefault("APPDATA", ""), userHome, "AppData/Roaming");
            return new Home(roaming.resolve("config"), roaming.resolve("data"));
        }
        return new Home(
                folder(environment.getOrDefault("XDG_CONFIG_HOME", ""), userHome, ".config"),
                folder(environment.getOrDefault("XDG_DATA_HOME", ""), userHome, ".local/share"));
    }

    /**
     * Returns the game's folder under the path in an environment variable, or else under a default path in the user's
     * home. A variable with a relative path is ignored, as the XDG specification says.
     */
    private static Path folder(String variable, String userHome, String defaultInHome) {
        Path base = Path.of(variable).isAbsolute()
                ? Path.of(variable)
                : Path.of(userHome).resolve(defaultInHome);
        if (!base.isAbsolute()) {
            throw new IllegalStateException("there is no home folder; set TETRIS_HOME to a folder for your files");
        }
        return base.resolve("tetris");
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

    /** Returns the folder of the player's drills. */
    public Path drills() {
        return config.resolve("drills");
    }

    /** Returns the file of the player's results in drills. */
    public Path drillResults() {
        return data.resolve("drill-results.tsv");
    }

    /** Returns the folder of finished games, which holds nothing else. */
    public Path replays() {
        return data.resolve("replays");
    }

    /** Returns the folder of games in progress. */
    public Path unfinished() {
        return data.resolve("unfinished");
    }

    /** Returns the folder of the cards that are made of the player's mistakes. */
    public Path mistakes() {
        return data.resolve("mistakes");
    }

    /** Returns the cache of the replays' summaries. */
    public Path index() {
        return data.resolve("scores.index");
    }

    /** Returns the file that remembers the game that was last started. */
    public Path lastGame() {
        return data.resolve("last-game.properties");
    }
}
