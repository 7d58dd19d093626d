package tetris.frontend.screen.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tetris.frontend.Participant;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.settings.PlayersMenu;
import tetris.frontend.text.Numbers;
import tetris.frontend.view.Row;

/** The rows of the {@link PlayMenu} that only versus has. */
record VersusRows(PlayMenu menu, GameChooser chooser) {
    private static final List<Double> PACES = List.of(0.3, 0.5, 0.8, 1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0);

    /** More opponents than this are stepped through one at a time. */
    private static final int MAX_SIDE_BY_SIDE = 7;

    List<Item> items() {
        Participant chosen = opponentAtUsualPace();
        List<Item> items = new ArrayList<>();
        List<Participant> opponents = opponents();
        Item opponentItem = menu.options(
                        "play.opponent",
                        opponents,
                        chosen,
                        opponent -> new Row.Option(GameTitle.ofOpponent(menu.context.texts(), opponent)),
                        "",
                        opponent -> chooser.change(chooser.choices().withOpponent(opponent)))
                .withHelp(
                        menu.text("help.opponent." + (chosen instanceof Participant.Guest ? "guest" : chosen.word())));
        items.add(opponents.size() > MAX_SIDE_BY_SIDE ? opponentItem.withoutDetail() : opponentItem);
        if (chooser.choices().opponent() instanceof Participant.Paced bot) {
            items.add(menu.numbers(
                            "play.pace",
                            PACES,
                            bot.pace(),
                            Numbers::shortest,
                            pace -> chooser.change(chooser.choices().withOpponent(bot.withPace(pace))))
                    .withHelp(menu.text("help.play.pace")));
        }
        items.add(menu.numbers(
                        "play.first-to",
                        PlayMenu.MATCH_LENGTHS,
                        chooser.choices().firstTo(),
                        String::valueOf,
                        rounds -> chooser.change(chooser.choices().withFirstTo(rounds)))
                .withHelp(menu.text("help.play.first-to")));
        if (menu.isForTwo()) {
            items.add(Item.action(menu.text("play.players"), () -> menu.context.open(new PlayersMenu(menu.context))));
        }
        return items;
    }

    /** The chosen opponent is listed even if the settings no longer name it. */
    private List<Participant> opponents() {
        return Stream.of(Participant.opponents().stream(), menu.outsideBots(), Stream.of(opponentAtUsualPace()))
                .<Participant>flatMap(some -> some)
                .distinct()
                .toList();
    }

    private Participant opponentAtUsualPace() {
        return chooser.choices().opponent() instanceof Participant.Paced bot
                ? bot.atUsualPace()
                : chooser.choices().opponent();
    }
}
