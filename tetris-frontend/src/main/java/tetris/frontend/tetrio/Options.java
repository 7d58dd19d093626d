package tetris.frontend.tetrio;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import tetris.core.Goal;
import tetris.core.text.Messages;

/**
 * The options of one TETR.IO game, translated. A file lists only those that differ from TETR.IO's defaults. So every
 * option must be one that is read here or one that only changes the display; any other is a rule that we do not know.
 */
final class Options {
    private static final String VERSION = "19";

    /** These change nothing that the recorded keys do. */
    private static final Set<String> IGNORED = Set.of("""
            anchorseed bgmnoreset boardskin can_retry countdown countdown_count countdown_interval forfeit_time \
            fromretry fullinterval fulloffset gameid latencymode manual_allowed mission mission_type \
            neverstopbgm no_mission_sound noextrawidth noreplay nosiren nosound objective_result precountdown prestart \
            pro pro_alert pro_retry seed_random song stride username zoominto handling.irs handling.ihs""".split(" "));

    private static final Set<String> IGNORED_PREFIXES = Set.of("slot_", "display_", "minoskin.");

    /** A solo game has no attack, so these keys are 0 there. */
    private static final List<String> ATTACK_SOURCES =
            List.of("plain", "mini", "spin", "back-to-back", "surge-from", "garbage-clear", "perfect");

    final int seed;

    /** Whether S, Z and O are moved from the start of the first bag to its end. */
    final boolean noSzo;

    final Goal goal;
    final KeyHandling handling;

    /** The rules, as a rule file. */
    final String rules;

    private final Map<String, String> given;
    private final Set<String> read = new HashSet<>();

    /** Throws an {@link IllegalArgumentException} that names the version or the option that we do not know. */
    Options(Map<String, String> given) {
        this.given = given;
        if (!text("version", "").equals(VERSION)) {
            throw new IllegalArgumentException(
                    "it has version " + Messages.quoted(text("version", "")) + ", and only " + VERSION + " is known");
        }
        seed = Lehmer.state((long) number("seed", Double.NaN, -0x1p53, 0x1p53));
        noSzo = flag("no_szo", false);
        goal = goal();
        handling = handling();
        rules = rules();
        for (String name : given.keySet()) {
            if (!read.contains(name)
                    && !IGNORED.contains(name)
                    && IGNORED_PREFIXES.stream().noneMatch(name::startsWith)) {
                throw unknown(name);
            }
        }
    }

    private Goal goal() {
        return switch (text("objective_type", "none")) {
            case "none" -> Goal.ENDLESS;
            case "lines" -> new Goal.Lines(whole("objective_count", 40, 1, 10_000));
            default -> throw unknown("objective_type");
        };
    }

    private KeyHandling handling() {
        return new KeyHandling(
                number("handling.das", 10, 0, 60),
                number("handling.arr", 2, 0, 60),
                number("handling.dcd", 0, 0, 60),
                number("handling.sdf", 6, 1, KeyHandling.INSTANT_SDF),
                flag("handling.safelock", true),
                flag("handling.cancel", false),
                flag("handling.may20g", true));
    }

    private String rules() {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("base", "tetrio");
        keys.put("buttons", "left right cw ccw soft hard hold" + (flag("allow180", false) ? " 180" : ""));
        keys.put("deal.previews", whole("nextcount", 5, 0, 12));
        keys.put("entry.clutch", flag("clutch", true));
        keys.put("endings", "block-out" + (flag("nolockout", false) ? "" : " lock-out"));
        keys.put("gravity", decimal("g", 0.02) + "G");
        keys.put("gravity.growth", decimal("gincrease", 0));
        keys.put("gravity.margin", frames("gmargin", 0));
        keys.put("turn.immobile-spins", immobileSpins());
        keys.put("attack.back-to-back-chaining", flag("b2bchaining", false));
        keys.put("attack.surge-from", hasSurge() ? 4 : 0);
        keys.put("attack.garbage-clear", flag("garbagespecialbonus", false) ? 1 : 0);
        keys.put("attack.perfect", whole("allclear_garbage", 10, 0, 100));
        keys.put("attack.perfect-is-difficult", isPerfectDifficult());
        keys.put("attack.growth", decimal("garbageincrease", 0));
        keys.put("attack.margin", frames("garbagemargin", 0));
        keys.put("garbage.opener", whole("openerphase", 0, 0, 1000));
        keys.put("garbage.cap", whole("garbagecap", 8, 1, 40));
        keys.put("garbage.wait", frames("garbagespeed", 20));
        if (!flag("hasgarbage", false)) {
            ATTACK_SOURCES.forEach(source -> keys.put("attack." + source, 0));
            keys.put("attack.combo-minimum", false);
        }
        StringJoiner file = new StringJoiner("\n");
        keys.forEach((key, value) -> file.add(key + " = " + value));
        return file.toString();
    }

    private String immobileSpins() {
        return switch (text("spinbonuses", "T-spins")) {
            case "T-spins" -> "none";
            case "T-spins+" -> "T";
            case "all-mini" -> "IOLJSZ";
            case "all-mini+" -> "IOTLJSZ";
            default -> throw unknown("spinbonuses");
        };
    }

    private boolean hasSurge() {
        boolean charging = flag("b2bcharging", false);
        requireIf(charging, "b2bcharge_base", "3");
        return charging;
    }

    private boolean isPerfectDifficult() {
        boolean difficult = whole("allclear_b2b", 0, 0, 1) == 1;
        requireIf(difficult, "allclear_b2b_sends", "true");
        requireIf(difficult, "allclear_b2b_dupes", "false");
        return difficult;
    }

    /** Reads an option that matters only together with another, and of which we know one value. */
    private void requireIf(boolean matters, String name, String known) {
        if (!text(name, "").equals(known) && matters) {
            throw unknown(name);
        }
    }

    private String text(String name, String fallback) {
        read.add(name);
        return given.getOrDefault(name, fallback);
    }

    private boolean flag(String name, boolean fallback) {
        return switch (text(name, Boolean.toString(fallback))) {
            case "true" -> true;
            case "false" -> false;
            default -> throw unknown(name);
        };
    }

    private double number(String name, double fallback, double min, double max) {
        try {
            double value = Double.parseDouble(text(name, Double.toString(fallback)));
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException e) {
            // It is refused below, as a number out of range is.
        }
        throw unknown(name);
    }

    private int whole(String name, int fallback, int min, int max) {
        double value = number(name, fallback, min, max);
        if (value != Math.rint(value)) {
            throw unknown(name);
        }
        return (int) value;
    }

    private String decimal(String name, double fallback) {
        return BigDecimal.valueOf(number(name, fallback, 0, 100)).toPlainString();
    }

    /** The longest time that a rule can hold is 20,000 frames. */
    private String frames(String name, int fallback) {
        return whole(name, fallback, 0, 20_000) + "f";
    }

    private IllegalArgumentException unknown(String name) {
        return new IllegalArgumentException(
                given.containsKey(name)
                        ? "its rule " + Messages.quoted(name) + " = " + Messages.quoted(text(name, ""))
                                + " is not known"
                        : "it has no " + Messages.quoted(name));
    }
}
