package tetris.core;

import tetris.core.rules.Button;
import tetris.core.rules.Ending;
import tetris.core.rules.Piece;
import tetris.core.search.Placement;

/** Brings pieces onto the field, from the queue or from hold, with their initial actions. */
final class Entering {
    private Entering() {}

    /** Keeps a turn or hold that is pressed between pieces. The last turn wins. */
    static void remember(Game game, int buttons) {
        if (game.terms.initial != Handling.Initial.OFF) {
            if (Buttons.any(buttons, Buttons.TURNS)) {
                game.early = Buttons.without(game.early, Buttons.TURNS);
            }
            game.early = Buttons.with(game.early, buttons & (Buttons.TURNS | Buttons.HOLD));
        }
    }

    /** Takes back a buffered rotation or hold whose button is released, where the rules need it to stay down. */
    static void release(Game game, int button) {
        if (game.terms.rules.entry().releaseCancels()) {
            game.early = Buttons.without(game.early, button);
        }
    }

    static void next(Game game) {
        Promoting.beforeEntry(game);
        game.supply = game.supply.advanced(game.terms.setup);
        int held = game.terms.initial == Handling.Initial.HELD ? game.held : 0;
        int early = game.early;
        game.early = 0;
        if (Buttons.any(early | held, Buttons.HOLD)) {
            swap(game);
        }
        enter(game, Buttons.any(early, Buttons.TURNS) ? early : held);
    }

    static boolean canHold(Game game) {
        return game.active && !game.supply.holdUsed() && Buttons.any(game.terms.buttons, Buttons.HOLD);
    }

    /** Swaps the piece in play, if it may be. A turn among {@code held} is the initial turn of the one that comes in. */
    static void hold(Game game, int held) {
        if (canHold(game)) {
            swap(game);
            enter(game, game.terms.initial == Handling.Initial.OFF ? 0 : held);
        }
    }

    private static void swap(Game game) {
        game.emit(new Event.Held(game.time, game.supply.current()));
        game.supply = game.supply.swapped(game.terms.setup);
    }

    private static void enter(Game game, int buttons) {
        Dealt dealt = game.supply.current();
        Piece piece = dealt.piece();
        game.piece = dealt.entry(game.terms.rules);
        if (Buttons.any(buttons, Buttons.TURNS)) {
            Button turn = Buttons.first(buttons & Buttons.TURNS);
            Placement turned = new Placement(piece, piece.turnAfter(dealt.turn(), turn), dealt.x(), game.piece.y());
            game.piece = game.position.fits(turned) ? turned : game.piece;
        }
        game.emit(new Event.Entered(game.time, game.piece));
        if (!game.position.fits(game.piece) && game.terms.rules.endings().contains(Ending.BLOCK_OUT)) {
            game.end(Ending.BLOCK_OUT);
            return;
        }
        game.active = true;
        Falling.begin(game);
        Shifting.cut(game);
        if (!game.terms.framed) {
            Shifting.repeat(game);
        }
    }
}
