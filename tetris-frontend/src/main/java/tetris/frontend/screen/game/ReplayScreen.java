package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.core.GameState;
import tetris.core.format.Fumen;
import tetris.core.format.Replay;
import tetris.frontend.input.Gesture;
import tetris.frontend.look.Look;
import tetris.frontend.present.Effects;
import tetris.frontend.present.GameViewBuilder;
import tetris.frontend.replay.PersonalBest;
import tetris.frontend.replay.Playback;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Pacing;
import tetris.frontend.screen.Page;
import tetris.frontend.screen.Screen;
import tetris.frontend.session.Tags;
import tetris.frontend.text.Numbers;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** The replay viewer. */
public final class ReplayScreen extends Screen {
    private static final int LEAP = 25;

    private final Effects effects;
    private final Playback playback;
    private final CompletableFuture<Optional<PersonalBest>> best;

    public ReplayScreen(Context context, Replay replay) {
        super(context);
        effects = new Effects(Tags.of(replay));
        playback = new Playback(replay, effects);
        best = Bests.find(
                context, context.look(replay.setup().rules()), playback.tags().mode(), replay.setup());
        if (!playback.isAsPlayed()) {
            context.notices.add(context.texts().get("notice.drifted"));
        }

        playback.play(context.now);
    }

    @Override
    protected Look look() {
        return context.look(playback.last().rules());
    }

    @Override
    protected void advance() {
        playback.advance(context.now);
        context.sounds.addAll(effects.takeSounds(look()));
    }

    @Override
    protected long wake() {
        long clock = playback.isPlaying()
                ? Pacing.clock(context, playback.round().state().time())
                : NEVER;
        return Pacing.wake(context, Math.min(playback.wake(), clock), look(), effects);
    }

    @Override
    protected View view() {
        GameState state = playback.round().state();
        String status = text(
                playback.isPlaying() ? "replay.playing" : "replay.paused",
                playback.isPlaying() ? Numbers.seconds(state.time()) : Numbers.millis(state.time()),
                Numbers.millis(playback.last().time()),
                state.pieces(),
                playback.last().pieces(),
                Numbers.ratio(playback.speed(), 1, playback.speed() < 1 ? 2 : 0));
        GameViewBuilder builder = new GameViewBuilder(context.viewOptions(look()), playback.round(), playback.tags())
                .against(best.getNow(Optional.empty()))
                .withEffects(effects, context.now);
        return new GameView(
                text("title"),
                builder.wells(),
                Optional.of(new GameView.Timeline(playback.fraction(), status)),
                Optional.empty());
    }

    @Override
    protected List<Hint> hints() {
        List<Hint> hints = new ArrayList<>(List.of(
                hint(playback.isPlaying() ? "action.pause" : "replay.play", MenuAction.PLAY_OR_PAUSE),
                hint("replay.piece", MenuAction.LEFT, MenuAction.RIGHT),
                MenuAction.hint(text("replay.leap", LEAP), MenuAction.SKIP_BACK, MenuAction.SKIP_FORWARD),
                hint("replay.frame", MenuAction.FRAME_BACK, MenuAction.FRAME_FORWARD),
                hint("replay.speed", MenuAction.UP, MenuAction.DOWN),
                hint("replay.take-over", MenuAction.CHOOSE),
                hint("review.open", MenuAction.REVIEW)));
        if (Fumen.canHold(playback.round().state().board())) {
            hints.add(hint("replay.fumen", MenuAction.FUMEN));
        }
        hints.add(hint("hint.back", MenuAction.BACK));
        return hints;
    }

    @Override
    protected void act(MenuAction action) {
        long now = context.now;
        GameState state = playback.round().state();
        switch (action) {
            case PLAY_OR_PAUSE -> toggle();
            case LEFT -> playback.seekPiece(state.pieces() - 1, now);
            case RIGHT -> playback.seekPiece(state.pieces() + 1, now);
            case SKIP_BACK, PAGE_UP -> playback.seekPiece(state.pieces() - LEAP, now);
            case SKIP_FORWARD, PAGE_DOWN -> playback.seekPiece(state.pieces() + LEAP, now);
            case FIRST, REWIND -> playback.seekFraction(0, now);
            case LAST -> playback.seekFraction(1, now);
            case FRAME_BACK -> playback.stepFrames(-1, now);
            case FRAME_FORWARD -> playback.stepFrames(1, now);
            case UP, FASTER -> playback.changeSpeed(1, now);
            case DOWN, SLOWER -> playback.changeSpeed(-1, now);
            case CHOOSE, TAKE_OVER -> GameLauncher.takeOver(context, playback);
            case REVIEW -> review();
            case FUMEN -> showFumen(state);
            case BACK, QUIT -> context.back();
            default -> {}
        }
    }

    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Seek seek) {
            playback.seekFraction(seek.fraction(), context.now);
        } else if (gesture instanceof Gesture.Away) {
            playback.pause();
        }
    }

    private void toggle() {
        if (playback.isPlaying()) {
            playback.pause();
        } else {
            playback.play(context.now);
        }
    }

    private void review() {
        playback.pause();
        context.open(new ReviewScreen(context, playback));
    }

    private void showFumen(GameState state) {
        if (Fumen.canHold(state.board())) {
            playback.pause();
            Page.openFumen(this, state.board());
        }
    }
}
