package tetris.frontend.screen.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tetris.frontend.Participant;
import tetris.frontend.input.Gesture;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.TextField;
import tetris.frontend.store.ReplayNames;
import tetris.frontend.text.Numbers;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tone;

/** Every finished game, ranked or not, newest first. Here they are filtered, named, deleted and imported. */
final class ReplaysMenu extends GameListMenu {
    private ReplayFilter filter = ReplayFilter.NONE;
    private List<GameRecord> games = List.of();

    ReplaysMenu(Context context, PlayedGames played) {
        super(context, played);
    }

    @Override
    List<GameRecord> games() {
        return games;
    }

    @Override
    void reload() {
        games = filter.apply(listing());
    }

    @Override
    protected String title() {
        return isFiltered()
                ? text("replays.title", games.size(), listing().games().size())
                : text("menu.replays");
    }

    @Override
    protected List<String> paragraphs() {
        return games.isEmpty() && isFiltered() ? List.of(text("replays.no-match")) : super.paragraphs();
    }

    @Override
    protected List<String> columns() {
        return games.isEmpty()
                ? List.of()
                : Stream.of("play.rules", "filter.result", "panel.score", "panel.lines", "panel.time", "column.date")
                        .map(key -> text(key))
                        .toList();
    }

    @Override
    Item item(int index) {
        GameRecord game = games.get(index);
        String title = GameTitle.of(context.texts(), game);
        String name = listing().name(game);
        Item item = watching(
                List.of(
                        name.isEmpty() ? title : name,
                        game.isDamaged() ? text("replays.damaged") : result(game),
                        game.isDamaged() ? "-" : Long.toString(game.score()),
                        Long.toString(game.lines()),
                        Numbers.millis(game.time()),
                        Numbers.date(game.date())),
                game);
        return game.isDamaged()
                ? item.as(Row.Kind.WARNING).withHelp(text("replays.damage", game.file(), game.damage()))
                : item.with(new Row.Verdict(game.won() ? Tone.GOOD : game.lost() ? Tone.BAD : Tone.PLAIN))
                        .withHelp(text(
                                game.ranked() ? "replays.ranked" : "replays.unranked",
                                name.isEmpty() ? game.file() : title));
    }

    @Override
    protected List<Hint> filters() {
        if (listing().games().isEmpty()) {
            return List.of();
        }
        return List.of(
                filter(
                        "play.mode",
                        filter.mode().map(mode -> context.texts().get("mode", mode)),
                        MenuAction.FILTER_MODE),
                filter(
                        "play.rules",
                        filter.rules().map(rules -> GameTitle.ofRules(context.texts(), rules)),
                        MenuAction.FILTER_GAME),
                filter("filter.result", filter.won().map(this::result), MenuAction.FILTER_RESULT),
                filter("hint.name", Optional.of(filter.words()).filter(words -> !words.isEmpty()), MenuAction.SEARCH));
    }

    @Override
    protected List<Hint> rowButtons() {
        return Stream.concat(
                        super.rowButtons().stream(),
                        Stream.of(hint("hint.name", MenuAction.RENAME), hint("hint.delete", MenuAction.DELETE)))
                .toList();
    }

    @Override
    protected List<Hint> otherHints() {
        Hint back = hint("hint.back", MenuAction.BACK);
        return List.of(
                isFiltered() ? hint("hint.show-all", MenuAction.CLEAR) : hint("hint.import", MenuAction.ADD), back);
    }

    @Override
    protected void act(MenuAction action) {
        switch (action) {
            case FILTER_MODE -> apply(filter.nextMode(listing()));
            case FILTER_GAME -> apply(filter.nextRules(listing()));
            case FILTER_RESULT -> apply(filter.nextResult());
            case SEARCH -> askForName("replays.search", filter.words(), words -> apply(filter.withWords(words)));
            case ADD -> ImportMenu.ask(context, "");
            case CLEAR -> apply(ReplayFilter.NONE);
            case RENAME ->
                selectedGame()
                        .ifPresent(game -> askForName(
                                "replays.name",
                                listing().name(game),
                                name -> context.store.replays().name(game, name)));
            case DELETE -> selectedGame().ifPresent(this::askToDelete);
            default -> super.act(action);
        }
    }

    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Paste paste) {
            ImportMenu.ask(context, paste.text());
        } else {
            super.handle(gesture);
        }
    }

    private void apply(ReplayFilter changed) {
        filter = changed;
        reload();
        select(0);
    }

    private void askForName(String label, String initial, Consumer<String> taker) {
        context.open(new TextField(context, label, initial, typed -> {
            String name = ReplayNames.clean(typed);
            if (name.codePointCount(0, name.length()) > ReplayNames.MAX_LENGTH) {
                throw new IllegalArgumentException(text("field.long", ReplayNames.MAX_LENGTH));
            }
            taker.accept(name);
        }));
    }

    private void askToDelete(GameRecord game) {
        List<String> description = new ArrayList<>(SavedGamesMenu.describe(context, game));
        if (!listing().name(game).isEmpty()) {
            description.add(0, listing().name(game));
        }
        if (game.ranked()) {
            description.add(text("delete.ranked"));
        }
        context.open(new DeletePrompt(context, description, () -> {
            if (!context.store.replays().delete(game)) {
                context.notices.addNews(text("notice.replay-changed"));
            }
        }));
    }

    private Hint filter(String label, Optional<String> value, MenuAction action) {
        return MenuAction.hint(text("filter", text(label), value.orElse(text("filter.all"))), action);
    }

    /** A match of two people is told from the side of the first. */
    private String result(GameRecord game) {
        if (game.drawn()) {
            return text("replays.drawn");
        } else if (!game.won() && !game.lost()) {
            return text("replays.ended");
        }
        boolean twoPeople = game.category().opponent().equals(Participant.HUMAN.word());
        return twoPeople ? text("replays.first-player", result(game.won())) : result(game.won());
    }

    private String result(boolean won) {
        return text(won ? "replays.won" : "replays.lost");
    }

    private boolean isFiltered() {
        return !filter.equals(ReplayFilter.NONE);
    }
}
