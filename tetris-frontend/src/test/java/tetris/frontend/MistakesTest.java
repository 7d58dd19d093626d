package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Keys;
import tetris.core.Match;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Cell;
import tetris.core.bot.Review;
import tetris.core.bot.Situation;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.frontend.files.FileProblem;
import tetris.frontend.mistakes.Card;
import tetris.frontend.mistakes.Deck;
import tetris.frontend.mistakes.Moment;
import tetris.frontend.mistakes.Retry;
import tetris.frontend.replay.GameReview;
import tetris.frontend.replay.ReviewedMove;
import tetris.frontend.store.DeckFolder;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Tile;

/** The deck of a player's own mistakes, and the retry of a moment in a review. */
class MistakesTest {
    private static final Instant NOW = Instant.parse("2027-01-02T12:00:00Z");
    private static final int BLUNDER = 6;

    @TempDir
    Path home;

    private final List<FileProblem> problems = new ArrayList<>();

    /** Returns a game that the bot played, but for one piece that covers as many cells as it can. */
    private static Replay game(Setup setup, Map<String, String> tags) {
        Recording game = Recording.start(setup);
        while (game.state().pieces() < BLUNDER + 4) {
            GameState state = game.state();
            if (state.active().isEmpty()) {
                game = game.waitUntil(state.nextDeadline().orElseThrow());
                continue;
            }
            Situation seen = Situation.of(state);
            game = game.step(Input.place(
                    state.pieces() == BLUNDER
                            ? Collections.max(
                                    seen.placements(),
                                    Comparator.comparingInt(place -> CoachingTest.gaps(state.board(), place)))
                            : Review.STANDARD.player().choose(seen)));
        }
        return game.replay(tags);
    }

    /** Returns such a game in which the review minds that piece. Some overhangs turn out to be harmless. */
    private static Replay game(String rules) {
        return IntStream.range(1, 10)
                .mapToObj(seed -> game(Setup.of(Rules.named(rules), seed), Map.of()))
                .filter(replay ->
                        GameReview.of(replay, Match.Side.LEFT, done -> true).mistakes() == 1)
                .findFirst()
                .orElseThrow();
    }

    private Driver review(Replay replay) {
        return new Driver(home, new Launch(new Launch.Watch(replay), Optional.empty(), Optional.empty())).tap("V");
    }

    private Driver deck() {
        return Driver.title(home).choose("Drills").choose("Your mistakes");
    }

    private DeckFolder folder() {
        return new DeckFolder(Home.in(home), problems::add);
    }

    private Card onlyCard() {
        assertThat(folder().load().cards()).hasSize(1);
        return folder().load().cards().get(0);
    }

    private static String words(Driver driver) {
        return driver.panels().stream()
                .flatMap(panel -> panel instanceof Panel.Callout callout ? callout.lines().stream() : Stream.empty())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static List<Cell> cells(Driver driver, Tile.Kind kind) {
        return driver.tiles(kind).stream()
                .map(tile -> new Cell(tile.x(), tile.y()))
                .toList();
    }

    /** Plays the move of a card's moment that has some cells, with the default keys. */
    private static Driver play(Driver driver, Moment moment, List<Cell> cells) {
        GameState state = Tetris.start(moment.setup().withGravity(false));
        Placement move = Situation.of(state).placements().stream()
                .filter(each -> each.cells().containsAll(cells))
                .findFirst()
                .orElseThrow();
        Map<Button, String> keys = Map.of(
                Button.LEFT,
                "Left",
                Button.RIGHT,
                "Right",
                Button.CW,
                "X",
                Button.CCW,
                "Z",
                Button.HALF_TURN,
                "A",
                Button.HOLD,
                "C",
                Button.SOFT_DROP,
                "Down",
                Button.HARD_DROP,
                "Space");
        for (Input input : Keys.to(state, move).orElseThrow()) {
            if (input instanceof Input.Tap tap) {
                driver.pass(200).tap(Objects.requireNonNull(keys.get(tap.button())));
            }
        }
        return driver.pass(100);
    }

    @ParameterizedTest
    @MethodSource("tetris.core.rules.Rules#names")
    void aBlunderUnderAnyRulesBecomesACardWithItsPositionAndAHint(String rules) {
        Driver reviewer = review(game(rules));
        assertThat(reviewer.notices()).containsExactly("Cards added to Drills, Your mistakes: 1");
        Driver player = deck().tap("Enter").pass(3000);
        assertThat(player.stack().replaceAll("[^.\n]", "X"))
                .isEqualTo(reviewer.stack().replaceAll("[^.\n]", "X"));
        assertThat(player.tap("H").tiles(Tile.Kind.ADVICE)).isNotEmpty();
    }

    @Test
    void aMomentGoesInOnceAndStaysOutOnceDeleted() {
        Replay replay = game("guideline");
        review(replay);
        assertThat(review(replay).notices()).isEmpty();
        MenuView drills = Driver.title(home).choose("Drills").menu();
        assertThat(drills.rows().get(drills.selected()).cells()).containsExactly("Your mistakes", "1 due");
        Driver player = deck();
        assertThat(player.menu().paragraphs()).containsExactly("Cards due now: 1 of 1.");
        player.tap("Down D").choose(player.menu().rows().get(1).cells().get(0));
        review(replay);
        assertThat(deck().menu().paragraphs()).singleElement().asString().startsWith("No cards yet.");
    }

    @Test
    void aBotsMistakesStayOutAndAnImportedGamesGoIn() {
        Setup setup = game("guideline").setup();
        review(game(setup, Map.of("player", "autoplayer")));
        review(game(setup, Map.of("player", "easy")));
        assertThat(folder().load().cards()).isEmpty();
        review(game(setup.withOrigin(Origin.IMPORTED), Map.of("player", "remote")));
        assertThat(onlyCard().moment().setup().origin()).isEqualTo(Origin.LOCAL);
    }

    @Test
    void aFailedCardShowsBothMovesAndComesBackSoonerThanOneThatIsSolvedAtOnce() {
        review(game("guideline"));
        Card card = onlyCard();
        Driver player = play(deck().tap("Enter"), card.moment(), card.played().cells());
        assertThat(words(player)).contains("Your move: ", "As in your game.").doesNotContain("The way");
        assertThat(cells(player, Tile.Kind.PLAYED)).isEqualTo(card.played().cells());
        assertThat(onlyCard().schedule().step()).isZero();

        List<Cell> best = cells(player, Tile.Kind.ADVICE);
        assertThat(words(play(player, card.moment(), best))).contains("Cards left: 1", "without help");
        assertThat(player.tiles(Tile.Kind.ADVICE)).isEmpty();
        assertThat(play(player, card.moment(), best).menu().paragraphs())
                .containsExactly("Nothing is due. The next card comes back tomorrow.");
        assertThat(player.notices()).contains("The best move! Back tomorrow. That was the last card.");
        assertThat(card.after(true, card.schedule().seen())
                        .schedule()
                        .daysLeft(card.schedule().seen()))
                .isEqualTo(3);
    }

    @Test
    void theRestsGrowWithEachSuccessButNotWithAnEarlyOne() {
        review(game("guideline"));
        Card card = onlyCard().after(false, NOW);
        Instant now = NOW;
        List<Long> rests = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            card = card.after(true, now).after(true, now);
            rests.add(card.schedule().daysLeft(now));
            now = now.plus(Duration.ofDays(card.schedule().daysLeft(now)).plusHours(1));
        }
        Card failed = onlyCard().after(false, now);
        assertThat(new Deck(List.of(card, onlyCard(), failed)).cards()).containsExactly(failed, onlyCard(), card);
        assertThat(rests).containsExactly(1L, 3L, 7L, 21L, 60L, 60L);
        assertThat(card.schedule().isDue(NOW.minus(Duration.ofDays(400)))).isTrue();
    }

    @Test
    void aFullDeckDropsItsBestLearntCard() throws IOException {
        review(game("guideline"));
        Path file = Driver.files(home.resolve("mistakes")).get(0);
        String text = Files.readString(file);
        for (int copy = 1; copy < Deck.MAX_CARDS; copy++) {
            Files.writeString(
                    file.resolveSibling(copy + ".card"), copy == 7 ? text.replace("step = 1", "step = 4") : text);
        }
        assertThat(folder().load().cards()).hasSize(1);
        review(game("nes"));
        assertThat(Driver.files(home.resolve("mistakes")))
                .hasSize(Deck.MAX_CARDS)
                .doesNotContain(file.resolveSibling("7.card"));
        assertThat(folder().load().cards()).hasSize(2);
    }

    @Test
    void aDamagedOrNewerCardIsReportedAndLeftAlone() throws IOException {
        Replay replay = game("guideline");
        review(replay);
        Path file = Driver.files(home.resolve("mistakes")).get(0);
        String text = Files.readString(file);
        for (String damaged : List.of(
                text.replace("card = 1", "card = 2"),
                text.replace("step = 1", "step = 9"),
                text.replace("due = ", "due = x"),
                text.substring(0, text.length() / 2))) {
            Files.writeString(file, damaged);
            problems.clear();
            review(replay);
            assertThat(folder().load().cards()).isEmpty();
            assertThat(problems).map(FileProblem::file).containsExactly(file);
            assertThat(file).hasContent(damaged);
        }
    }

    @Test
    void aTryInOneRunningGameKeepsWhatAnotherHasChanged() {
        review(game("guideline"));
        Card card = onlyCard();
        Driver one = deck().tap("Enter");
        Driver other = deck();
        other.tap("Down D").choose(other.menu().rows().get(1).cells().get(0));
        play(one, card.moment(), card.played().cells());
        assertThat(folder().load().cards()).isEmpty();
    }

    @Test
    void aRetryJudgesItsFirstMovePlaysOnWithTheGamesPiecesAndGoesBack() {
        Replay replay = game("guideline");
        Driver player = review(replay).tap("Enter");
        String stack = player.stack();
        Card card = onlyCard();
        play(player.tap("H"), card.moment(), cells(player, Tile.Kind.ADVICE));
        String afterOne = player.stack();
        assertThat(afterOne).isNotEqualTo(stack);
        assertThat(words(player.pass(500).tap("Space"))).containsPattern("Play on.*(Your move|best move|Good enough)");
        assertThat(player.tap("U").stack()).isEqualTo(afterOne);
        assertThat(player.tap("R").stack()).isEqualTo(stack);
        assertThat(player.tap("Q").game().chart()).isPresent();
        assertThat(onlyCard()).isEqualTo(card);

        List<ReviewedMove> moves =
                GameReview.of(replay, Match.Side.LEFT, done -> true).moves();
        GameState dealt = Tetris.start(replay.setup());
        StringBuilder letters = new StringBuilder();
        while (letters.length() < 8) {
            letters.append(dealt.active().orElseThrow().piece().letter());
            dealt = Tetris.step(dealt, Input.tap(Button.HARD_DROP));
        }
        assertThat(Retry.of(moves, Mode.MARATHON).queue())
                .startsWith(letters + dealt.snapshot().queue());
    }
}
