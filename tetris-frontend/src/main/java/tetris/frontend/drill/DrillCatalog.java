package tetris.frontend.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tetris.frontend.drill.DrillFamily.Group;
import tetris.frontend.drill.DrillFamily.Variant;
import tetris.frontend.text.Texts;

/** All the drills that a player has: the built-in ones, and then their own files. */
public final class DrillCatalog {
    private static final List<String> OPENERS = List.of(
            "tki", "dt-cannon", "mko", "pco", "albatross", "hachispin", "pelican", "stickspin", "number-one", "ajanba");

    private final Texts texts;
    private final List<DrillFamily> families = new ArrayList<>();

    public DrillCatalog(List<DrillFile> own, Texts texts) {
        this.texts = texts;
        OPENERS.forEach(name -> addWithMirror(Group.OPENERS, name));
        addPerfectClears();
        addWithMirror(Group.SPINS, "t-spin-double");
        addWithMirror(Group.SPINS, "t-spin-triple");
        addSpins("s", "s");
        addSpins("z", "s");
        addSpins("l", "l");
        addSpins("j", "l");
        addWithMirror(Group.SPINS, "i-spin");
        Drill finesse = new FinesseDrill();
        families.add(DrillFamily.of(Group.FINESSE, finesse.title(texts), finesse));
        families.add(DrillFamily.of(Group.YOURS, DeckDrill.UNDEALT.title(texts), DeckDrill.UNDEALT));
        for (DrillFile file : own) {
            Drill drill = new FileDrill(withFreeName(file));
            families.add(DrillFamily.of(Group.YOURS, drill.name(), drill));
        }
    }

    /** Returns the families, group by group. */
    public List<DrillFamily> families() {
        return List.copyOf(families);
    }

    public List<Drill> drills() {
        return families.stream()
                .flatMap(family -> family.variants().stream().map(Variant::drill))
                .toList();
    }

    /** Returns the drill with a name, in any letter case. */
    public Optional<Drill> find(String name) {
        return drills().stream()
                .filter(drill -> drill.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Returns the drill of a file from anywhere, under a name that gives it results of its own. */
    public Drill drillOf(DrillFile file) {
        return find(file.name())
                .filter(listed -> listed.asFile().equals(Optional.of(file)))
                .orElseGet(() -> new FileDrill(withFreeName(file)));
    }

    /** A name that is taken gets a number, so that no two drills share their results. */
    private DrillFile withFreeName(DrillFile file) {
        String name = file.name();
        for (int number = 2; find(name).isPresent(); number++) {
            name = DrillFile.shortened(file.name(), " (" + number + ")");
        }
        return file.withName(name);
    }

    private void addWithMirror(Group group, String name) {
        Drill usual = new BundledDrill(name, name, false);
        Drill mirror = new BundledDrill(name + BundledDrill.MIRROR, name, true);
        families.add(new DrillFamily(
                group,
                usual.title(texts),
                List.of(new Variant(texts.get("drill.usual"), usual), new Variant(texts.get("drill.mirror"), mirror))));
    }

    private void addPerfectClears() {
        List<Variant> sizes = IntStream.rangeClosed(PerfectClearDrill.MIN_PIECES, PerfectClearDrill.MAX_PIECES)
                .mapToObj(pieces -> new Variant(texts.get("drill.pieces", pieces), new PerfectClearDrill(pieces)))
                .toList();
        families.add(new DrillFamily(Group.PERFECT_CLEARS, texts.get("clear.perfect"), sizes));
    }

    /** Adds a piece's double and triple. They are mirrored if their files are drawn for another piece. */
    private void addSpins(String piece, String drawnFor) {
        List<Variant> variants = Stream.of(2, 3)
                .map(rows -> {
                    String spin = rows == 2 ? "-spin-double" : "-spin-triple";
                    return new Variant(
                            texts.get("clear." + rows),
                            new BundledDrill(piece + spin, drawnFor + spin, !piece.equals(drawnFor)));
                })
                .toList();
        families.add(new DrillFamily(Group.SPINS, texts.get("clear.full", piece.toUpperCase(Locale.ROOT)), variants));
    }
}
