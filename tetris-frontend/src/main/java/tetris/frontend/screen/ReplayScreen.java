package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.format.Fumen;
import tetris.core.format.Replay;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.play.Playback;
import tetris.frontend.play.Tags;
import tetris.frontend.play.Wells;
import tetris.frontend.text.Numbers;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** The replay viewer. */
final class ReplayScreen extends Screen {
    private static final int LEAP = 25;

    private final Tags tags;
    private final Playback playback;

    ReplayScreen(Context context, Replay replay) {
        super(context);
        playback = new Playback(replay);
        if (!playback.isAsPlayed()) {
            context.notices.add(context.texts().get("notice.drifted"));
        }
        tags = Tags.of(replay.summary());

        playback.play(context.now);
    }

    @Override
    Look look() {
        return context.look(playback.last().rules().look());
    }

    @Override
    void advance() {
        playback.advance(context.now);
        context.sounds.addAll(playback.flourishes().takeSounds());
    }

    @Override
    long wake() {
        return Pacing.wake(context, playback.wake(), playback.isPlaying(), playback.flourishes());
    }

    @Override
    View view() {
        GameState state = playback.round().state();
        String status = text(
                playback.isPlaying() ? "replay.playing" : "replay.paused",
                playback.isPlaying() ? Numbers.seconds(state.time()) : Numbers.millis(state.time()),
                Numbers.millis(playback.last().time()),
                state.pieces(),
                playback.last().pieces(),
                Numbers.ratio(playback.speed(), 1, playback.speed() < 1 ? 2 : 0));
        Wells wells = new Wells(context.dress(look()), playback.round(), tags)
                .withEffects(playback.flourishes(), context.now);
        return new GameView(
                text("title"),
                wells.view(),
                Optional.of(new GameView.Timeline(playback.fraction(), status)),
                Optional.empty());
    }

    @Override
    List<Hint> hints() {
        List<Hint> hints = new ArrayList<>(List.of(
                new Hint(Key.SPACE, text(playback.isPlaying() ? "action.pause" : "replay.play")),
                new Hint(List.of(Key.LEFT, Key.RIGHT), text("replay.piece")),
                new Hint(List.of(Key.of('['), Key.of(']')), text("replay.leap", LEAP)),
                new Hint(List.of(Key.of(','), Key.of('.')), text("replay.frame")),
                new Hint(List.of(Key.UP, Key.DOWN), text("replay.speed")),
                new Hint(Key.ENTER, text("replay.take-over")),
                new Hint(Key.of('v'), text("review.open"))));
        if (Fumen.canHold(playback.round().state().board())) {
            hints.add(new Hint(Key.of('f'), text("replay.fumen")));
        }
        hints.add(new Hint(Key.ESCAPE, text("hint.back")));
        return hints;
    }

    @Override
    void tap(Key key) {
        long now = context.now;
        GameState state = playback.round().state();
        switch (key.name()) {
            case "Space", "P" -> toggle();
            case "Left" -> playback.seekPiece(state.pieces() - 1, now);
            case "Right" -> playback.seekPiece(state.pieces() + 1, now);
            case "[", "PageUp" -> playback.seekPiece(state.pieces() - LEAP, now);
            case "]", "PageDown" -> playback.seekPiece(state.pieces() + LEAP, now);
            case "Home", "R" -> playback.seekFraction(0, now);
            case "End" -> playback.seekFraction(1, now);
            case "," -> playback.stepFrames(-1, now);
            case "." -> playback.stepFrames(1, now);
            case "Up", "+", "=" -> playback.changeSpeed(1, now);
            case "Down", "-" -> playback.changeSpeed(-1, now);
            case "Enter", "T" -> Games.takeOver(context, playback, tags);
            case "V" -> review();
            case "F" -> showFumen(state);
            case "Esc", "Q" -> context.back();
            default -> {}
        }
    }

    @Override
    void repeat(Key key) {
        if (",.[]".contains(key.name())) {
            tap(key);
        } else {
            super.repeat(key);
        }
    }

    @Override
    void handle(Gesture gesture) {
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
