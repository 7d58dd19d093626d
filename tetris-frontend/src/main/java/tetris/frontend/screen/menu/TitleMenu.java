package tetris.frontend.screen.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.present.Tiles;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.game.GameLauncher;
import tetris.frontend.screen.settings.KeysMenu;
import tetris.frontend.screen.settings.SettingsMenu;
import tetris.frontend.view.Hint;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Row;

/** The first screen. Its first row goes on with, or starts again, the last game played, and the modes follow. */
public final class TitleMenu extends Menu {
    private static final List<String> LOGO = List.of(
            "ZZZ.LLL.OOO.SS..I..TT",
            ".Z..L....O..S.S.I.T..",
            ".Z..LL...O..SS..I..T.",
            ".Z..L....O..S.S.I...T",
            ".Z..LLL..O..S.S.I.TT.");

    private static final List<String> PLAY_ICON = List.of("I..", "II.", "III", "II.", "I..");
    private static final List<Mode> MODES = List.of(Mode.values());

    private final PlayedGames played;
    private Plan last;
    private GameChooser chooser;
    private List<GameRecord> saved = List.of();
    private boolean wasShown;

    public TitleMenu(Context context) {
        super(context);
        played = new PlayedGames(context.store.replays());
        last = context.store.lastGame();
        chooser = new GameChooser(context, played, last);
    }

    @Override
    protected void show() {
        saved = context.store.saves().list();
        if (wasShown) {
            last = context.store.lastGame();
            chooser = new GameChooser(context, played, last);
        }
        wasShown = true;
        played.refresh();
    }

    @Override
    protected void advance() {
        played.poll();
    }

    @Override
    protected boolean isTitle() {
        return true;
    }

    @Override
    protected String title() {
        return text("title");
    }

    @Override
    protected Optional<Picture> poster() {
        return Optional.of(Tiles.poster(LOGO, look()));
    }

    @Override
    protected MenuView.Layout layout() {
        return MenuView.Layout.BANNERS;
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        if (!saved.isEmpty()) {
            GameRecord game = saved.get(0);
            Item item = Item.action(
                    List.of(text("menu.continue"), GameTitle.of(context.texts(), game)),
                    () -> SavedGamesMenu.resume(context, game));
            items.add(banner(item, "", SavedGamesMenu.progress(context, game), PLAY_ICON));
        }
        Item play = Item.action(List.of(text("menu.play"), GameTitle.of(context.texts(), last)), () -> {
            select(0);
            context.open(GameLauncher.opening(context, last));
        });
        items.add(banner(play, "", text("help.menu.play"), PLAY_ICON));
        MODES.forEach(mode -> items.add(modeItem(mode)));
        items.add(Item.action(
                List.of(
                        text("menu.choose"),
                        GameTitle.ofRules(context.texts(), chooser.rules().name())),
                this::openPlayMenu));
        if (!saved.isEmpty()) {
            items.add(Item.action(text("menu.saved"), () -> context.open(new SavedGamesMenu(context))));
        }
        items.add(Item.action(text("network.title"), () -> context.open(new NetworkMenu(context, chooser))));
        items.add(Item.action(text("drill.title"), () -> context.open(new DrillsMenu(context))));
        items.add(Item.action(text("progress.title"), () -> context.open(new ProgressMenu(context, played))));
        items.add(Item.action(text("menu.scores"), () -> context.open(new ScoresMenu(context, played))));
        items.add(Item.action(text("menu.replays"), () -> context.open(new ReplaysMenu(context, played))));
        items.add(Item.action(text("menu.settings"), () -> context.open(new SettingsMenu(context))));
        items.add(Item.action(text("menu.keys"), () -> context.open(KeysMenu.forDevice(context))));
        items.add(Item.action(text("menu.quit"), this::back));
        return items;
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        MODES.stream()
                .filter(mode -> digit(mode).equals(key.text()))
                .findFirst()
                .ifPresentOrElse(
                        mode -> handle(new Gesture.Click(firstModeRow() + MODES.indexOf(mode), 0)),
                        () -> super.tap(key, device));
    }

    @Override
    protected void act(MenuAction action) {
        int sideColumn = firstModeRow() + MODES.size();
        switch (action) {
            // Backing out of other menus with Esc must not overshoot and leave.
            case BACK -> select(items().size() - 1);
            case LEFT -> select(selected() < sideColumn ? selected() : 0);
            case RIGHT -> select(Math.max(selected(), sideColumn));
            case DELETE -> {
                if (isOnContinue()) {
                    SavedGamesMenu.askToDelete(context, saved.get(0));
                }
            }
            default -> super.act(action);
        }
    }

    @Override
    protected List<Hint> rowButtons() {
        return isOnContinue() ? List.of(hint("hint.delete", MenuAction.DELETE)) : List.of();
    }

    @Override
    protected List<Hint> otherHints() {
        return List.of(hint("menu.quit", MenuAction.QUIT));
    }

    private Item modeItem(Mode mode) {
        List<String> cells = new ArrayList<>(List.of(context.texts().get("mode", mode), goal(mode)));
        chooser.best(mode).ifPresent(best -> cells.add(text("play.best", best)));
        Item item = Item.action(cells, () -> {
            chooser.change(chooser.choices().withMode(mode));
            openPlayMenu();
        });
        return banner(item, digit(mode), context.texts().get("help.mode", mode), icon(mode));
    }

    private Item banner(Item item, String key, String about, List<String> icon) {
        return item.withHelp(about).with(new Row.Banner(key, about, Tiles.poster(icon, look())));
    }

    private String goal(Mode mode) {
        if (mode == Mode.VERSUS) {
            return GameTitle.ofOpponent(context.texts(), chooser.choices().opponent());
        }
        return mode.lengths().size() > 1 ? chooser.goal(chooser.choices().lines(mode)) : "";
    }

    /** The cursor goes back to the top once a game starts, so that Enter plays that game again. */
    private void openPlayMenu() {
        context.open(new PlayMenu(context, chooser, played, () -> select(0)));
    }

    private boolean isOnContinue() {
        return !saved.isEmpty() && selected() == 0;
    }

    private int firstModeRow() {
        return saved.isEmpty() ? 1 : 2;
    }

    private static String digit(Mode mode) {
        return Integer.toString(MODES.indexOf(mode) + 1);
    }

    private static List<String> icon(Mode mode) {
        return switch (mode) {
            case MARATHON -> List.of("....T", "...TT", "..TTT", ".TTTT", "TTTTT");
            case SPRINT -> List.of("O.O..", ".O.O.", "..O.O", ".O.O.", "O.O..");
            case ULTRA -> List.of("LLLLL", ".LLL.", "..L..", ".L.L.", "LLLLL");
            case DIG -> List.of("..S..", "..S..", "SS.SS", "S.SSS", "SSS.S");
            case VERSUS -> List.of("Z...Z", ".Z.Z.", "..Z..", "ZZ.ZZ", "ZZ.ZZ");
            case PRACTICE -> List.of(".JJJ.", "J...J", "J.J.J", "J...J", ".JJJ.");
        };
    }
}
