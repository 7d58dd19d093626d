package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tetris.core.search.Placement;
import tetris.frontend.drill.Attempt;
import tetris.frontend.drill.Judgement;
import tetris.frontend.present.Advice;
import tetris.frontend.present.DrillWell;
import tetris.frontend.present.Effects;
import tetris.frontend.present.GameViewBuilder;
import tetris.frontend.screen.Context;
import tetris.frontend.view.GameView;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Tone;
import tetris.frontend.view.View;
import tetris.frontend.view.Well;

/** How a {@link DrillScreen} appears: its well, with the outline, the task or a hint, and the last verdict. */
final class DrillDisplay {
    /** How long a verdict lies across the field. Play goes on under it. */
    private static final long BANNER = TimeUnit.MILLISECONDS.toNanos(600);

    private final DrillScreen screen;
    private final Context context;
    private final Effects effects;
    private boolean showsOutline = true;
    private Judgement last = Judgement.UNDECIDED;
    private long announcedAt;

    DrillDisplay(DrillScreen screen, Effects effects) {
        this.screen = screen;
        this.effects = effects;
        context = screen.context;
    }

    /** Returns the drill, perhaps under a menu. */
    View view(Optional<MenuView> dialog) {
        DrillPlay play = screen.play();
        Optional<CompletableFuture<Optional<Placement>>> hint = screen.hint().filter(CompletableFuture::isDone);
        Optional<Advice> advice = hint.flatMap(CompletableFuture::join)
                .map(move -> Advice.toReach(
                        play.attempt.hintHeading(play.played(), context.texts()), move, play.state(), context.texts()));
        String task = screen.isDealing()
                ? screen.text("drill.dealing")
                : hint.isPresent() ? screen.text("drill.no-way") : play.attempt.task(play.played(), context.texts());
        GameViewBuilder builder = new GameViewBuilder(
                        context.viewOptions(screen.look()), play.session.round(), play.session.tags())
                .withAdvice(advice)
                .withEffects(effects, context.now);
        advice.flatMap(shown -> play.attempt.wrongMove(play.played())).ifPresent(builder::withPlayed);
        Well well = builder.wells().get(0);
        DrillWell drill = new DrillWell(
                screen.run.drill.title(context.texts()),
                showsOutline || play.attempt.needsOutline() ? play.attempt.outline(play.played()) : List.of(),
                advice.map(given -> new Panel.Callout(given.lines(), Tone.PLAIN))
                        .orElseGet(() -> DrillWell.prose(task, Tone.PLAIN)),
                DrillWell.prose(remark(), tone()),
                Optional.of(screen.run.record()).filter(record -> play.attempt.isJudged()),
                banner().filter(shown -> dialog.isEmpty()));
        return new GameView(
                screen.text("title"),
                List.of(drill.applyTo(well, play.state(), context.viewOptions(screen.look()))),
                dialog,
                screen.hints(),
                Optional.empty(),
                Optional.empty());
    }

    /** Shows a verdict's reason beside the field. */
    void showRemark(Judgement verdict) {
        last = verdict;
    }

    /** Shows its reason too, and for a moment the verdict itself across the field. */
    void announce(Judgement verdict) {
        last = verdict;
        announcedAt = context.now;
    }

    String remark() {
        return last.why().apply(context.texts());
    }

    /** Returns when the banner goes, if one is shown. */
    Optional<Long> bannerEnd() {
        return banner().map(shown -> announcedAt + BANNER);
    }

    /** Returns the label of what would show or hide the outline, if there is one that can be hidden. */
    Optional<String> outlineLabel() {
        Attempt attempt = screen.play().attempt;
        return Optional.of(screen.text(showsOutline ? "drill.hide-outline" : "drill.show-outline"))
                .filter(label ->
                        !attempt.needsOutline() && !attempt.outline(List.of()).isEmpty());
    }

    void toggleOutline() {
        showsOutline = !showsOutline;
    }

    /** A drill of single pieces, which needs its outline, has none: it would always lie across the field. */
    private Optional<Well.Banner> banner() {
        boolean shown = last.kind() != Judgement.Kind.UNDECIDED
                && context.now < announcedAt + BANNER
                && !screen.play().attempt.needsOutline();
        return shown
                ? Optional.of(new Well.Banner(context.texts().get("drill.verdict", last.kind()), tone()))
                : Optional.empty();
    }

    private Tone tone() {
        return switch (last.kind()) {
            case FAILURE -> Tone.BAD;
            case SUCCESS -> Tone.GOOD;
            case UNDECIDED -> Tone.PLAIN;
        };
    }
}
