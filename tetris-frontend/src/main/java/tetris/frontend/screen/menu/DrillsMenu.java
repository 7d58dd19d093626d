package tetris.frontend.screen.menu;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.drill.DeckDrill;
import tetris.frontend.drill.Drill;
import tetris.frontend.drill.DrillCatalog;
import tetris.frontend.drill.DrillFamily;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.game.DrillScreen;

/** The drills, in groups, each with its success rate. Left and right choose a mirror or a size. */
final class DrillsMenu extends Menu {
    private List<DrillFamily> families = List.of();
    private DrillResults results = DrillResults.NONE;

    /** The chosen variant of each family, by the name of its first. */
    private final Map<String, Integer> chosen = new HashMap<>();

    /** How many cards of the player's mistakes are due. */
    private int due;

    DrillsMenu(Context context) {
        super(context);
    }

    @Override
    protected void show() {
        families = new DrillCatalog(context.store.drills().files(), context.texts()).families();
        results = context.store.drills().results();
        due = context.store
                .deck()
                .load()
                .due(context.world.calendar().instant())
                .size();
    }

    @Override
    protected String title() {
        return text("drill.title");
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        List<DrillFamily.Group> groups = new ArrayList<>(List.of(DrillFamily.Group.values()));
        // Cards that are due must not wait out of sight, so the last group then comes first.
        Collections.rotate(groups, due > 0 ? 1 : 0);
        for (DrillFamily.Group group : groups) {
            List<Item> rows = families.stream()
                    .filter(family -> family.group() == group)
                    .map(this::item)
                    .toList();
            if (!rows.isEmpty()) {
                items.add(Item.heading(context.texts().get("drill.group", group)));
                items.addAll(rows);
            }
        }
        return items;
    }

    @Override
    protected Optional<String> chooseHint() {
        return Optional.of(text("drill.start"));
    }

    private Item item(DrillFamily family) {
        List<DrillFamily.Variant> variants = family.variants();
        String key = variants.get(0).drill().name();
        int index = chosen.getOrDefault(key, 0);
        Drill drill = variants.get(index).drill();
        if (drill instanceof DeckDrill) {
            return Item.action(
                            List.of(family.title(), due == 0 ? "" : text("mistakes.count", due)),
                            () -> context.open(new DeckMenu(context)))
                    .withHelp(drill.about(context.texts()));
        }
        String rate = results.of(drill.name()).rate(context.texts());
        String label = variants.get(index).label();
        Item item = variants.size() == 1
                ? Item.action(List.of(family.title(), rate), () -> {})
                : Item.value(
                        family.title(),
                        rate.isEmpty() ? label : label + " · " + rate,
                        step -> chosen.put(key, Math.floorMod(index + step, variants.size())));
        return item.onChoose(() -> DrillScreen.open(context, drill)).withHelp(drill.about(context.texts()));
    }
}
