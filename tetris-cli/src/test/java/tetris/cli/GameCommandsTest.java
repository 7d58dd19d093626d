package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;

class GameCommandsTest {
    @TempDir
    Path folder;

    static List<String> games() {
        return Rules.names();
    }

    /** Each word FILE stands for the next of the files, whose names may have spaces. */
    private static Outcome tetris(String command, Path... files) {
        Iterator<Path> paths = List.of(files).iterator();
        return Outcome.of(Stream.of(command.split(" ", -1))
                .map(word -> word.equals("FILE") ? paths.next().toString() : word)
                .toArray(String[]::new));
    }

    @Test
    void runPrintsTheStateAsJson() {
        JsonObject expected = JsonParser.parseString("""
                {"width": 10, "height": 20, "board": ["...IIII..."],
                 "active": {"piece": "T", "cells": [[3, 19], [4, 19], [5, 19], [4, 20]]},
                 "hold": null, "next": ["S", "Z", "O", "L", "J"],
                 "score": 38, "lines": 0, "level": 1, "pieces": 1, "over": false,
                 "ending": null, "grade": null, "attack": 0, "millis": 500, "seed": -7,
                 "canHold": true, "combo": 0, "backToBack": 0, "incoming": 0}
                """).getAsJsonObject();
        assertThat(tetris("run --json --seed -7 --queue itszolj hard wait:30f").json())
                .isEqualTo(expected);
    }

    @Test
    void runTakesABoardAGoalAndALevel() throws IOException {
        Path board = Files.writeString(folder.resolve("board"), "\uFEFFxxx____###\r\n\r\n");
        assertThat(tetris("run --mode sprint --lines 1 --level 3 --queue I --board FILE hard", board)
                        .text())
                .contains("score 2738  lines 1  level 3  pieces 1")
                .endsWith("won\n");
    }

    @Test
    void practiceHasNoGravity() {
        assertThat(tetris("run --json --seed 1 --mode practice wait:600s")
                        .json()
                        .get("active"))
                .isEqualTo(tetris("run --json --seed 1").json().get("active"));
    }

    @ParameterizedTest
    @MethodSource("games")
    void printedRulesPlayAsTheirNameDoesAndASavedGameVerifies(String game) throws IOException {
        Path rules = Files.writeString(
                folder.resolve("copy"), tetris("rules " + game).text());
        Path replay = folder.resolve("game.replay");
        String inputs = " --json --seed 9 left cw press:right wait:9s release:right soft hard wait:30s";
        JsonObject played = tetris("run --rules " + game + inputs).json();
        assertThat(played.get("pieces").getAsInt()).isPositive();
        assertThat(tetris("run --save FILE --rules FILE" + inputs, replay, rules)
                        .json())
                .isEqualTo(played);
        assertThat(tetris("replay verify --json FILE", replay).json()).isEqualTo(played);
    }

    @Test
    void savingToADashPrintsTheReplay() {
        assertThat(Replay.parse(tetris("run --queue I --save - hard").text())
                        .verify()
                        .board())
                .hasToString("...IIII...\n");
        assertThat(Path.of("-")).doesNotExist();
        assertThat(tetris("run --json --save - hard").refusal()).contains("leave out --json");
    }

    @Test
    void rulesListsEachGameOnALine() {
        assertThat(tetris("rules").text().lines().map(line -> line.split("  +", -1)[0]))
                .containsExactlyElementsOf(Rules.names());
    }

    @Test
    void aChangedResultFailsTheCheckAndADamagedFileIsRefused() throws IOException {
        Path replay = folder.resolve("game.replay");
        tetris("run --queue I --save FILE hard", replay).text();
        String text = Files.readString(replay);
        Files.writeString(replay, text.replace("score = 38", "score = 39"));
        assertThat(tetris("replay verify FILE", replay))
                .isEqualTo(new Outcome(1, "", "tetris: " + replay + ": score is recorded as 39, but plays as 38\n"));
        Files.writeString(replay, text.substring(0, 200));
        assertThat(tetris("replay verify FILE", replay).refusal()).contains("game.replay", "cut short");
    }

    @Test
    void aFileThatCannotBeSavedIsAFailureOfTheEnvironment() {
        Outcome outcome = tetris("run --save FILE hard", folder.resolve("no/such/folder"));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).hasLineCount(1).contains("no such file or folder");
    }

    @Test
    void soIsOutputThatCannotBeWritten() {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        StringWriter err = new StringWriter();
        assertThat(Main.run(closed, new PrintWriter(err), "rules")).isEqualTo(1);
        assertThat(err.toString()).contains("cannot write to standard output");
    }

    @Test
    void scoresRanksTheStoredGames() throws IOException {
        Path replays = Files.createDirectories(Path.of(System.getenv("TETRIS_HOME"), "replays"));
        tetris("run --seed 1 --rules tiny --save FILE wait:900s", replays.resolve("a.replay"))
                .text();
        tetris("run --seed 1 --rules tiny --queue I --save FILE wait:900s", replays.resolve("unranked.replay"))
                .text();
        JsonObject table =
                tetris("scores --json").json().getAsJsonArray("tables").get(0).getAsJsonObject();
        assertThat(table.get("rules").getAsString()).isEqualTo("tiny");
        assertThat(table.getAsJsonArray("games")).singleElement().asString().contains("a.replay");
        assertThat(tetris("scores").text())
                .startsWith("Tinytetris · Marathon\n#  Score")
                .hasLineCount(3);

        Path game = replays.resolve("a.replay");
        Files.writeString(game, Files.readString(game).replaceAll("tag.date.*", ""));
        assertThat(tetris("scores").text().strip()).endsWith(" -");
        assertThat(tetris("scores --json").text()).contains("\"date\":null");
    }

    @Test
    void helpAndVersionAnswerOnEveryCommand() {
        assertThat(tetris("--help").text()).contains("play", "run", "rules", "replay", "scores");
        assertThat(tetris("replay verify --help").text()).contains("--json", "FILE");
        assertThat(tetris("--version").text()).startsWith("tetris ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            plya                           | did you mean 'play'?
            paly                           | did you mean 'play'?
            nes                            | unknown command 'nes'; expected one of: play host
            replay game.replay             | expected one of: watch verify review
            run --sed 1                    | did you mean '--seed'?
            run --seed x                   | --seed
            run lfet                       | unknown input 'lfet'; did you mean 'left'?
            run wait:5                     | wait:500ms
            run --rules ness               | unknown rules 'ness'; did you mean 'nes'?
            run --rules nowhere/x.txt      | nowhere/x.txt: no such file
            run --rules nes --level 30     | level: '30' is not accepted; expected 0 to 29
            run --rules coursework --queue S | queue: 'S' is not accepted
            run --mode zen                 | mode: 'zen' is not accepted
            run --mode ultra --lines 5     | ultra has no goal in rows
            run --mode sprint --lines 0    | lines: '0' is not accepted
            run --board .                  | .:
            run --mode versus hard         | real time
            bot --mode versus              | real time
            play --mode dig --opponent hard | --mode versus
            play --mode versus --opponent godlike | beginner easy medium hard brutal
            play --mode versus --rules tgm | sends none
            play --look neon               | look: 'neon' is not accepted
            play --lang fr                 | lang: 'fr' is not accepted
            --lang en play                 | go after the command
            replay                         | subcommand
            rules a\033[2Jb                | 'a?[2Jb'
            """)
    void badArgumentsGetOneLineThatNamesTheCause(String command, String cause) {
        assertThat(tetris(command).refusal()).startsWith("tetris: ").contains(cause);
    }
}
