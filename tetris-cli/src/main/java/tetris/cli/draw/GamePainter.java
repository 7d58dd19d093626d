package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.look.Ink;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Well;

/** Lays out a game: its wells, the key hints wherever there is room for them, a timeline, and any chart or dialog. */
record GamePainter(Brush brush, GameView view, List<Hint> hints) {
    private static final int GAP = 2;

    int minColumns() {
        return view.wells().size() * painter(view.wells().get(0)).minColumns() + chartColumns();
    }

    int minRows() {
        return painter(view.wells().get(0)).minRows() + footer();
    }

    /** Returns the screen, unless it is too small. */
    Optional<Canvas> paint(int columns, int rows) {
        int room = rows - footer();
        List<WellPainter.Painted> wells = new ArrayList<>();
        for (Well well : view.wells()) {
            painter(well)
                    .paint((columns - chartColumns()) / view.wells().size(), room)
                    .ifPresent(wells::add);
        }
        if (wells.size() < view.wells().size()) {
            return Optional.empty();
        }
        WellPainter.Painted first = wells.get(0);
        List<Canvas> parts = new ArrayList<>();
        wells.forEach(well -> parts.add(well.canvas()));
        Canvas body = Canvas.row(
                parts, Math.min(GAP, columns / parts.size() - first.canvas().width()));
        Canvas screen = new Canvas(columns, rows);
        Canvas reserved = HintPainter.list(gameHints());
        WellPainter.Painted anchor = wells.size() == 1 || hasRoomForHints(first, reserved)
                ? first
                : new WellPainter.Painted(body, 0, 0, 0, body.height(), 0, first.place());
        int y = bodyY(screen, body, anchor, reserved);
        int x = view.chart().isPresent()
                ? drawWithChart(screen, body, y, view.chart().get())
                : drawWithHints(screen, body, y, anchor, reserved);
        view.timeline().ifPresent(timeline -> timeline(screen, timeline));
        view.dialog().ifPresent(dialog -> {
            Canvas box = new MenuPainter(brush, dialog).dialog();
            int left = Math.max(0, Math.min(x + first.fieldX() - box.width() / 2, columns - box.width()));
            screen.draw(left, Math.max(0, y + first.fieldY() - box.height() / 2), box);
        });
        return Optional.of(screen);
    }

    /** Returns the column where the wells start. */
    private int drawWithChart(Canvas screen, Canvas body, int y, GameView.Chart chart) {
        int room = screen.height() - footer();
        Canvas beside = ChartPainter.paint(chart, hints, screen.width() - body.width() - GAP, room);
        int x = (screen.width() - body.width() - GAP - beside.width()) / 2;
        screen.draw(x, y, body);
        screen.draw(x + body.width() + GAP, Math.max(0, (room - beside.height()) / 2), beside);
        return x;
    }

    /** Returns whether the keys fit under a well's panels without reaching the next well. */
    private static boolean hasRoomForHints(WellPainter.Painted well, Canvas list) {
        return well.freeX() + list.width() <= well.canvas().width()
                && well.freeY() + 1 + list.height() <= well.canvas().height();
    }

    private int chartColumns() {
        return view.chart().isPresent() ? ChartPainter.MIN_COLUMNS + GAP : 0;
    }

    /** Returns where a list of keys goes, from the wells' left edge: under the panels if it fits, or else beside them. */
    private static int listX(Canvas list, Canvas body, WellPainter.Painted well) {
        boolean under = well.freeY() + 1 + list.height() <= body.height() && list.width() <= well.freeColumns();
        return under ? well.freeX() : body.width() + 1;
    }

    /** Returns the column where the wells start: in the middle, or as far left of that as the game's keys need. */
    private int bodyX(Canvas screen, Canvas body, WellPainter.Painted well, Canvas list) {
        int spare = screen.width() - listX(list, body, well) - list.width();
        int centred = (screen.width() - body.width()) / 2;
        return list.height() > 0 && spare >= 0 && list.height() <= screen.height() - footer()
                ? Math.min(centred, spare)
                : centred;
    }

    /** Returns the row where the wells start: in the middle, or as far above it as keys along the bottom need. */
    private int bodyY(Canvas screen, Canvas body, WellPainter.Painted well, Canvas list) {
        int free = screen.height() - footer() - body.height();
        boolean atBottom = view.chart().isEmpty() && listX(list, body, well) + list.width() > screen.width();
        return atBottom
                ? Math.max(
                        0,
                        Math.min(
                                free / 2,
                                free
                                        - HintPainter.lines(gameHints(), screen.width())
                                                .height()))
                : free / 2;
    }

    /** Returns the keys that the layout keeps room for, even while a pause covers them or after they have gone. */
    private List<Hint> gameHints() {
        return view.dialog().isPresent() || hints.isEmpty() ? view.coveredHints() : hints;
    }

    /** Puts the keys under the panels, beside them, or along the bottom. Returns the column where the wells start. */
    private int drawWithHints(Canvas screen, Canvas body, int y, WellPainter.Painted well, Canvas reserved) {
        Canvas list = view.dialog().isPresent() || hints.isEmpty() ? HintPainter.list(hints) : reserved;
        int room = screen.height() - footer();
        int x = bodyX(screen, body, well, reserved);
        int listX = listX(list, body, well);
        screen.draw(x, y, body);
        if (x + listX + list.width() <= screen.width() && list.height() <= room) {
            screen.draw(
                    x + listX,
                    listX <= body.width() ? y + well.freeY() + 1 : Math.max(0, y + body.height() - list.height() - 1),
                    list);
        } else {
            HintPainter.fitted(hints, screen.width(), room - y - body.height())
                    .ifPresent(
                            lines -> screen.draw((screen.width() - lines.width()) / 2, room - lines.height(), lines));
        }
        return x;
    }

    private static void timeline(Canvas screen, GameView.Timeline timeline) {
        int length = Math.max(0, Math.min(screen.width() / 3, screen.width() - TextWidth.width(timeline.status()) - 4));
        int done = (int) Math.round(length * timeline.fraction());
        int y = screen.height() - 1;
        screen.text(1, y, "█".repeat(done), Inks.ACCENT);
        screen.text(1 + done, y, "─".repeat(length - done), Inks.DIM);
        screen.text(length + 2, y, timeline.status(), Ink.PLAIN);
    }

    private int footer() {
        return view.timeline().isPresent() ? 1 : 0;
    }

    private WellPainter painter(Well well) {
        return new WellPainter(brush, well, view.title());
    }
}
