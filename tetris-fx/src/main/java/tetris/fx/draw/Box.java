package tetris.fx.draw;

/** A rectangle in device pixels, measured from the top left. */
record Box(double x, double y, double width, double height) {
    double right() {
        return x + width;
    }

    double bottom() {
        return y + height;
    }

    double centreX() {
        return x + width / 2;
    }

    double centreY() {
        return y + height / 2;
    }

    boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    Box inset(double margin) {
        return inset(margin, margin);
    }

    Box inset(double sides, double ends) {
        return new Box(x + sides, y + ends, width - 2 * sides, height - 2 * ends);
    }

    Box centred(double innerWidth, double innerHeight) {
        return inset((width - innerWidth) / 2, (height - innerHeight) / 2);
    }

    /** Returns a strip of the full width, starting some way down. */
    Box row(double down, double rowHeight) {
        return new Box(x, y + down, width, rowHeight);
    }

    /** Returns a strip of the full height, starting some way across. */
    Box column(double across, double columnWidth) {
        return new Box(x + across, y, columnWidth, height);
    }

    /** Returns what is left under a strip at the top. */
    Box below(double down) {
        return row(down, height - down);
    }

    Box lastRow(double rowHeight) {
        return row(height - rowHeight, rowHeight);
    }

    Box lastColumn(double columnWidth) {
        return column(width - columnWidth, columnWidth);
    }

    /** Returns the smallest box around this one and another. */
    Box span(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** Rounds its edges to whole pixels, so that they are drawn sharp. */
    Box snapped() {
        double left = Math.floor(x + 0.5);
        double top = Math.floor(y + 0.5);
        return new Box(left, top, Math.floor(right() + 0.5) - left, Math.floor(bottom() + 0.5) - top);
    }
}
