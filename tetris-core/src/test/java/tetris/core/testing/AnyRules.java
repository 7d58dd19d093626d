package tetris.core.testing;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tetris.core.rules.Rules;

/** Writes a random rule file that mixes the mechanisms freely, around the pieces of some game. */
public final class AnyRules {
    private static final String ODD_PIECES = """
            pieces = DMPUTW
            shapes.D = ## #/#
            shapes.M = #
            shapes.P = ##/#o/#. ###/.o# .#/o#/##
            shapes.U = #.#/#o# ##/o./## #o#/#.# ##/.o/##
            shapes.T = .#./###/... .#./.##/.#. .../###/.#. .#./##./.#.
            shapes.W = #../.../..# ..#/.../#..
            """;

    private final Random random;
    private final StringBuilder file = new StringBuilder();

    private AnyRules(Random random) {
        this.random = random;
    }

    /** Returns the rules that a seed stands for. */
    public static Rules of(long seed) {
        return Rules.parse("seed " + seed, file(seed));
    }

    public static String file(long seed) {
        AnyRules rules = new AnyRules(new Random(seed));
        String letters = rules.pieces();
        rules.field();
        rules.deal(letters);
        rules.controls();
        rules.timing();
        rules.scoring();
        return rules.file.toString();
    }

    private String pieces() {
        String donor = Games.rules(pick(Rules.names().toArray(String[]::new))).text();
        String source = random.nextInt(4) == 0 ? ODD_PIECES : donor;
        List<String> lines = source.lines()
                .filter(line -> line.matches("(pieces|shapes|kicks|turn\\.centre).*"))
                .toList();
        lines.forEach(line -> file.append(line).append('\n'));
        String letters = lines.get(0).substring("pieces = ".length());
        if (!source.contains("kicks") && random.nextBoolean()) {
            put("kicks." + letters, several(4, i -> between(-2, 2) + "," + between(-2, 2)));
        }
        put("turn.spins", pick("T", "none"));
        put("turn.immobile-spins", pick("none", "T", letters));
        put("turn.spin-upgrade", some("", "0", "R", "2", "L"));
        put("turn.push-from-wall", random.nextBoolean());
        return letters;
    }

    private void field() {
        int width = random.nextBoolean() ? between(4, 10) : random.nextBoolean() ? between(11, 63) : 64;
        int hidden = between(2, 6);
        put("field.width", width);
        put("field.height", between(5, 24));
        put("field.hidden", hidden);
        put("entry.column", width < 6 ? "centre" : pick("centre", "centre-right", "2", "any-from 2"));
        put("entry.row", between(-1, hidden - 2));
        put("entry.fall", pick("none", "one-row", "gravity"));
        put("entry.initial-actions", random.nextBoolean());
        put("field.hidden-cells-vanish", random.nextInt(4) == 0);
        put("entry.release-cancels", random.nextBoolean());
        put("entry.clutch", random.nextBoolean());
        put("endings", some("", "block-out", "lock-out", "partial-lock-out", "no-fall", "top-row"));
    }

    private void deal(String letters) {
        switch (put("deal", pick("uniform", "by-shape", "bag", "history", "reroll"))) {
            case "history" -> {
                put("deal.history", "T".repeat(between(1, 12)));
                put("deal.rolls", between(1, 6));
            }
            case "reroll" -> put("deal.ids", repeat(letters.length(), i -> "" + between(0, 255)));
            default -> {}
        }
        put("deal.first", pick("none", "none", "T", letters));
        put("deal.any-turn", random.nextBoolean());
        put("deal.colours", between(0, 8));
        put("deal.previews", between(0, 12));
    }

    private void controls() {
        put("buttons", some("left right", "cw", "cw", "ccw", "180", "soft", "soft", "hard", "hard", "hold", "hold"));
        put("ghost", pick("yes", "no", "below 3"));
        put("shift.before-turn", random.nextBoolean());
        String shift = put("shift", pick("player", "player", "charging", "sticky"));
        if (!shift.equals("player")) {
            put("shift.delay", frames(0, 16));
            put("shift.interval", frames(0, 6));
        }
        if (shift.equals("charging")) {
            put("shift.flash", frames(0, 5));
        }
        switch (put("soft-drop", pick("faster", "repeat", "pulse", "at-least"))) {
            case "pulse" -> put("soft-drop.interval", frames(1, 4));
            case "at-least" -> put("soft-drop.speed", speed());
            default -> {}
        }
        put("soft-drop.locks", random.nextBoolean());
    }

    private void timing() {
        put("frame-rate", pick("none", "none", "60", "50.007"));
        put("gravity", several(3, i -> 2 * i + ":" + speed()));
        put("gravity.opening", pick("0", frames(1, 60)));
        growth("gravity");
        String lock = put("lock", pick("on-fall", "step-reset", "move-reset"));
        if (!lock.equals("on-fall")) {
            put("lock.delay", several(3, i -> 3 * i + ":" + frames(1, 40)));
        }
        if (lock.equals("move-reset")) {
            put("lock.moves", between(1, 20));
        }
        put("entry.delay", pick("0", several(3, i -> 3 * i + ":" + frames(0, 12))));
        put("clear.delay", pick("0", frames(1, 20)));
        for (String key : List.of("entry.delay-by-level", "clear.delay-by-level", "clear.delay-by-rows")) {
            put(key, pick("0", "0", several(3, i -> 2 * i + ":" + frames(0, 12))));
        }
        put("clear.beat", pick("0", frames(1, 5)));
        put("clear.height-delay-first", random.nextBoolean());
        put("garbage.wait", frames(0, 30));
        put("garbage.cap", between(1, 10));
        put("garbage.opener", pick("0", "" + between(1, 20)));
        put("garbage.new-hole-between", between(0, 100));
        put("garbage.new-hole-within", between(0, 100));
    }

    private void scoring() {
        put("level.start", between(0, 2) + ".." + between(2, 6));
        String level = put("level", pick("fixed", "by-lines", "by-score", "by-pieces"));
        if (!level.equals("fixed")) {
            put("level.every", between(1, 12));
        }
        if (level.equals("by-pieces")) {
            put("level.last", between(7, 40));
        }
        if (put("points", pick("listed", "compound")).equals("listed")) {
            for (String key : List.of("plain", "mini", "spin", "perfect", "perfect-back-to-back")) {
                put("points." + key, several(4, i -> i + ":" + between(0, 50)));
            }
            put("points.combo", between(0, 9));
            put("points.back-to-back-percent", between(0, 300));
            put("points.times", pick("one", "level", "new-level-plus-one"));
        }
        put("points.soft-drop", between(0, 2));
        put("points.hard-drop", between(0, 2));
        put("points.push-down", random.nextBoolean());
        put("points.push-down-bcd", random.nextBoolean());
        put("points.cap", pick("none", "" + between(1, 500)));
        if (!put("grades", pick("none", "0:C 20:B 90:A")).equals("none")) {
            put("grades.checkpoints", pick("none", "3,10,20s", "3,0,9s 5,30,1000f"));
        }
        for (String key : List.of("plain", "mini", "spin", "combo")) {
            put("attack." + key, several(4, i -> i + ":" + between(0, 3)));
        }
        put("attack.back-to-back", between(0, 2));
        put("attack.perfect", between(0, 10));
        put("attack.combo-percent", pick("0", "" + between(1, 100)));
        put("attack.surge-from", between(0, 2));
        put("attack.garbage-clear", between(0, 2));
        for (String key :
                List.of("combo-minimum", "back-to-back-chaining", "perfect-separate", "perfect-is-difficult")) {
            put("attack." + key, random.nextBoolean());
        }
        growth("attack");
    }

    private void growth(String of) {
        put(of + ".growth", pick("0", "0", "0.0035", "" + between(1, 100)));
        put(of + ".margin", frames(0, 200));
    }

    private String speed() {
        return pick(
                frames(1, 50),
                Math.max(1, between(0, 700)) + "/256G",
                between(1, 900) + "." + between(0, 99) + "ms",
                "20G");
    }

    private String frames(int least, int most) {
        return between(least, most) + "f";
    }

    private String some(String always, String... optional) {
        String chosen = always + " " + repeat(optional.length, i -> random.nextBoolean() ? optional[i] : "");
        return chosen.isBlank() ? "none" : chosen;
    }

    private String several(int most, IntFunction<String> item) {
        return repeat(between(1, most), item);
    }

    private static String repeat(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(" "));
    }

    private int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String put(String key, Object value) {
        file.append(key).append(" = ").append(value).append('\n');
        return value.toString();
    }
}
