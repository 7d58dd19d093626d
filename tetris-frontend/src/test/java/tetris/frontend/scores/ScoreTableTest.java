package tetris.frontend.scores;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.Recording;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.frontend.Mode;
import tetris.frontend.files.FileStamp;
import tetris.frontend.text.Language;
import tetris.frontend.text.Texts;

class ScoreTableTest {
    private static final Texts TEXTS = Texts.of(Language.ENGLISH);

    private static GameRecord game(Mode mode, boolean won, long score, long millis, int start, String grade) {
        return new GameRecord(
                new FileStamp(score + "-" + millis, 0, 0),
                Instant.EPOCH,
                "rules",
                new ScoreCategory("", mode, 0, ""),
                0,
                "",
                true,
                true,
                won,
                false,
                score,
                40,
                start,
                20,
                100,
                30,
                0,
                Duration.ofMillis(millis),
                grade,
                grade.equals("GM"));
    }

    private static ScoreTable table(GameRecord... games) {
        return ScoreTable.of(List.of(games)).get(0);
    }

    @Test
    void aRaceGivesTheGapInSecondsAndNoneIfItWasNotFinished() {
        ScoreTable table = table(
                game(Mode.SPRINT, true, 9, 51_250, 1, ""),
                game(Mode.SPRINT, false, 9, 9000, 1, ""),
                game(Mode.SPRINT, true, 1, 50_000, 1, ""));
        assertThat(table.columns(TEXTS)).containsExactly("#", "Time", "Gap", "Pieces", "Pieces/s", "Date");
        assertThat(table.row(0, TEXTS)).containsExactly("1", "0:50.000", "", "100", "2.00", "-");
        assertThat(table.row(1, TEXTS)).startsWith("2", "0:51.250", "+1.250");
        assertThat(new ScoreTable.Standing(table, 1).gap()).contains("-1.250");
        assertThat(new ScoreTable.Standing(table, 3).gap()).isEmpty();
    }

    @Test
    void aMarathonGivesTheGapInPointsAndTheStartLevelsIfTheyDiffer() {
        GameRecord best = game(Mode.MARATHON, false, 900, 1000, 18, "");
        assertThat(table(best).row(0, TEXTS)).startsWith("1", "900", "", "40", "20");
        assertThat(table(best, game(Mode.MARATHON, false, 400, 1000, 9, "")).row(1, TEXTS))
                .startsWith("2", "400", "-500", "40", "9 → 20");
    }

    @Test
    void gradesAndMatchesHaveColumnsOfTheirOwn() {
        assertThat(table(game(Mode.MARATHON, false, 900, 1000, 0, "S1")).row(0, TEXTS))
                .startsWith("1", "S1", "900");
        assertThat(table(game(Mode.VERSUS, true, 0, 40_000, 1, "")).row(0, TEXTS))
                .containsExactly("1", "0:40.000", "", "45.0", "2.50", "30", "-");
    }

    @Test
    void theTopGradeBeatsAnyScoreAndIsRankedByTime() {
        ScoreTable table = table(
                game(Mode.MARATHON, true, 150_000, 900_000, 0, "S9"),
                game(Mode.MARATHON, true, 140_000, 801_500, 0, "GM"),
                game(Mode.MARATHON, true, 127_000, 800_000, 0, "GM"));
        assertThat(table.row(0, TEXTS)).startsWith("1", "GM", "127000", "");
        assertThat(table.row(1, TEXTS)).startsWith("2", "GM", "140000", "+1.500");
        assertThat(table.row(2, TEXTS)).startsWith("3", "S9", "150000", "");
    }

    @Test
    void onlyPassingEveryCheckpointIsTheTopGrade() {
        for (String checkpoints : List.of("1,0,99s", "1,0,99s 999,0,99s")) {
            Rules rules = Rules.named("tgm").with("grades.checkpoints", checkpoints);
            Recording game = Recording.start(Setup.of(rules, 1))
                    .step(Input.press(Button.SOFT_DROP))
                    .step(Input.ticks(200));
            GameRecord stored = GameRecord.of(new FileStamp("game", 0, 0), game.replay(Map.of()), "");
            assertThat(stored.topGrade()).isEqualTo(checkpoints.equals("1,0,99s"));
        }
    }

    @Test
    void moreStartLevelsDoNotSplitATableButOtherRisesDo() {
        Rules nes = Rules.named("nes");
        Rules released = nes.with(Map.of(
                "level.start",
                "0..19",
                "level.first-rise",
                "0:10 1:20 2:30 3:40 4:50 5:60 6:70 7:80 8:90 9:100 16:110 17:120 18:130 19:140"));
        assertThat(ScoreCategory.digest(nes))
                .isEqualTo(ScoreCategory.digest(released))
                .isNotEqualTo(ScoreCategory.digest(nes.with("level.first-rise", "10")));
    }
}
