package tetris.core.format;

import java.util.List;
import java.util.Locale;
import tetris.core.Handling;
import tetris.core.Input;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;
import tetris.core.text.Names;

/** The short spellings of inputs and landings in a replay. Readers throw {@link IllegalArgumentException}. */
final class ReplayTokens {
    private static final String LETTERS = "LRCAFSDH";
    private static final List<Button> BUTTONS = List.of(
            Button.LEFT,
            Button.RIGHT,
            Button.CW,
            Button.CCW,
            Button.HALF_TURN,
            Button.SOFT_DROP,
            Button.HARD_DROP,
            Button.HOLD);
    private static final String HOLD_USED = "^";
    private static final String ABANDON = "!";
    private static final String TAKE_OVER = "&";

    private ReplayTokens() {}

    static String write(Input input) {
        if (input instanceof Input.Ticks ticks) {
            return Long.toString(ticks.count());
        } else if (input instanceof Input.Tap tap) {
            return letter(tap.button());
        } else if (input instanceof Input.Press press) {
            return "+" + letter(press.button());
        } else if (input instanceof Input.Release release) {
            return "-" + letter(release.button());
        } else if (input instanceof Input.Slide slide) {
            return "*" + letter(slide.button());
        } else if (input instanceof Input.ChangeHandling change) {
            return "=" + write(change.handling());
        } else if (input instanceof Input.Garbage garbage) {
            return "#" + GarbageText.write(garbage);
        } else if (input instanceof Input.LateGarbage late) {
            return "#" + GarbageText.write(late.attack()) + "+" + late.lag();
        } else if (input instanceof Input.Drift drift) {
            return "~" + drift.columns() + "," + drift.rows() + (drift.soft() ? letter(Button.SOFT_DROP) : "");
        } else if (input instanceof Input.TakeOver) {
            return TAKE_OVER;
        } else if (input instanceof Input.Abandon) {
            return ABANDON;
        } else if (input instanceof Input.Place place) {
            return "@" + write(place.placement());
        }
        throw new IllegalStateException("no replay spelling for " + input);
    }

    static Input input(String token, Rules rules) {
        if (token.equals(ABANDON)) {
            return Input.abandon();
        } else if (token.equals(TAKE_OVER)) {
            return Input.takeOver();
        }
        return switch (token.charAt(0)) {
            case '+' -> Input.press(button(token.substring(1)));
            case '-' -> Input.release(button(token.substring(1)));
            case '*' -> Input.slide(button(token.substring(1)));
            case '=' -> Input.handling(handling(token.substring(1)));
            case '#' -> garbage(token.substring(1), rules);
            case '~' -> drift(token.substring(1));
            case '@' -> Input.place(placement(token.substring(1), rules));
            default ->
                Character.isDigit(token.charAt(0)) ? Input.ticks(Long.parseLong(token)) : Input.tap(button(token));
        };
    }

    static String write(Replay.Landing landing, long previousTick) {
        return (landing.tick() - previousTick) + ":" + (landing.held() ? HOLD_USED : "") + write(landing.placement());
    }

    static Replay.Landing landing(String token, long previousTick, Rules rules) {
        int colon = token.indexOf(':');
        long tick = previousTick + Long.parseLong(token.substring(0, Math.max(colon, 0)));
        require(tick >= previousTick);
        boolean holdUsed = token.startsWith(HOLD_USED, colon + 1);
        return new Replay.Landing(tick, placement(token.substring(colon + (holdUsed ? 2 : 1)), rules), holdUsed);
    }

    private static Input garbage(String token, Rules rules) {
        String[] parts = token.split("\\+", 2);
        Input.Garbage attack = GarbageText.parse(parts[0]);
        attack.checkFits(rules.field());
        return parts.length == 1 ? attack : new Input.LateGarbage(attack, Integer.parseInt(parts[1]));
    }

    private static Input drift(String token) {
        boolean soft = token.toUpperCase(Locale.ROOT).endsWith(letter(Button.SOFT_DROP));
        String[] parts = token.substring(0, token.length() - (soft ? 1 : 0)).split(",", -1);
        require(parts.length == 2);
        return new Input.Drift(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), soft);
    }

    private static String write(Handling handling) {
        return handling.das() + "," + handling.arr() + "," + handling.sdf() + "," + handling.dasCut() + ","
                + handling.switchCancelsDas() + "," + Names.of(handling.initial()) + "," + handling.entryDelay();
    }

    private static Handling handling(String token) {
        String[] parts = token.split(",", -1);
        require(parts.length == 7);
        return new Handling(
                Integer.parseInt(parts[0]),
                Integer.parseInt(parts[1]),
                Integer.parseInt(parts[2]),
                Integer.parseInt(parts[3]),
                Names.yesOrNo(parts[4]).orElseThrow(IllegalArgumentException::new),
                Names.constant(Handling.Initial.class, parts[5]).orElseThrow(IllegalArgumentException::new),
                Integer.parseInt(parts[6]));
    }

    private static String write(Placement piece) {
        String spin = piece.spin() == Spin.NONE ? "" : "," + Names.of(piece.spin());
        return piece.piece() + "" + piece.turn() + "," + piece.x() + "," + piece.y() + spin;
    }

    private static Placement placement(String token, Rules rules) {
        String[] parts = token.split(",", -1);
        require((parts.length == 3 || parts.length == 4) && parts[0].length() == 2);
        Spin spin = parts.length == 3
                ? Spin.NONE
                : Names.constant(Spin.class, parts[3]).orElseThrow(IllegalArgumentException::new);
        return new Placement(
                rules.piece(parts[0].charAt(0)),
                parts[0].charAt(1) - '0',
                Byte.parseByte(parts[1]),
                Short.parseShort(parts[2]),
                spin);
    }

    private static String letter(Button button) {
        return String.valueOf(LETTERS.charAt(BUTTONS.indexOf(button)));
    }

    private static Button button(String letter) {
        int index = LETTERS.indexOf(letter.toUpperCase(Locale.ROOT));
        require(letter.length() == 1 && index >= 0);
        return BUTTONS.get(index);
    }

    private static void require(boolean readable) {
        if (!readable) {
            throw new IllegalArgumentException();
        }
    }
}
