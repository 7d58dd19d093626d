package tetris.frontend.screen;

import java.util.List;
import java.util.Optional;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.settings.Profile;
import tetris.frontend.text.Texts;

/** Finds the player's bindings that cannot work. */
public final class KeyWarnings {
    private KeyWarnings() {}

    /** Returns a warning if an action is bound to a key that this keyboard cannot send. */
    public static Optional<String> deadKey(Context context, Profile profile, Action action) {
        Texts texts = context.texts();
        return context.settings().get(profile.keys(action)).stream()
                .filter(key -> !Keymap.canSend(key, context.releasesReported))
                .findFirst()
                .map(key -> texts.get("keys.dead", key.label(), texts.get("action", action)));
    }

    /** Returns a warning if one of an action's keys is also another's, or that of the other person at the keyboard. */
    public static Optional<String> conflict(Context context, Profile profile, Action action) {
        Texts texts = context.texts();
        for (Key key : context.settings().get(profile.keys(action))) {
            for (Profile owner : profile == Profile.SOLO ? List.of(profile) : Profile.sharing()) {
                for (Action other : owner.actions()) {
                    if ((owner != profile || other != action)
                            && context.settings().get(owner.keys(other)).contains(key)) {
                        String label = texts.get("action", other);
                        String whose = owner == profile ? label : texts.get("game", texts.get("profile", owner), label);
                        return Optional.of(texts.get("keys.conflict", key.label(), whose));
                    }
                }
            }
        }
        return Optional.empty();
    }
}
