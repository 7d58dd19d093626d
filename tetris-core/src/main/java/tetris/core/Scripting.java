package tetris.core;

/** Plays the inputs that stand in for another program's clock, in an {@linkplain Origin#IMPORTED imported} game. */
final class Scripting {
    private Scripting() {}

    static void apply(MutableState game, Input.Scripted input) {
        if (!game.compiled.scripted) {
            throw new IllegalArgumentException("input: only an imported game takes scripted moves and late garbage");
        } else if (input instanceof Input.LateGarbage late) {
            GarbageRules.receive(game, late.attack(), late.lag());
        } else if (input instanceof Input.Drift drift) {
            if (game.active) {
                Shifting.drift(game, drift.columns());
                Falling.drift(game, drift.rows(), drift.soft());
            }
        } else {
            throw new IllegalStateException("unhandled input: " + input);
        }
    }

    /** Gives the game its own gravity and lock delay. The piece in play has all of its lock resets. */
    static void takeOver(MutableState game) {
        if (game.compiled.scripted) {
            game.compiled = new CompiledRules(game.compiled.setup, game.compiled.givenHandling, false);
            Falling.onTakeOver(game);
        }
    }
}
