package tetris.frontend.screen.menu;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.frontend.mistakes.Card;
import tetris.frontend.mistakes.Deck;
import tetris.frontend.mistakes.StudySession;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.game.DrillScreen;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Row;

/** The deck of the player's mistakes. Its first row practises the cards that are due, and each other row one card. */
public final class DeckMenu extends Menu {
    /** When no card is due, this many can be practised early. */
    private static final int EARLY = 10;

    private Deck deck = new Deck(List.of());

    public DeckMenu(Context context) {
        super(context);
    }

    @Override
    protected void show() {
        deck = context.store.deck().load();
    }

    @Override
    protected String title() {
        return text("mistakes.title");
    }

    @Override
    protected List<String> paragraphs() {
        return List.of(deck.status(now(), context.texts()));
    }

    @Override
    protected List<String> columns() {
        return deck.cards().isEmpty()
                ? List.of()
                : Stream.of("move", "game", "step", "due")
                        .map(key -> text("mistakes.column." + key))
                        .toList();
    }

    @Override
    protected List<Item> items() {
        List<Card> cards = deck.cards();
        return cards.isEmpty()
                ? List.of()
                : lazily(cards.size() + 1, row -> row == 0 ? practiceItem() : item(cards.get(row - 1)));
    }

    @Override
    protected Optional<String> chooseHint() {
        return Optional.of(text("drill.start"));
    }

    @Override
    protected List<Hint> rowButtons() {
        return selected() > 0 ? List.of(hint("hint.delete", MenuAction.DELETE)) : List.of();
    }

    @Override
    protected void act(MenuAction action) {
        if (action == MenuAction.DELETE && selected() > 0) {
            Card card = deck.cards().get(selected() - 1);
            context.open(new DeletePrompt(
                    context,
                    "mistakes.delete.title",
                    List.of(String.join(" · ", cells(card).subList(0, 2)), text("mistakes.delete")),
                    () -> context.store.deck().change(card, Card::asRemoved)));
        } else {
            super.act(action);
        }
    }

    private Item practiceItem() {
        List<Card> due = deck.due(now());
        List<Card> cards = due.isEmpty() ? deck.cards().stream().limit(EARLY).toList() : due;
        return Item.action(
                        text(due.isEmpty() ? "mistakes.early" : "mistakes.start", cards.size()), () -> practise(cards))
                .as(Row.Kind.WARNING)
                .withHelp(text(due.isEmpty() ? "mistakes.help.early" : "mistakes.help.start"));
    }

    private Item item(Card card) {
        return Item.action(cells(card), () -> practise(List.of(card))).withHelp(text("mistakes.help.card"));
    }

    private List<String> cells(Card card) {
        Texts texts = context.texts();
        String rules = GameTitle.ofRules(texts, card.moment().setup().rules().name());
        return List.of(
                texts.get("reason", card.reason()),
                text("game", rules, texts.get("mode", card.moment().mode())),
                card.schedule().standing(texts),
                card.schedule().when(now(), texts));
    }

    private void practise(List<Card> cards) {
        select(0);
        DrillScreen.open(
                context, new StudySession(cards, context.world.calendar(), context.store.deck()::change).drill());
    }

    private Instant now() {
        return context.world.calendar().instant();
    }
}
