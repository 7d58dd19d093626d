package tetris.frontend.screen.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tetris.core.Handling;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.bot.Pilot;
import tetris.core.format.Replay;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.look.Screens;
import tetris.frontend.replay.Playback;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Screen;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Round;
import tetris.frontend.session.Tags;
import tetris.frontend.session.Timeline;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.store.Store;

/** The ways in which a game begins: chosen from a menu, as a match's next round, continued, or taken over. */
public final class GameLauncher {
    private GameLauncher() {}

    /** Returns the first screen of a game that the player has chosen. */
    public static Screen opening(Context context, Plan plan) {
        if (plan.watched()) {
            return starting(context, plan);
        }
        context.store.remember(plan);
        return start(context, plan) == Screens.Start.MENU
                ? new ClassicTitleMenu(context, plan)
                : starting(context, plan);
    }

    /** Returns the editor, from which the player goes on to a practice game. */
    public static Screen editing(Context context, Plan plan) {
        return PracticeEditing.opening(context, plan);
    }

    /** Returns a saved game that goes on, under the name of its file. */
    public static Screen resuming(Context context, String file, Replay replay) {
        Tags tags = Tags.of(replay);
        Timeline timeline = Timeline.endOf(replay, isUndoable(tags));
        if (tags.participants().stream().anyMatch(Participant.Remote.class::isInstance)) {
            context.notices.addNews(context.texts().get("network.bot-plays-on"));
            tags = takenOver(context, tags);
            timeline = new Timeline(underOwnRules(context, timeline.now(), tags), false);
        }
        GameScreen screen =
                new GameScreen(context, planOf(replay.setup(), tags), timeline, tags, file, GameScreen.Phase.COUNTDOWN);
        screen.autosave.markContinued();
        return screen;
    }

    /** Returns a new try at a plan. */
    static GameScreen starting(Context context, Plan chosen) {
        Plan plan = chosen.withParticipants(
                chosen.participants().stream()
                        .map(who -> orStandIn(context, who))
                        .toList(),
                chosen.firstTo());
        List<Participant> named = IntStream.range(0, plan.participants().size())
                .mapToObj(index -> named(context, plan.participants(), index))
                .toList();
        return round(context, plan, named, MatchScore.start(plan.firstTo()));
    }

    /** Returns a round of a match that stands at some score. Each round of a seeded match has a seed of its own. */
    static GameScreen round(Context context, Plan plan, List<Participant> participants, MatchScore score) {
        long freshSeed = context.world.seeds().getAsLong();
        List<Setup> setups = new ArrayList<>();
        for (int index = 0; index < participants.size(); index++) {
            Setup setup = plan.attempt(freshSeed, context.settings().handling(Lineup.profile(participants, index)));
            setups.add(setup.withSeed(setup.seed() + score.played())
                    .withHandling(
                            participants.get(index) instanceof Participant.Human ? setup.handling() : Pilot.HANDLING));
        }
        Tags tags = new Tags(
                plan.mode(), participants, score, context.world.calendar().instant(), false, Duration.ZERO);
        Timeline timeline = new Timeline(Round.start(setups), isUndoable(tags));
        return new GameScreen(context, plan, timeline, tags, Store.newName(tags), firstPhase(context, plan));
    }

    /** Opens a new, unranked game that goes on from where a replay is being watched. */
    static void takeOver(Context context, Playback playback) {
        // A replay that does not verify is shown without gravity, so play cannot go on from it under its own rules.
        if (!playback.isAsPlayed()) {
            context.notices.addNews(context.texts().get("notice.no-take-over"));
            return;
        }
        Tags tags = takenOver(context, playback.tags());
        Round round = underOwnRules(context, playback.takeOver(), tags);
        // Undo needs the earlier pieces too, and only playing the game again gives those.
        Timeline timeline =
                isUndoable(tags) ? Timeline.endOf(round.replay(Map.of()), true) : new Timeline(round, false);
        context.open(new GameScreen(
                context,
                planOf(round.state().setup(), tags),
                timeline,
                tags,
                Store.newName(tags),
                GameScreen.Phase.COUNTDOWN));
    }

    private static Tags takenOver(Context context, Tags original) {
        return new Tags(
                original.mode(),
                seatedHere(context, original.participants()),
                MatchScore.SINGLE_ROUND,
                context.world.calendar().instant(),
                true,
                Duration.ZERO);
    }

    /** Of people who played elsewhere, the player replaces the one on the left, and the bot the one on the right. */
    private static List<Participant> seatedHere(Context context, List<Participant> original) {
        List<Participant> seated = new ArrayList<>(original);
        for (int index = 0; index < seated.size(); index++) {
            if (seated.get(index) instanceof Participant.Remote) {
                seated.set(index, index == 0 ? Participant.HUMAN : new Participant.Bot(Plan.USUAL_OPPONENT));
                seated.set(index, named(context, seated, index));
            }
        }
        return seated;
    }

    /** Gives an imported game its gravity, and each side the handling of whoever now plays it. */
    private static Round underOwnRules(Context context, Round round, Tags tags) {
        if (round.state().setup().origin() == Origin.LOCAL) {
            return round;
        }
        List<TrackedGame> games = new ArrayList<>();
        for (Side side : tags.sides()) {
            Handling handling = tags.humanSides().contains(side)
                    ? context.settings().handling(Lineup.profile(tags.participants(), games.size()))
                    : Pilot.HANDLING;
            games.add(round.game(side).step(Input.takeOver()).step(Input.handling(handling)));
        }
        return Round.of(games);
    }

    /** Returns what a restart of a stored game plays: new pieces, and the handling in the settings of that moment. */
    private static Plan planOf(Setup original, Tags tags) {
        // An imported game's queue is only the pieces that the other program dealt.
        Setup stored = original.origin() == Origin.IMPORTED ? original.withQueue("") : original;
        return new Plan(
                stored.rules().name(),
                tags.mode(),
                stored.withOrigin(Origin.LOCAL).withHandling(Handling.DEFAULT).withRevision(Setup.LATEST_REVISION),
                false,
                tags.participants(),
                tags.score().firstTo());
    }

    private static Participant named(Context context, List<Participant> participants, int index) {
        return participants.get(index) instanceof Participant.Human human
                        && human.name().isEmpty()
                ? new Participant.Human(
                        context.settings()
                                .get(Lineup.profile(participants, index).nameSetting()),
                        human.device())
                : participants.get(index);
    }

    /** A new game must not show the name of a bot that the settings no longer have. */
    private static Participant orStandIn(Context context, Participant who) {
        if (who instanceof Participant.External bot
                && bot.command().isEmpty()
                && !context.settings().bots().containsKey(bot.name())) {
            context.notices.addNews(context.texts().get("notice.no-such-bot", bot.name()));
            return new Participant.Bot(Plan.USUAL_OPPONENT);
        }
        return who;
    }

    private static boolean isUndoable(Tags tags) {
        return tags.mode() == Mode.PRACTICE && !tags.humanSides().isEmpty();
    }

    private static GameScreen.Phase firstPhase(Context context, Plan plan) {
        if (plan.watched()) {
            return GameScreen.Phase.PLAY;
        }
        return switch (start(context, plan)) {
            case PROMPT -> GameScreen.Phase.PROMPT;
            case COUNTDOWN -> GameScreen.Phase.COUNTDOWN;
            case AT_ONCE, MENU -> GameScreen.Phase.PLAY;
        };
    }

    private static Screens.Start start(Context context, Plan plan) {
        return context.look(plan.setup().rules()).screens().start();
    }
}
