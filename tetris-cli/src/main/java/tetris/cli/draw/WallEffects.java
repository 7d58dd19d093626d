package tetris.cli.draw;

import java.util.Optional;
import tetris.cli.draw.Brush.Scale;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Well;

/** The effects that a terminal shows on a well's walls, where they cover nothing. */
record WallEffects(Brush brush, Well well) {
    /** Returns the walls' ink. It shows danger, or else the latest big clear, or else the game's stage. */
    Ink ink() {
        Optional<Effect> shown = danger().or(() -> well.effects().stream()
                .filter(effect -> effect.kind().isFlash())
                .reduce((older, newer) -> newer)
                .or(() -> first(Effect.Kind.COMBO)));
        return shown.map(effect -> Ink.of(effect.colour()).with(Ink.Weight.BOLD))
                .or(() -> brush.look()
                        .flair()
                        .backdrop(well.stage())
                        .filter(colour -> well.stage() > 0)
                        .map(Ink::of))
                .orElseGet(brush::frameInk);
    }

    /**
     * Points at the rows that cleared, and marks the top in danger. These show without colour too.
     *
     * @param floor the line under the field
     * @param right the column of the right wall; the left one's is 0
     */
    void mark(Canvas canvas, int floor, int right, Scale scale) {
        for (Effect effect : well.effects()) {
            if (effect.kind() == Effect.Kind.SPARKS) {
                for (int y : effect.rows()) {
                    canvas.text(0, floor - scale.rows(y + 1), "›", Inks.BOLD);
                    canvas.text(right, floor - scale.rows(y + 1), "‹", Inks.BOLD);
                }
            }
        }
        if (danger().isPresent()) {
            canvas.text(0, floor - scale.rows(well.height()), "!", ink().with(Ink.Weight.INVERSE));
            canvas.text(right, floor - scale.rows(well.height()), "!", ink().with(Ink.Weight.INVERSE));
        }
    }

    private Optional<Effect> danger() {
        return first(Effect.Kind.DANGER).filter(danger -> danger.progress() >= 0.5);
    }

    private Optional<Effect> first(Effect.Kind kind) {
        return well.effects().stream().filter(effect -> effect.kind() == kind).findFirst();
    }
}
