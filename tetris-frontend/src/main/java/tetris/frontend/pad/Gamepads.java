package tetris.frontend.pad;

import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.PadStyle;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;

/** The gamepads that are plugged in, whose each is when two people play, and whether the player is holding one. */
public final class Gamepads {
    private final Map<InputDevice, Gamepad> plugged = new LinkedHashMap<>();

    /** Whose pad each is, before {@link Setting#SWAP_PADS}. */
    private final Map<Profile, InputDevice> owned = new EnumMap<>(Profile.class);

    private Optional<InputDevice> inHand = Optional.empty();

    /** Adds a pad, or replaces the one on that device, whose player stays. */
    public void plug(InputDevice device, Gamepad pad) {
        find(device).ifPresent(Gamepad::letGo);
        plugged.put(device, pad);
    }

    /** Releases a pad's buttons, and frees its player's place. */
    public void unplug(InputDevice device) {
        find(device).ifPresent(Gamepad::letGo);
        plugged.remove(device);
        owned.values().remove(device);
    }

    public Optional<Gamepad> find(InputDevice device) {
        return Optional.ofNullable(plugged.get(device));
    }

    public Collection<Gamepad> all() {
        return List.copyOf(plugged.values());
    }

    /**
     * Notes that a key or a button was pressed on a device. A pad that is nobody's goes to the first player who has none.
     * So a pad that lies unused takes nobody's place.
     */
    public void noteUse(InputDevice device) {
        inHand = Optional.of(device);
        for (Profile player : Profile.sharing()) {
            if (plugged.containsKey(device) && !owned.containsValue(device)) {
                owned.putIfAbsent(player, device);
            }
        }
    }

    /** Returns the style of the pad that was pressed last, unless the keyboard or the mouse has been used since. */
    public Optional<PadStyle> inHand() {
        return inHand.flatMap(this::find).map(Gamepad::style);
    }

    /** Returns the pad of one of two people at this machine. */
    public Optional<InputDevice> of(Profile player, Settings settings) {
        boolean first = (player == Profile.PLAYER_2) == settings.get(Setting.SWAP_PADS);
        return Optional.ofNullable(owned.get(first ? Profile.PLAYER_1 : Profile.PLAYER_2));
    }
}
