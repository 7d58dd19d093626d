package tetris.frontend.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.FumenPiece;
import tetris.core.format.PositionText;
import tetris.core.rules.Rules;
import tetris.frontend.store.Boards;

/** Reads and writes the editor's pages as the texts that players share. */
public record DraftText(Rules rules) {
    /**
     * Reads a fumen, a position line or board text.
     *
     * @param current the page whose hold and queue stay if the text is only a board
     * @throws IllegalArgumentException naming the mistake, or what the rules cannot have
     */
    public List<Draft> read(String text, Draft current) {
        if (Boards.isFumen(text)) {
            return pages(Fumen.decode(text));
        } else if (Boards.isPositionLine(text, rules)) {
            return List.of(Draft.of(PositionText.parse(text, rules)));
        }
        return List.of(current.withBoard(fitted(Snapshot.of(rules.board(text))).board()));
    }

    /** Returns pages as a fumen, in which a hold and a queue of letters are a quiz; nothing if none can hold them. */
    public Optional<String> fumen(List<Draft> pages) {
        return pages.stream().allMatch(page -> Fumen.canHold(page.position().board()))
                ? Optional.of(new Fumen(pages.stream().map(DraftText::page).toList()).encode())
                : Optional.empty();
    }

    /** Returns a position as these rules can have it, with its full rows kept. */
    public Snapshot fitted(Snapshot given) {
        Snapshot start = Boards.start(Setup.of(rules, 0), given).start();
        if (given.board().height() > rules.field().ceiling()) {
            throw new IllegalArgumentException("board: it is higher than the field");
        }
        return Draft.of(start).withBoard(given.board()).position();
    }

    /** If the last page locks a piece, one more page shows what that leaves. */
    private List<Draft> pages(Fumen fumen) {
        List<Draft> pages = new ArrayList<>();
        for (FumenPage page : fumen.pages()) {
            // A quiz's own comment follows its pieces, after a semicolon.
            String comment =
                    page.has(FumenPage.Flag.QUIZ) ? page.comment().replaceFirst("^#Q=[^;]*;?", "") : page.comment();
            pages.add(pasted(page.snapshot(), comment, page.piece()));
        }
        fumen.pages().get(pages.size() - 1).afterLock().ifPresent(end -> pages.add(pasted(end, "", Optional.empty())));
        return pages;
    }

    private Draft pasted(Snapshot given, String comment, Optional<FumenPiece> piece) {
        Snapshot position = fitted(given);
        Snapshot withBag = Draft.of(position).withQueue(position.queue(), rules).position();
        return new Draft(withBag, Optional.empty(), comment, piece, true);
    }

    private static FumenPage page(Draft draft) {
        Snapshot position = draft.position();
        String queue = position.queue();
        boolean isQuiz = !queue.isEmpty() && (position.hold() + queue).matches("[IOTLJSZ]+");
        String quiz = isQuiz ? "#Q=[" + position.hold() + "](" + queue.charAt(0) + ")" + queue.substring(1) : "";
        String comment = String.join(
                ";",
                Stream.of(quiz, draft.comment()).filter(part -> !part.isEmpty()).toList());
        Board field = Fumen.of(position.board()).board();
        return new FumenPage(field, Board.empty(Fumen.WIDTH), draft.piece(), comment, FumenPage.USUAL_FLAGS);
    }
}
